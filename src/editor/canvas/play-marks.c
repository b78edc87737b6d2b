/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The marks that come from playing a level: trails, previews, and what the search has found. */
#include <glib/gi18n.h>
#include <math.h>

#include "editor/canvas/route.h"
#include "engine/analysis/standing.h"
#include "engine/play/moves.h"
#include "engine/play/session.h"

#define LONGEST_STRIDE 1.6 /* cells; anything longer is a wrap or a restart */

static void draw_trail(const LwSheet *sheet, const GArray *trail, const double colour[3]) {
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
  lw_sheet_stroke_boldly(sheet, 0.07, colour[0], colour[1], colour[2]);

  double arm = MAX(0.24, 4 * sheet->pixel);
  for (const LwTrailPoint *point = points; point < points + trail->len; point++) {
    if (point->outcome == LW_OUTCOME_WON) {
      cairo_arc(cr, point->x, point->y, arm, 0, 2 * G_PI);
      lw_sheet_stroke_boldly(sheet, 0.13, 0.45, 0.95, 0.55);
    } else if (point->outcome == LW_OUTCOME_DIED) {
      for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, point->x - arm, point->y - side * arm);
        cairo_line_to(cr, point->x + arm, point->y + side * arm);
      }
      lw_sheet_stroke_boldly(sheet, 0.15, 1, 0.3, 0.3);
    }
  }
}

/* Where the game's preview moves lead from the cursor, each with its name at the end. */
static void draw_previews(const LwSheet *sheet, LwWorkspace *workspace) {
  static const double colours[][3] = {{1, 1, 1}, {1, 0.6, 0.95}};
  const LwFileKind *kind = workspace->kind;
  g_autoptr(LwValue) rules = lw_kind_plain_rules(kind);
  LwSetup setup = {.seed = 1, .rules = rules, .from_cell = TRUE, .cell = workspace->cursor};
  g_autoptr(LwSession) session = lw_session_new(kind, lw_workspace_level(workspace), &setup, NULL);
  for (int i = 0; session && kind->rules->previews[i].title; i++) {
    const double *colour = colours[i % G_N_ELEMENTS(colours)];
    g_autoptr(GByteArray) inputs = lw_moves_parse(kind, kind->rules->previews[i].moves, NULL);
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
    lw_cairo_text(sheet->cr, _(kind->rules->previews[i].title), x, y, size);
  }
}

/* An arrowhead on the line that is crossed for good; a cross as well if the level is then lost. */
static void draw_one_ways(const LwSheet *sheet, const GArray *one_ways) {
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
    lw_sheet_stroke_boldly(sheet, 0.11, 1, way->fatal ? 0.35 : 0.8, 0.3);
  }
}

/* What can be reached is tinted, and the rest is dimmed. */
static void draw_reachable(const LwSheet *sheet, const LwSurvey *survey, int stage) {
  for (int reached = 0; reached < 2; reached++) {
    cairo_set_source_rgba(sheet->cr, 0.2 * reached, 0.9 * reached, 0.5 * reached,
                          reached ? 0.26 : 0.4);
    lw_sheet_fill_cells(sheet, (LwRect){0, 0, survey->width, survey->height}, survey->reachable,
                        1 << stage, reached);
  }
}

void lw_draw_findings(const LwSheet *sheet, LwWorkspace *workspace) {
  const LwFindings *findings = &workspace->findings;
  LwOverlays overlays = workspace->overlays;
  if (findings->survey && overlays.reachable > 0)
    draw_reachable(sheet, findings->survey, overlays.reachable - 1);
  if (findings->survey && overlays.one_ways)
    draw_one_ways(sheet, findings->survey->one_ways);
  /* How far the search got is shown unasked, since that is all that it has to say. */
  gboolean gave_up = findings->analysis &&
                     lw_analysis_get_standing(findings->analysis) == LW_STANDING_UNKNOWN &&
                     !findings->searching;
  if (workspace->route.story)
    lw_draw_route(sheet, workspace->route, (const double[]){1, 1, 1});
  else if (findings->route && (overlays.route || gave_up))
    lw_draw_route(sheet, (LwRoute){.story = findings->route},
                  gave_up ? (const double[]){1, 0.8, 0.3} : (const double[]){0.55, 1, 0.6});
  if (gave_up) {
    cairo_set_source_rgb(sheet->cr, 1, 0.8, 0.3);
    lw_sheet_outline_cells(sheet, findings->analysis->solution->cells, 1);
  }
}

void lw_draw_runs(const LwSheet *sheet, LwWorkspace *workspace) {
  if (workspace->trail->len > 0)
    draw_trail(sheet, workspace->trail, (const double[]){0.45, 0.85, 1});
  if (workspace->shows_previews)
    draw_previews(sheet, workspace);
}
