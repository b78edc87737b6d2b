/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes the change to a set that cuts call for. Nothing is written until the caller does so. */
#pragma once

#include "engine/render/sheets/cut.h"

typedef struct {
  LwSpriteSheet *sheet;
  LwCut *cut;
} LwSheetCut;

typedef struct {
  LwSetChange *change;
  int tile;        /* the size of the new bitmaps */
  guint n_changed; /* how many pictures get other pixels */
  /* The names of the bitmaps that would be replaced, and whose pixels are neither built in nor from
   * a sheet. The user must agree to lose them. */
  GPtrArray *hand_made;
} LwSheetImport;

/* Cells are scaled to the size of the set's tiles, unless they make up all of the set. A set
 * without bitmaps also gets the built-in ones that the cuts leave over. */
LwSheetImport *lw_sheet_import_new(const LwArtworkSet *set, const LwSheetCut *cuts, guint n_cuts,
                                   GError **error);
void lw_sheet_import_free(LwSheetImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSheetImport, lw_sheet_import_free)

/* A new picture of the cell that @take names, at its own size, as @set is to get it. */
cairo_surface_t *lw_take_cut_out(const LwTake *take, LwSheetCut from, const LwArtworkSet *set);
/* Whether @picture is one of the set's, or would be a new extra frame of one of its animations. */
gboolean lw_artwork_set_can_take(const LwArtworkSet *set, const char *picture);
/* Whether every picture of @set is taken by one of the cuts. */
gboolean lw_cuts_make_whole_set(const LwSheetCut *cuts, guint n_cuts, const LwArtworkSet *set);
/* Fails unless the sheet has every cell that the cut takes. */
gboolean lw_sheet_cut_check(LwSheetCut from, GError **error);
