/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A set of cells of any shape, such as the selection. A mask never changes, and NULL is the empty
 * one. */
#pragma once

#include <glib.h>

#include "engine/play/geometry.h"

typedef struct {
  LwRect bounds; /* tight */
  guint8 inside[];
} LwMask;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwMask, g_free)

/* The LwPoints of @base and of @added, without those of @removed. Any may be NULL. */
LwMask *lw_mask_new(const LwMask *base, const GArray *added, const GArray *removed);
GArray *lw_mask_cells(const LwMask *mask);
/* The same cells as LwRects, each one row high. */
GArray *lw_mask_areas(const LwMask *mask);

static inline gboolean lw_mask_contains(const LwMask *mask, LwPoint cell) {
  return mask && lw_rect_contains(mask->bounds, cell) &&
         mask->inside[(gsize)(cell.y - mask->bounds.y) * mask->bounds.width + cell.x -
                      mask->bounds.x];
}
