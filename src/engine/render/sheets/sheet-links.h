/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes to a set that have to keep its cuts true. */
#pragma once

#include "engine/files/stamps.h"
#include "engine/render/sheets/cut.h"

/* What becomes of a bitmap that has been changed by hand, when its cell has changed too. */
typedef enum { LW_CLASH_ASK, LW_CLASH_USE_SHEET, LW_CLASH_KEEP_BITMAP } LwClashRule;

typedef struct {
  LwSetChange *change; /* It is empty if no cell has changed. */
  GPtrArray *clashes;  /* The names of the pictures that LW_CLASH_ASK has left as they are. */
  GError *fault;       /* Why a sheet could not be cut, after its name; the others still are. */
} LwRecut;

void lw_recut_clear(LwRecut *recut);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwRecut, lw_recut_clear)

/* Cuts the sheets that @set is linked to again. Only the cells that have changed count. What is
 * read is added to @stamps, which may be NULL. */
LwRecut lw_sheets_recut(const LwArtworkSet *set, LwClashRule rule, LwFileStamps *stamps);

/* The paths of the sheets that @set is linked to, each once. */
GStrv lw_sheets_list_linked(const LwArtworkSet *set);
/* The name of an image in the set's folder that looks like a sheet and has not been cut, or NULL.
 */
char *lw_sheets_find_uncut(const LwArtworkSet *set);

/* Takes @cut, which an export has made. */
LwSetChange *lw_sheets_link(const LwArtworkSet *set, LwCut *cut, GError **error);
LwSetChange *lw_sheets_unlink(const LwArtworkSet *set, GError **error);
/* Scales every bitmap that is in use to @tile pixels a side. */
LwSetChange *lw_artwork_set_rescale(const LwArtworkSet *set, int tile, GError **error);
