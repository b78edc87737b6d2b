/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The marks that come from mending a level and from studying it. */
#include "editor/canvas/sheet.h"
#include "editor/workspace/mended-problem.h"

/* A ring stands this far off its cells, but never fewer pixels than the next. */
#define RING_GAP 0.3
#define SMALLEST_RING_GAP 5
#define DASH_PIXELS 4

static gboolean touches(LwRect box, LwPoint cell) {
  return lw_rect_contains((LwRect){box.x - 1, box.y - 1, box.width + 2, box.height + 2}, cell);
}

/* Returns an LwRect round each group of neighbours among the cells of @mend. */
static GArray *find_patches(const LwMend *mend) {
  GArray *patches = g_array_new(FALSE, FALSE, sizeof(LwRect));
  for (guint i = 0; i < mend->cells->len; i++) {
    const LwCellEdit *edit = &g_array_index(mend->cells, LwCellEdit, i);
    guint index = 0;
    while (index < patches->len &&
           !touches(g_array_index(patches, LwRect, index), (LwPoint){edit->x, edit->y}))
      index++;
    if (index == patches->len)
      g_array_append_vals(patches, &(LwRect){edit->x, edit->y, 1, 1}, 1);

    /* The cells come in reading order, so a patch never grows upwards. */
    LwRect *box = &g_array_index(patches, LwRect, index);
    int right = MAX(box->x + box->width, edit->x + 1);
    box->x = MIN(box->x, edit->x);
    box->width = right - box->x;
    box->height = MAX(box->height, edit->y + 1 - box->y);
  }
  return patches;
}

static void trace_rings(const LwSheet *sheet, const LwMend *mend) {
  cairo_t *cr = sheet->cr;
  double radius = 0.5 + MAX(RING_GAP, SMALLEST_RING_GAP * sheet->pixel);
  g_autoptr(GArray) patches = find_patches(mend);
  for (guint i = 0; i < patches->len; i++) {
    LwRect box = g_array_index(patches, LwRect, i);
    double left = box.x + 0.5;
    double top = box.y + 0.5;
    double right = left + box.width - 1;
    double bottom = top + box.height - 1;

    cairo_new_sub_path(cr);
    cairo_arc(cr, right, bottom, radius, 0, G_PI / 2);
    cairo_arc(cr, left, bottom, radius, G_PI / 2, G_PI);
    cairo_arc(cr, left, top, radius, G_PI, 3 * G_PI / 2);
    cairo_arc(cr, right, top, radius, 3 * G_PI / 2, 2 * G_PI);
    cairo_close_path(cr);
  }
}

void lw_draw_break(const LwSheet *sheet, const LwFindings *findings) {
  const LwMend *mend = lw_findings_get_break(findings);
  if (!mend || !findings->mended)
    return;

  gboolean is_error = findings->mended->severity == LW_SEVERITY_ERROR;
  trace_rings(sheet, mend);
  lw_sheet_stroke_boldly(sheet, 2.5 * sheet->pixel, 1, is_error ? 0.33 : 0.8, 0.3);
}

void lw_draw_ghost(const LwSheet *sheet, const LwMend *mend) {
  cairo_t *cr = sheet->cr;
  for (guint i = 0; i < mend->cells->len; i++) {
    const LwCellEdit *edit = &g_array_index(mend->cells, LwCellEdit, i);
    cairo_rectangle(cr, edit->x, edit->y, 1, 1);
  }
  cairo_set_source_rgba(cr, 0.45, 0.95, 0.7, 0.3);
  cairo_fill(cr);

  trace_rings(sheet, mend);
  lw_sheet_stroke_boldly(sheet, 2.5 * sheet->pixel, 0.45, 0.95, 0.7);
}

/* Strokes the sides of @cells that have none of the others beyond them. */
static void outline_shape(const LwSheet *sheet, const GArray *cells) {
  static const LwPoint sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
  LwRect view = sheet->visible;
  g_autofree guint8 *is_inside = g_malloc0((gsize)view.width * view.height);
  for (guint i = 0; i < cells->len; i++) {
    LwPoint cell = g_array_index(cells, LwPoint, i);
    if (lw_rect_contains(view, cell))
      is_inside[(cell.y - view.y) * view.width + cell.x - view.x] = TRUE;
  }

  for (guint i = 0; i < cells->len; i++) {
    LwPoint cell = g_array_index(cells, LwPoint, i);
    for (guint side = 0; side < G_N_ELEMENTS(sides) && lw_rect_contains(view, cell); side++) {
      LwPoint step = sides[side];
      LwPoint beyond = {cell.x + step.x, cell.y + step.y};
      if (lw_rect_contains(view, beyond) &&
          is_inside[(beyond.y - view.y) * view.width + beyond.x - view.x])
        continue;
      cairo_move_to(sheet->cr, cell.x + (step.x > 0), cell.y + (step.y > 0));
      cairo_rel_line_to(sheet->cr, step.x == 0, step.y == 0);
    }
  }
  lw_sheet_stroke_boldly(sheet, 0, 0.75, 0.85, 1);
}

/* What a win can do without is pale, and what nobody can reach is dark. */
void lw_draw_idle(const LwSheet *sheet, const LwFindings *findings) {
  cairo_t *cr = sheet->cr;
  const GArray *things = findings->study ? findings->study->idle.things : NULL;
  cairo_save(cr);
  cairo_set_dash(cr, (double[]){DASH_PIXELS * sheet->pixel}, 1, 0);
  for (guint i = 0; things && i < things->len; i++) {
    const LwIdleThing *thing = &g_array_index(things, LwIdleThing, i);
    for (guint j = 0; j < thing->cells->len; j++) {
      LwPoint cell = g_array_index(thing->cells, LwPoint, j);
      if (lw_rect_contains(sheet->visible, cell))
        cairo_rectangle(cr, cell.x, cell.y, 1, 1);
    }
    if (thing->win)
      cairo_set_source_rgba(cr, 0.75, 0.85, 1, 0.18);
    else
      cairo_set_source_rgba(cr, 0, 0, 0, 0.5);
    cairo_fill(cr);
    outline_shape(sheet, thing->cells);
  }
  cairo_restore(cr);
}
