/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a sheet falls into cells. They count from 0 in reading order. */
#pragma once

#include "engine/render/sheets/sprite-sheet.h"

typedef struct {
  gboolean by_frames; /* The sheet's own frames are its cells, and the four sizes do not count. */
  int width;
  int height;
  int margin;              /* before the first row and the first column */
  int spacing;             /* between two cells */
  guint32 key;             /* One more colour that is transparent, as an opaque pixel; or 0. */
  gboolean key_is_guessed; /* Then it makes no holes in floors and walls. */
} LwSlicing;

/* The likeliest slicing, to judge by the pixels. @tile is the size that is hoped for, or 0. */
LwSlicing lw_slicing_guess(const LwSpriteSheet *sheet, int tile);
/* The likeliest key for the cells that @slicing has. */
void lw_slicing_guess_key(LwSlicing *slicing, const LwSpriteSheet *sheet);

/* Fails unless the cells fill the sheet, so that no sliver of a cell is left over. */
gboolean lw_slicing_check(const LwSlicing *slicing, const LwSpriteSheet *sheet, GError **error);
/* How many cells of @size fill @length, or 0 if they do not. */
int lw_slicing_fit(const LwSlicing *slicing, int size, int length);

int lw_slicing_count(const LwSlicing *slicing, const LwSpriteSheet *sheet);
/* Whether the cells are one row, one column or the frames of an animation. */
gboolean lw_slicing_is_strip(const LwSlicing *slicing, const LwSpriteSheet *sheet);
LwSheetFrame lw_slicing_get_cell(const LwSlicing *slicing, const LwSpriteSheet *sheet, int index);
/* The cell that has the pixel at @place, or -1. */
int lw_slicing_find_cell(const LwSlicing *slicing, const LwSpriteSheet *sheet, LwPoint place);

/* A new square picture of the cell, with the key's colour still in it. A cell that is not square
 * stands at the bottom, in the middle. */
cairo_surface_t *lw_slicing_cut(const LwSlicing *slicing, const LwSpriteSheet *sheet, int index);
