/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Levels taken out of their files: one by itself, or several as a pack. */
#pragma once

#include "formats/model/source.h"

typedef struct {
  const LwSource *source;
  guint index;
  const char *file_name; /* gives the id of a level that comes from no pack */
} LwPickedLevel;

/* The levels must be of one format. Ids that clash are numbered. */
char *lw_export_levels(const LwPickedLevel *levels, guint count, gboolean as_pack, GError **error);

/* @wanted, or if @taken (NULL-terminated) has that, the first of "wanted-2", "wanted-3"… it lacks.
 */
char *lw_make_unique_id(const char *wanted, const char *const *taken);
