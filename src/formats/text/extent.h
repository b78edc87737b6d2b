/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How much text there is. Every line may become a statement, a problem and a fix, so the memory
 * that a file takes goes by its lines as much as by its bytes, and both have limits. */
#pragma once

#include <glib.h>

#define LW_MAX_LEVEL_LINES 250000       /* of a file that holds one level */
#define LW_MAX_COLLECTION_LINES 1000000 /* of a file of many, or of files read together */
#define LW_MAX_COLLECTION_BYTES ((gsize)64 << 20)

gboolean lw_text_check_lines(const GString *text, int most, GError **error);

/* Of the files that one file leads to, which are all held at once. Starts zeroed. */
typedef struct {
  gsize bytes;
  gsize lines;
} LwExtent;

void lw_extent_add_text(LwExtent *extent, const GString *text);
/* Fails if the files so far leave no room for another. */
gboolean lw_extent_check(const LwExtent *extent, GError **error);
