/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/landmarks.h"

#define LEAST_RINGLESS_TILE 24
#define LEAST_TILE_OF_BOLD_RING 4

static void draw_ring(LwPainter *painter, int scale, LwPoint square, guint32 rgb) {
  double tile = lw_painter_tile(painter);
  double width = (tile >= LEAST_TILE_OF_BOLD_RING ? 2 : 1.25) * scale / tile;
  cairo_t *cr = lw_painter_cairo(painter);
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_arc(cr, square.x + 0.5, square.y + 0.5, 0.7 + 3 / tile, 0, 2 * G_PI);
  cairo_set_source_rgba(cr, 0, 0, 0, 0.7);
  cairo_set_line_width(cr, 2 * width);
  cairo_stroke_preserve(cr);
  cairo_set_source_rgb(cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
  cairo_restore(cr);
}

void lw_draw_landmarks(const LwMap *map, int scale, LwPainter *painter) {
  if (lw_painter_tile(painter) >= LEAST_RINGLESS_TILE * scale)
    return;
  const GArray *exits = map->placed[LW_PLACED_EXIT];
  for (guint i = 0; i < exits->len; i++)
    draw_ring(painter, scale, g_array_index(exits, LwPlaced, i).place, LW_EXIT_RGB);
  draw_ring(painter, scale, map->start, LW_START_RGB);
}
