/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The order of the palette's rows. Painting can add objects to a level, and a row that moved then
 * would take the next click. So every row keeps its place, and new ones go to the end. */
#pragma once

#include "engine/play/editing.h"

typedef struct {
  GPtrArray *objects; /* LwObject */
  guint n_by_layer;   /* The first so many are sorted by layer, and the rest came later. */
} LwPaletteOrder;

/* Lists @objects afresh, by layer. */
void lw_palette_order_reset(LwPaletteOrder *self, const LwObjects *objects);
/* Puts each of @objects in the place of the one that it succeeds. */
void lw_palette_order_update(LwPaletteOrder *self, const LwObjects *objects);
gboolean lw_palette_order_came_later(const LwPaletteOrder *self, const LwObject *object);
void lw_palette_order_clear(LwPaletteOrder *self);
