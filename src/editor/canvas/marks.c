/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/canvas/marks.h"

#include <glib/gi18n.h>
#include <math.h>

#include "engine/moves.h"
#include "engine/session.h"

#define SMALLEST_TILE_WITH_GRID 10
#define LONGEST_STRIDE 1.6 /* cells; anything longer is a wrap or a restart */

typedef struct {
  cairo_t *cr;
  LwRect visible;
  double pixel; /* in cells */
} Sheet;

static void draw_grid(const Sheet *sheet) {
  LwRect cells = sheet->visible;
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

/* A frame @width pixels wide just inside each cell, or round it where cells are tiny. */
static void outline_cells(const Sheet *sheet, const GArray *cells, int width) {
  double inset = MIN(width * sheet->pixel / 2, 0.5 - 3 * sheet->pixel);
  cairo_set_line_width(sheet->cr, width * sheet->pixel);
  for (guint i = 0; i < cells->len; i++) {
    LwPoint cell = g_array_index(cells, LwPoint, i);
    if (!lw_rect_contains(sheet->visible, cell))
      continue;
    cairo_rectangle(sheet->cr, cell.x + inset, cell.y + inset, 1 - 2 * inset, 1 - 2 * inset);
    cairo_stroke(sheet->cr);
  }
}

static void draw_problems(const Sheet *sheet, const GPtrArray *problems) {
  for (guint i = problems->len; i-- > 0;) {
    const LwProblem *problem = problems->pdata[i];
    if (problem->severity == LW_SEVERITY_NOTE)
      continue;
    if (problem->severity == LW_SEVERITY_ERROR)
      cairo_set_source_rgb(sheet->cr, 1, 0.33, 0.3);
    else
      cairo_set_source_rgba(sheet->cr, 1, 0.8, 0.25, 0.6);
    outline_cells(sheet, problem->cells, problem->severity == LW_SEVERITY_ERROR ? 2 : 1);
  }
}

/* The path as a light line with a dark edge, which shows on any artwork. */
static void stroke_boldly(const Sheet *sheet, double width, double red, double green, double blue) {
  width = MAX(width, 1.5 * sheet->pixel);
  cairo_set_source_rgba(sheet->cr, 0, 0, 0, 0.55);
  cairo_set_line_width(sheet->cr, width + 2 * sheet->pixel);
  cairo_stroke_preserve(sheet->cr);
  cairo_set_source_rgb(sheet->cr, red, green, blue);
  cairo_set_line_width(sheet->cr, width);
  cairo_stroke(sheet->cr);
}

static void draw_trail(const Sheet *sheet, const GArray *trail, const double colour[3]) {
  cairo_t *cr = sheet->cr;
  const LwTrailPoint *points = (const LwTrailPoint *)trail->data;
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < trail->len; i++) {
    double stride = i ? hypotf(points[i].x - points[i - 1].x, points[i].y - points[i - 1].y) : 0;
    if (isnan(points[i].x))
      continue;
    if (i == 0 || points[i - 1].outcome != LW_OUTCOME_PLAYING || !(stride <= LONGEST_STRIDE))
      cairo_move_to(cr, points[i].x, points[i].y);
    else if (stride > 0)
      cairo_line_to(cr, points[i].x, points[i].y);
  }
  stroke_boldly(sheet, 0.07, colour[0], colour[1], colour[2]);

  double arm = MAX(0.24, 4 * sheet->pixel);
  for (const LwTrailPoint *point = points; point < points + trail->len; point++) {
    if (point->outcome == LW_OUTCOME_WON) {
      cairo_arc(cr, point->x, point->y, arm, 0, 2 * G_PI);
      stroke_boldly(sheet, 0.13, 0.45, 0.95, 0.55);
    } else if (point->outcome == LW_OUTCOME_DIED) {
      for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, point->x - arm, point->y - side * arm);
        cairo_line_to(cr, point->x + arm, point->y + side * arm);
      }
      stroke_boldly(sheet, 0.15, 1, 0.3, 0.3);
    }
  }
}

/* Where the game's preview moves lead from the cursor, each with its name at the end. */
static void draw_previews(const Sheet *sheet, LwWorkspace *workspace) {
  static const double colours[][3] = {{1, 1, 1}, {1, 0.6, 0.95}};
  const LwGame *game = workspace->game;
  g_autoptr(LwValue) rules = lw_game_plain_rules(game);
  LwSetup setup = {.seed = 1, .rules = rules, .from_cell = TRUE, .cell = workspace->cursor};
  g_autoptr(LwSession) session = lw_session_new(game, lw_workspace_level(workspace), &setup, NULL);
  for (int i = 0; session && game->previews[i].title; i++) {
    const double *colour = colours[i % G_N_ELEMENTS(colours)];
    g_autoptr(GByteArray) inputs = lw_moves_parse(game, game->previews[i].moves, NULL);
    lw_session_rewind(session, 0);
    lw_session_play(session, inputs->data, inputs->len);
    const GArray *trail = lw_session_trail(session);
    draw_trail(sheet, trail, colour);

    LwTrailPoint end = g_array_index(trail, LwTrailPoint, trail->len - 1);
    double size = 12 * sheet->pixel;
    double x = MAX(MIN(end.x, sheet->visible.x + sheet->visible.width - 2.5 * size),
                   sheet->visible.x + 2.5 * size);
    double y = end.y + (end.y < workspace->cursor.y + 0.5 ? 1.6 : -1.6) * size;
    cairo_set_source_rgba(sheet->cr, 0, 0, 0, 0.7);
    cairo_rectangle(sheet->cr, x - 2.5 * size, y - 0.75 * size, 5 * size, 1.5 * size);
    cairo_fill(sheet->cr);
    cairo_set_source_rgb(sheet->cr, colour[0], colour[1], colour[2]);
    lw_draw_text(sheet->cr, _(game->previews[i].title), x, y, size);
  }
}

/* What can be reached is tinted, in runs, and the rest is dimmed. */
static void draw_reachable(const Sheet *sheet, const LwSurvey *survey, int stage) {
  LwRect view = sheet->visible;
  int end = MIN(view.x + view.width, survey->width);
  for (int reached = 0; reached < 2; reached++) {
    cairo_set_source_rgba(sheet->cr, 0.2 * reached, 0.9 * reached, 0.5 * reached,
                          reached ? 0.26 : 0.4);
    for (int y = view.y; y < MIN(view.y + view.height, survey->height);
         y += (int)ceil(sheet->pixel)) {
      const guint8 *row = survey->reachable + (gsize)y * survey->width;
      for (int x = view.x, start = x; x <= end; x++) {
        if (x < end && (row[x] >> stage & 1) == reached)
          continue;
        if (x > start)
          cairo_rectangle(sheet->cr, start, y, x - start, ceil(sheet->pixel));
        start = x + 1;
      }
      cairo_fill(sheet->cr);
    }
  }
}

/* An arrowhead on the line that is crossed for good; a cross as well if the level is then lost. */
static void draw_one_ways(const Sheet *sheet, const GArray *one_ways) {
  cairo_t *cr = sheet->cr;
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < one_ways->len; i++) {
    const LwOneWay *way = &g_array_index(one_ways, LwOneWay, i);
    LwPoint step = {way->to.x - way->from.x, way->to.y - way->from.y};
    gboolean wraps = ABS(step.x) > 1 || ABS(step.y) > 1;
    cairo_save(cr);
    cairo_translate(cr, way->from.x + 0.5, way->from.y + 0.5);
    cairo_rotate(cr, atan2(step.y, step.x) + (wraps ? G_PI : 0));
    cairo_move_to(cr, 0.36, -0.22);
    cairo_line_to(cr, way->fatal ? 0.8 : 0.6, way->fatal ? 0.22 : 0);
    if (way->fatal)
      cairo_move_to(cr, 0.8, -0.22);
    cairo_line_to(cr, 0.36, 0.22);
    cairo_restore(cr);
    stroke_boldly(sheet, 0.11, 1, way->fatal ? 0.35 : 0.8, 0.3);
  }
}

static void draw_findings(const Sheet *sheet, const LwFindings *findings, LwOverlays overlays) {
  if (findings->survey && overlays.reachable > 0)
    draw_reachable(sheet, findings->survey, overlays.reachable - 1);
  if (findings->survey && overlays.one_ways)
    draw_one_ways(sheet, findings->survey->one_ways);
  /* How far the search got is shown unasked, since that is all that it has to say. */
  gboolean gave_up = findings->solution && findings->solution->verdict == LW_VERDICT_UNKNOWN &&
                     !findings->searching;
  if (findings->route && (overlays.route || gave_up))
    draw_trail(sheet, findings->route,
               gave_up ? (const double[]){1, 0.8, 0.3} : (const double[]){0.55, 1, 0.6});
  if (gave_up) {
    cairo_set_source_rgb(sheet->cr, 1, 0.8, 0.3);
    outline_cells(sheet, findings->solution->cells, 1);
  }
}

void lw_draw_marks(LwWorkspace *workspace, gboolean with_grid) {
  const LwLevel *level = lw_workspace_level(workspace);
  double tile = lw_painter_tile(workspace->painter);
  Sheet sheet = {lw_painter_cairo(workspace->painter),
                 lw_painter_visible(workspace->painter, level->width, level->height), 1 / tile};
  cairo_save(sheet.cr);
  if (with_grid && tile >= SMALLEST_TILE_WITH_GRID)
    draw_grid(&sheet);
  draw_findings(&sheet, &workspace->findings, workspace->overlays);
  draw_problems(&sheet, workspace->problems);
  cairo_set_source_rgb(sheet.cr, 0.47, 0.72, 1);
  outline_cells(&sheet, workspace->marked, 3);
  if (workspace->trail->len > 0)
    draw_trail(&sheet, workspace->trail, (const double[]){0.45, 0.85, 1});
  if (workspace->shows_previews)
    draw_previews(&sheet, workspace);
  cairo_restore(sheet.cr);
}
