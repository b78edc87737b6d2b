/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/canvas/sheet.h"

#include <math.h>

/* Of the dark edge that lets a light line show on light artwork. */
#define EDGE_OPACITY 0.55

void lw_sheet_outline_cells(const LwSheet *sheet, const GArray *cells, int width) {
  double inset = MIN(width * sheet->pixel / 2, 0.5 - 3 * sheet->pixel);
  cairo_pattern_t *colour = cairo_pattern_reference(cairo_get_source(sheet->cr));
  for (guint i = 0; i < cells->len; i++) {
    LwPoint cell = g_array_index(cells, LwPoint, i);
    if (!lw_rect_contains(sheet->visible, cell))
      continue;
    cairo_rectangle(sheet->cr, cell.x + inset, cell.y + inset, 1 - 2 * inset, 1 - 2 * inset);
    cairo_set_source_rgba(sheet->cr, 0, 0, 0, EDGE_OPACITY);
    cairo_set_line_width(sheet->cr, (width + 2) * sheet->pixel);
    cairo_stroke_preserve(sheet->cr);
    cairo_set_source(sheet->cr, colour);
    cairo_set_line_width(sheet->cr, width * sheet->pixel);
    cairo_stroke(sheet->cr);
  }
  cairo_pattern_destroy(colour);
}

void lw_sheet_fill_cells(const LwSheet *sheet, LwRect block, const guint8 *bytes, guint8 bit,
                         gboolean wanted) {
  LwRect view = sheet->visible;
  int end = MIN(view.x + view.width, block.x + block.width);
  int rows = (int)ceil(sheet->pixel);
  for (int y = MAX(view.y, block.y); y < MIN(view.y + view.height, block.y + block.height);
       y += rows) {
    const guint8 *row = bytes + (gsize)(y - block.y) * block.width;
    for (int x = MAX(view.x, block.x), start = x; x <= end; x++) {
      if (x < end && ((row[x - block.x] & bit) != 0) == wanted)
        continue;
      if (x > start)
        cairo_rectangle(sheet->cr, start, y, x - start, rows);
      start = x + 1;
    }
    cairo_fill(sheet->cr);
  }
}

void lw_sheet_stroke_boldly(const LwSheet *sheet, double width, double red, double green,
                            double blue) {
  width = MAX(width, 1.5 * sheet->pixel);
  cairo_set_source_rgba(sheet->cr, 0, 0, 0, EDGE_OPACITY);
  cairo_set_line_width(sheet->cr, width + 2 * sheet->pixel);
  cairo_stroke_preserve(sheet->cr);
  cairo_set_source_rgb(sheet->cr, red, green, blue);
  cairo_set_line_width(sheet->cr, width);
  cairo_stroke(sheet->cr);
}
