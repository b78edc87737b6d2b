/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/rewrite/piece-picture.h"

#include "engine/play/editing.h"
#include "engine/render/level-picture.h"

#define LARGEST_TILE 48
#define EXCERPT_TILE 18

cairo_surface_t *lw_render_piece(LwPainter *painter, const LwFileKind *kind, const LwPiece *piece,
                                 int size) {
  int tile = CLAMP(size / MAX(piece->width, piece->height), 1, LARGEST_TILE);
  LwPoint origin = {MAX(size - tile * piece->width, 0) / 2,
                    MAX(size - tile * piece->height, 0) / 2};
  LwRect shown = {0, 0, MIN(piece->width, size), MIN(piece->height, size)};

  guint32 ground =
      lw_painter_mean_colour(painter, &(LwSprite){.picture = kind->editing->background});
  lw_painter_begin(painter, size, size, tile, origin);
  cairo_t *cr = lw_painter_cairo(painter);
  cairo_set_source_rgb(cr, (ground >> 16 & 0xff) / 255.0, (ground >> 8 & 0xff) / 255.0,
                       (ground & 0xff) / 255.0);
  cairo_paint(cr);

  LwDrawing *drawing = lw_painter_drawing(painter);
  for (guint i = 0; i < piece->parts->len; i++) {
    const LwPiecePart *part = &g_array_index(piece->parts, LwPiecePart, i);
    for (guint j = 0; part->object && j < part->cells->len; j++) {
      LwPoint cell = g_array_index(part->cells, LwPoint, j);
      if (lw_rect_contains(shown, cell))
        drawing->sprite(drawing, &part->object->sprite, cell.x, cell.y, 1);
    }
  }
  return lw_painter_finish(painter);
}

/* Where a side of @whole pixels starts, so that its pixel @middle is near the middle of @size. */
static int find_origin(int middle, int whole, int size) {
  return whole <= size ? (size - whole) / 2 : CLAMP(size / 2 - middle, size - whole, 0);
}

cairo_surface_t *lw_render_excerpt(LwPainter *painter, const LwFileKind *kind, const LwLevel *level,
                                   LwRect cells, LwPoint size) {
  int fitting = MIN(size.x / (cells.width + 2), size.y / (cells.height + 2));
  int tile = CLAMP(fitting, 2, EXCERPT_TILE);
  LwRect block = {cells.x * tile, cells.y * tile, cells.width * tile, cells.height * tile};
  LwPoint origin = {find_origin(block.x + block.width / 2, level->width * tile, size.x),
                    find_origin(block.y + block.height / 2, level->height * tile, size.y)};

  g_autoptr(LwObjects) objects = lw_kind_objects(kind, level);
  lw_painter_begin(painter, size.x, size.y, tile, origin);
  lw_draw_level(painter, kind, level, objects, &(LwView){0});
  cairo_surface_t *surface = lw_painter_finish(painter);

  /* The line is light on dark, so that it shows on any artwork. */
  cairo_t *cr = cairo_create(surface);
  cairo_rectangle(cr, origin.x + block.x - 2, origin.y + block.y - 2, block.width + 4,
                  block.height + 4);
  cairo_set_line_width(cr, 6);
  cairo_stroke_preserve(cr);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_set_line_width(cr, 3);
  cairo_stroke(cr);
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  return surface;
}
