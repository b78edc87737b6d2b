/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A cut says which cells of one sheet become which pictures of a set. A set keeps the cuts that it
 * was made from in its folder, so that they can be made again, and so that a bitmap which has been
 * changed by hand since can be told from one that has not. */
#pragma once

#include "engine/render/artwork-change.h"
#include "engine/render/sheets/slicing.h"
#include "engine/render/sheets/strips.h"

#define LW_CUTS_FILE "levelwright-sheets.txt"

typedef struct {
  const char *picture; /* interned */
  int cell;
  /* The sums of the cell's pixels and of the bitmap's, when the two last agreed; or 0. */
  guint64 cell_sum;
  guint64 bitmap_sum;
} LwTake;

typedef struct {
  char *path; /* of the sheet; absolute */
  int sheet_width;
  int sheet_height;
  LwSlicing slicing;
  GArray *takes;      /* LwTake, at most one for a picture */
  gboolean is_linked; /* It is made again whenever the sheet changes. */
} LwCut;

/* It is linked, and takes nothing yet. */
LwCut *lw_cut_new(const LwSpriteSheet *sheet, LwSlicing slicing);
void lw_cut_free(LwCut *cut);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCut, lw_cut_free)

static inline LwTake *lw_cut_get(const LwCut *cut, guint index) {
  return &g_array_index(cut->takes, LwTake, index);
}

LwTake *lw_cut_find(const LwCut *cut, const char *picture);
void lw_cut_take(LwCut *cut, const char *picture, int cell);
/* Spreads the cells from @first to @last, which may run backwards, evenly over the frames. A loop
 * gets a frame for each cell, as far as it can. */
void lw_cut_take_run(LwCut *cut, const LwStrip *strip, int first, int last);
void lw_cut_drop(LwCut *cut, const char *picture);
void lw_cut_drop_strip(LwCut *cut, const LwStrip *strip);

/* The LwCuts of the set in @folder, of which there may be none. An error names the file. */
GPtrArray *lw_cuts_read(const char *folder, GError **error);
/* Adds @cut, which is taken, to @cuts. The others lose its pictures. */
void lw_cuts_add(GPtrArray *cuts, LwCut *cut);
/* What LW_CUTS_FILE holds for a set in @folder. */
GBytes *lw_cuts_encode(const GPtrArray *cuts, const char *folder);
void lw_cuts_store(const GPtrArray *cuts, const char *folder, LwSetChange *change);

/* One cut without its path, as an exported sheet carries it. What is read is for @sheet. */
char *lw_cut_to_text(const LwCut *cut);
LwCut *lw_cut_from_text(const char *text, const LwSpriteSheet *sheet, GError **error);
