/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/canvas/marks.h"

#include "editor/canvas/sheet.h"
#include "editor/workspace/mended-problem.h"
#include "engine/play/editing.h"

#define SMALLEST_TILE_WITH_GRID 10
#define SMALLEST_TILE_WITH_OUTLINE 4
#define STAMP_OPACITY 0.6
#define DARKEST_LIGHT_CHANNEL 112

static gboolean has_light_background(LwWorkspace *workspace) {
  guint32 mean = lw_painter_mean_colour(
      workspace->painter, &(LwSprite){.picture = workspace->kind->editing->background});
  return (mean >> 16 & 0xff) + (mean >> 8 & 0xff) + (mean & 0xff) > 3 * DARKEST_LIGHT_CHANNEL;
}

static void draw_grid(const LwSheet *sheet, gboolean on_light) {
  LwRect cells = sheet->visible;
  if (on_light)
    cairo_set_source_rgba(sheet->cr, 0, 0, 0, 0.12);
  else
    cairo_set_source_rgba(sheet->cr, 1, 1, 1, 0.07);
  for (int x = MAX(cells.x, 1); x < cells.x + cells.width; x++) {
    cairo_rectangle(sheet->cr, x, cells.y, sheet->pixel, cells.height);
    cairo_fill(sheet->cr);
  }
  for (int y = MAX(cells.y, 1); y < cells.y + cells.height; y++) {
    cairo_rectangle(sheet->cr, cells.x, y, cells.width, sheet->pixel);
    cairo_fill(sheet->cr);
  }
}

/* Once it is known where the level breaks, the errors beyond that place are drawn quietly. */
static void draw_problems(const LwSheet *sheet, LwWorkspace *workspace) {
  const GPtrArray *problems = workspace->problems;
  gboolean is_quiet = lw_findings_get_break(&workspace->findings) != NULL;
  for (guint i = problems->len; i-- > 0;) {
    const LwProblem *problem = problems->pdata[i];
    if (problem->severity == LW_SEVERITY_NOTE)
      continue;

    gboolean is_error = problem->severity == LW_SEVERITY_ERROR;
    if (is_error)
      cairo_set_source_rgba(sheet->cr, 1, 0.33, 0.3, is_quiet ? 0.6 : 1);
    else
      cairo_set_source_rgba(sheet->cr, 1, 0.8, 0.25, 0.6);
    lw_sheet_outline_cells(sheet, problem->cells, is_error && !is_quiet ? 2 : 1);
  }
}

static void outline_selection(const LwSheet *sheet, const LwMask *selection, int width) {
  cairo_t *cr = sheet->cr;
  LwRect view = sheet->visible;
  gboolean in_detail = sheet->pixel <= 1.0 / SMALLEST_TILE_WITH_OUTLINE;
  if (!in_detail)
    cairo_rectangle(cr, selection->bounds.x, selection->bounds.y, selection->bounds.width,
                    selection->bounds.height);
  cairo_set_line_width(cr, width * sheet->pixel);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
  for (int y = view.y; in_detail && y <= view.y + view.height; y++) {
    for (int x = view.x; x <= view.x + view.width; x++) {
      gboolean inside = lw_mask_contains(selection, (LwPoint){x, y});
      for (int across = 0; across < 2; across++) {
        if (inside != lw_mask_contains(selection, (LwPoint){x - !across, y - across})) {
          cairo_move_to(cr, x, y);
          cairo_rel_line_to(cr, across, !across);
        }
      }
    }
    cairo_stroke(cr);
  }
  cairo_stroke(cr);
}

static void draw_selection(const LwSheet *sheet, const LwMask *selection) {
  cairo_set_source_rgba(sheet->cr, 0.3, 0.6, 1, 0.25);
  lw_sheet_fill_cells(sheet, selection->bounds, selection->inside, 1, TRUE);
  cairo_set_source_rgb(sheet->cr, 0.05, 0.12, 0.3);
  outline_selection(sheet, selection, 4);
  cairo_set_source_rgb(sheet->cr, 0.65, 0.85, 1);
  outline_selection(sheet, selection, 2);
}

static void draw_mirrors(const LwSheet *sheet, const LwLevel *level, LwToolOptions options) {
  cairo_set_dash(sheet->cr, (double[]){6 * sheet->pixel}, 1, 0);
  cairo_set_line_cap(sheet->cr, CAIRO_LINE_CAP_BUTT);
  if (options.mirror_x) {
    cairo_move_to(sheet->cr, level->width / 2.0, sheet->visible.y);
    cairo_rel_line_to(sheet->cr, 0, sheet->visible.height);
  }
  if (options.mirror_y) {
    cairo_move_to(sheet->cr, sheet->visible.x, level->height / 2.0);
    cairo_rel_line_to(sheet->cr, sheet->visible.width, 0);
  }
  lw_sheet_stroke_boldly(sheet, 0, 1, 0.6, 0.95);
}

static void draw_stamp(const LwSheet *sheet, LwWorkspace *workspace) {
  LwDrawing *drawing = lw_painter_drawing(workspace->painter);
  for (guint i = 0; i < workspace->stamp->parts->len; i++) {
    const LwPiecePart *part = &g_array_index(workspace->stamp->parts, LwPiecePart, i);
    for (guint j = 0; j < part->cells->len; j++) {
      LwPoint cell = {workspace->cursor.x + g_array_index(part->cells, LwPoint, j).x,
                      workspace->cursor.y + g_array_index(part->cells, LwPoint, j).y};
      if (lw_rect_contains(sheet->visible, cell))
        drawing->sprite(drawing, &part->object->sprite, cell.x, cell.y, STAMP_OPACITY);
    }
  }
}

void lw_draw_marks(LwWorkspace *workspace, gboolean with_grid) {
  const LwLevel *level = lw_workspace_level(workspace);
  const LwDrawing *drawing = lw_painter_drawing(workspace->painter);
  double tile = drawing->tile;
  LwSheet sheet = {lw_painter_cairo(workspace->painter),
                   lw_drawing_visible(drawing, level->width, level->height), 1 / tile};
  if (workspace->stamp && workspace->tool == LW_TOOL_BRUSH)
    draw_stamp(&sheet, workspace);
  cairo_save(sheet.cr);
  if (with_grid && tile >= SMALLEST_TILE_WITH_GRID)
    draw_grid(&sheet, has_light_background(workspace));
  if (workspace->overlays.idle)
    lw_draw_idle(&sheet, &workspace->findings);
  lw_draw_findings(&sheet, workspace);
  if (workspace->findings.ghost) {
    lw_draw_ghost(&sheet, workspace->findings.ghost);
  } else {
    draw_problems(&sheet, workspace);
    lw_draw_break(&sheet, &workspace->findings);
  }
  cairo_set_source_rgb(sheet.cr, 0.47, 0.72, 1);
  lw_sheet_outline_cells(&sheet, workspace->marked, 3);
  lw_draw_runs(&sheet, workspace);
  lw_draw_design(&sheet, workspace);
  if (workspace->selection)
    draw_selection(&sheet, workspace->selection);
  draw_mirrors(&sheet, level, workspace->options);
  cairo_restore(sheet.cr);
}
