/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/landmarks.h"

#define LEAST_RINGLESS_TILE 24
#define LEAST_TILE_OF_BOLD_RING 4

static void draw_ring(LwDrawing *drawing, int scale, LwPoint square, guint32 rgb) {
  double tile = drawing->tile;
  double width = (tile >= LEAST_TILE_OF_BOLD_RING ? 2 : 1.25) * scale / tile;
  LwSegment ring = lw_segment_circle(square.x + 0.5, square.y + 0.5, 0.7 + 3 / tile);
  lw_draw_shape(drawing, ring, (LwPen){.line = {0, 0, 0, 0.7}, .line_width = 2 * width});
  lw_draw_shape(drawing, ring, (LwPen){.line = lw_colour_from_rgb(rgb), .line_width = width});
}

void lw_draw_landmarks(const LwMap *map, int scale, LwDrawing *drawing) {
  if (drawing->tile >= LEAST_RINGLESS_TILE * scale)
    return;
  const GArray *exits = map->placed[LW_PLACED_EXIT];
  for (guint i = 0; i < exits->len; i++)
    draw_ring(drawing, scale, g_array_index(exits, LwPlaced, i).place, LW_EXIT_RGB);
  draw_ring(drawing, scale, map->start, LW_START_RGB);
}
