/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Telling which level of a file has become which after a change to its text. It goes by what the
 * levels hold, so a command, an undo, typing in the source view and a reload are all the same. */
#pragma once

#include "formats/model/level.h"

typedef struct {
  const char *id;
  guint64 digest; /* from lw_level_digest() */
  gboolean gone;  /* an earlier change removed it, and this one may bring it back */
  int match;      /* the result: its index on the other side, or -1 */
} LwLevelTrace;

/* Equal for levels with the same cells and properties. */
guint64 lw_level_digest(const LwLevel *level);

/* An LwLevelTrace for each LwLevel of @levels, from which it borrows its id. */
GArray *lw_trace_levels(const GPtrArray *levels);

/* Pairs the LwLevelTrace of @before with those of @after, one to one. */
void lw_match_levels(GArray *before, GArray *after, gboolean ids_are_positions);
