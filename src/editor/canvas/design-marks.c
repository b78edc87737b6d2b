/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The marks of a level's design. They keep to the corners of their cells, and leave the objects
 * there to be seen. The top right corner is left to the tags of objects. */
#include "editor/canvas/sheet.h"
#include "editor/workspace/design-edits.h"

/* A mark takes this share of its cell, but never fewer pixels than the next. */
#define MARK_SHARE 0.4
#define SMALLEST_MARK 7
#define HATCH_PIXELS 9

static void draw_kept(const LwSheet *sheet, const GArray *areas) {
  cairo_t *cr = sheet->cr;
  LwRect view = sheet->visible;
  cairo_save(cr);
  for (guint i = 0; i < areas->len; i++) {
    LwRect area = g_array_index(areas, LwRect, i);
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
  }
  cairo_clip(cr);
  cairo_set_source_rgba(cr, 0.6, 0.55, 0.95, 0.12);
  cairo_paint(cr);

  /* The lines are counted from the level's corner, so that they stay put as the view scrolls. */
  double gap = HATCH_PIXELS * sheet->pixel;
  int last = (int)((view.x + view.y + view.width + view.height) / gap);
  for (int line = (int)((view.x + view.y) / gap); line <= last; line++) {
    cairo_move_to(cr, line * gap - view.y, view.y);
    cairo_rel_line_to(cr, -view.height, view.height);
  }
  cairo_set_source_rgba(cr, 0.7, 0.65, 1, 0.3);
  cairo_set_line_width(cr, sheet->pixel);
  cairo_stroke(cr);
  cairo_restore(cr);
}

/* Fills the path, with a dark edge that shows on light artwork. */
static void fill_mark(const LwSheet *sheet, double red, double green, double blue) {
  cairo_close_path(sheet->cr);
  cairo_set_source_rgba(sheet->cr, 0, 0, 0, 0.7);
  cairo_set_line_width(sheet->cr, 2 * sheet->pixel);
  cairo_stroke_preserve(sheet->cr);
  cairo_set_source_rgb(sheet->cr, red, green, blue);
  cairo_fill(sheet->cr);
}

static void draw_diamond(const LwSheet *sheet, LwPoint cell, double size) {
  cairo_move_to(sheet->cr, cell.x + size / 2, cell.y);
  cairo_rel_line_to(sheet->cr, size / 2, size / 2);
  cairo_rel_line_to(sheet->cr, -size / 2, size / 2);
  cairo_rel_line_to(sheet->cr, -size / 2, -size / 2);
  fill_mark(sheet, 0.45, 0.95, 0.7);
}

static void draw_folded_corner(const LwSheet *sheet, LwPoint cell, double size) {
  cairo_move_to(sheet->cr, cell.x + 1 - size, cell.y + 1);
  cairo_rel_line_to(sheet->cr, size, 0);
  cairo_rel_line_to(sheet->cr, 0, -size);
  fill_mark(sheet, 1, 0.93, 0.65);
}

void lw_draw_design(const LwSheet *sheet, LwWorkspace *workspace) {
  const LwDesign *design = lw_workspace_design(workspace);
  if (design->kept->len > 0)
    draw_kept(sheet, design->kept);

  double size = MAX(MARK_SHARE, SMALLEST_MARK * sheet->pixel);
  cairo_save(sheet->cr);
  cairo_set_line_join(sheet->cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < design->cells->len; i++)
    if (lw_rect_contains(sheet->visible, g_array_index(design->cells, LwPoint, i)))
      draw_diamond(sheet, g_array_index(design->cells, LwPoint, i), 1.2 * size);
  for (guint i = 0; i < design->notes->len; i++)
    if (lw_rect_contains(sheet->visible, g_array_index(design->notes, LwNote, i).cell))
      draw_folded_corner(sheet, g_array_index(design->notes, LwNote, i).cell, size);
  cairo_restore(sheet->cr);
}
