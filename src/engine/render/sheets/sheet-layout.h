/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which picture each cell of a sheet is, as far as that can be told without asking. */
#pragma once

#include "engine/render/sheets/cut.h"

/* The layout in which @set is exported with cells of @tile pixels. It has no path and no sums. */
LwCut *lw_layout_new(const LwArtworkSet *set, int tile);

/* The cut of a sheet that was exported, also if it has been scaled evenly since. For any other
 * sheet it returns NULL and sets no error. */
LwCut *lw_layout_read(const LwSpriteSheet *sheet, GError **error);
/* The same for a sheet that no longer says so, but has the shape and the empty cells of @set's. */
LwCut *lw_layout_recognise(const LwSpriteSheet *sheet, const LwArtworkSet *set);

/* Takes what the names of the sheet's tags suggest, or for a single row the name of its file. */
void lw_cut_take_by_names(LwCut *cut, const LwSpriteSheet *sheet, const LwArtworkSet *set);
