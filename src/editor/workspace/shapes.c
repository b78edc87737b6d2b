/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/shapes.h"

#include <libtcod/bresenham.h>
#include <math.h>

static const LwPoint sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

GArray *lw_cells_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(LwPoint));
}

void lw_cells_add(GArray *cells, int x, int y) {
  g_array_append_vals(cells, &(LwPoint){x, y}, 1);
}

LwRect lw_rect_between(LwPoint a, LwPoint b) {
  return (LwRect){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

/* libtcod rounds a half towards the end that it starts from, and a stroke should lean towards the
 * pointer. So the line is drawn backwards. */
void lw_shape_line(GArray *cells, LwPoint from, LwPoint to) {
  guint first = cells->len;
  TCOD_bresenham_data_t line;
  TCOD_line_init_mt(to.x, to.y, from.x, from.y, &line);
  do
    g_array_insert_val(cells, first, to);
  while (!TCOD_line_step_mt(&to.x, &to.y, &line));
}

/* An outline is the cells of the shape that have a side on its outside. */
static void add_shape(GArray *cells, LwRect box, gboolean filled, LwRect clip,
                      bool (*covers)(LwRect box, LwPoint cell)) {
  for (int y = MAX(box.y, clip.y); y < MIN(box.y + box.height, clip.y + clip.height); y++) {
    for (int x = MAX(box.x, clip.x); x < MIN(box.x + box.width, clip.x + clip.width); x++) {
      gboolean wanted = filled;
      for (guint i = 0; i < G_N_ELEMENTS(sides) && !wanted; i++)
        wanted = !covers(box, (LwPoint){x + sides[i].x, y + sides[i].y});
      if (wanted && covers(box, (LwPoint){x, y}))
        lw_cells_add(cells, x, y);
    }
  }
}

void lw_shape_rectangle(GArray *cells, LwRect box, gboolean filled, LwRect clip) {
  add_shape(cells, box, filled, clip, lw_rect_contains);
}

/* The middle rows and columns always reach the box, however thin it is. */
static bool ellipse_covers(LwRect box, LwPoint cell) {
  double across = fabs(cell.x + 0.5 - box.x - box.width / 2.0);
  double down = fabs(cell.y + 0.5 - box.y - box.height / 2.0);
  double x = across / (box.width / 2.0 - 0.1);
  double y = down / (box.height / 2.0 - 0.1);
  return lw_rect_contains(box, cell) && (x * x + y * y <= 1 || across < 1 || down < 1);
}

void lw_shape_ellipse(GArray *cells, LwRect box, gboolean filled, LwRect clip) {
  add_shape(cells, box, filled, clip, ellipse_covers);
}

void lw_shape_matching(GArray *cells, LwPoint start, gboolean joined, LwRect clip, LwCellTest test,
                       gconstpointer data) {
  if (!lw_rect_contains(clip, start) || !test(start, data))
    return;
  for (int y = clip.y; !joined && y < clip.y + clip.height; y++)
    for (int x = clip.x; x < clip.x + clip.width; x++)
      if (test((LwPoint){x, y}, data))
        lw_cells_add(cells, x, y);
  if (!joined)
    return;

  g_autofree guint8 *seen = g_malloc0((gsize)clip.width * clip.height);
  seen[(gsize)(start.y - clip.y) * clip.width + start.x - clip.x] = TRUE;
  lw_cells_add(cells, start.x, start.y);
  for (guint next = cells->len - 1; next < cells->len; next++) {
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
      LwPoint cell = {g_array_index(cells, LwPoint, next).x + sides[i].x,
                      g_array_index(cells, LwPoint, next).y + sides[i].y};
      guint8 *mark = lw_rect_contains(clip, cell)
                         ? &seen[(gsize)(cell.y - clip.y) * clip.width + cell.x - clip.x]
                         : NULL;
      if (mark && !*mark && test(cell, data))
        lw_cells_add(cells, cell.x, cell.y);
      if (mark)
        *mark = TRUE;
    }
  }
}
