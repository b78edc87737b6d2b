/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/mask.h"

#include "editor/workspace/shapes.h"

GArray *lw_mask_cells(const LwMask *mask) {
  GArray *cells = lw_cells_new();
  for (int y = 0; mask && y < mask->bounds.height; y++)
    for (int x = 0; x < mask->bounds.width; x++)
      if (mask->inside[(gsize)y * mask->bounds.width + x])
        lw_cells_add(cells, mask->bounds.x + x, mask->bounds.y + y);
  return cells;
}

GArray *lw_mask_areas(const LwMask *mask) {
  GArray *areas = g_array_new(FALSE, FALSE, sizeof(LwRect));
  LwRect bounds = mask ? mask->bounds : (LwRect){0};
  for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
    for (int x = bounds.x; x < bounds.x + bounds.width; x++) {
      LwRect area = {x, y, 0, 1};
      for (; lw_mask_contains(mask, (LwPoint){x, y}); x++)
        area.width++;
      if (area.width > 0)
        g_array_append_val(areas, area);
    }
  }
  return areas;
}

static LwMask *from_cells(const GArray *cells) {
  if (!cells || cells->len == 0)
    return NULL;
  const LwPoint *points = (const LwPoint *)cells->data;
  LwPoint low = points[0];
  LwPoint high = low;
  for (guint i = 1; i < cells->len; i++) {
    low = (LwPoint){MIN(low.x, points[i].x), MIN(low.y, points[i].y)};
    high = (LwPoint){MAX(high.x, points[i].x), MAX(high.y, points[i].y)};
  }
  LwRect bounds = lw_rect_between(low, high);
  LwMask *mask = g_malloc0(sizeof(LwMask) + (gsize)bounds.width * bounds.height);
  mask->bounds = bounds;
  for (guint i = 0; i < cells->len; i++)
    mask->inside[(gsize)(points[i].y - low.y) * bounds.width + points[i].x - low.x] = TRUE;
  return mask;
}

LwMask *lw_mask_new(const LwMask *base, const GArray *added, const GArray *removed) {
  g_autoptr(GArray) cells = lw_mask_cells(base);
  if (added)
    g_array_append_vals(cells, added->data, added->len);
  g_autoptr(LwMask) gone = from_cells(removed);
  guint kept = 0;
  for (guint i = 0; i < cells->len; i++)
    if (!lw_mask_contains(gone, g_array_index(cells, LwPoint, i)))
      g_array_index(cells, LwPoint, kept++) = g_array_index(cells, LwPoint, i);
  return from_cells(g_array_set_size(cells, kept));
}
