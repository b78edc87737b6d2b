/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A route on a grid keeps to the right of each cell's middle, so that the way there and the way
 * back are two lines, each with its own arrows. Arrows and symbols keep a size that can be read,
 * and thin out as the cells get small. */
#include "editor/canvas/route.h"

#include <math.h>

#include "editor/playtest/run-marks.h"

/* In cells. */
#define LANE 0.17
#define LINE_WIDTH 0.055
#define LONGEST_STRIDE 1.6 /* Anything longer is a wrap. */
#define SHORTEST_STRIDE 0.2
#define ARROW_GAP 4.0
#define ARROW_SIZE 0.15
#define SYMBOL_RADIUS 0.24
#define SYMBOL_SHIFT 0.42

/* In pixels. */
#define LEAST_ARROW_GAP 56
#define LEAST_ARROW_SIZE 3.5
#define LEAST_SYMBOL_RADIUS 7
#define LEAST_TILE_FOR_ALL_SYMBOLS 11

static LwVector along(LwVector from, LwVector way, double length) {
  return (LwVector){from.x + way.x * length, from.y + way.y * length};
}

static double distance(LwVector a, LwVector b) {
  return hypot(b.x - a.x, b.y - a.y);
}

static LwVector heading(LwVector from, LwVector to) {
  double length = distance(from, to);
  return (LwVector){(to.x - from.x) / length, (to.y - from.y) / length};
}

static LwVector right_of(LwVector way) {
  return (LwVector){-way.y, way.x};
}

static gboolean is_in_view(const LwSheet *sheet, LwVector place) {
  LwRect view = sheet->visible;
  return lw_rect_contains((LwRect){view.x - 1, view.y - 1, view.width + 2, view.height + 2},
                          (LwPoint){(int)floor(place.x), (int)floor(place.y)});
}

/* Returns the player's places as LwVectors, without those where he has hardly moved. */
static GArray *list_places(const LwStory *story) {
  GArray *places = g_array_new(FALSE, FALSE, sizeof(LwVector));
  LwVector last = lw_story_step(story, 0)->place;
  g_array_append_val(places, last);
  for (guint i = 1; i < story->steps->len; i++) {
    if (distance(last, lw_story_step(story, i)->place) < SHORTEST_STRIDE)
      continue;
    last = lw_story_step(story, i)->place;
    g_array_append_val(places, last);
  }
  return places;
}

/* A body that drifts is drawn exactly where it was. */
static double choose_lane(const GArray *places) {
  for (guint i = 0; i < places->len; i++) {
    LwVector place = g_array_index(places, LwVector, i);
    if (place.x - floor(place.x) != 0.5 || place.y - floor(place.y) != 0.5)
      return 0;
  }
  return LANE;
}

/* Whether the player went from place @index to the next without a wrap. */
static gboolean leads_on(const GArray *places, guint index) {
  const LwVector *place = &g_array_index(places, LwVector, index);
  return index + 1 < places->len && distance(place[0], place[1]) <= LONGEST_STRIDE;
}

/* Takes the line past @place, which it comes to and leaves with the headings @in and @out. */
static void trace_corner(cairo_t *cr, LwVector place, LwVector in, LwVector out, double lane) {
  double straightness = in.x * out.x + in.y * out.y;
  if (straightness < -0.5 && lane > 0) {
    double start = atan2(right_of(in).y, right_of(in).x);
    cairo_arc_negative(cr, place.x, place.y, lane, start, start - G_PI);
    return;
  }

  double reach = lane / (1 + MAX(straightness, 0));
  LwVector corner = along(along(place, right_of(in), reach), right_of(out), reach);
  cairo_line_to(cr, corner.x, corner.y);
}

static void trace_line(cairo_t *cr, const GArray *places, double lane) {
  for (guint i = 0; i < places->len; i++) {
    const LwVector *place = &g_array_index(places, LwVector, i);
    gboolean comes = i > 0 && leads_on(places, i - 1);
    gboolean goes = leads_on(places, i);
    if (!comes)
      cairo_new_sub_path(cr);
    if (!comes && !goes)
      continue;

    LwVector in = comes ? heading(place[-1], place[0]) : heading(place[0], place[1]);
    trace_corner(cr, *place, in, goes ? heading(place[0], place[1]) : in, lane);
  }
}

static void trace_arrows(const LwSheet *sheet, const GArray *places, double lane) {
  double gap = MAX(ARROW_GAP, LEAST_ARROW_GAP * sheet->pixel);
  double size = MAX(ARROW_SIZE, LEAST_ARROW_SIZE * sheet->pixel);
  /* The first comes soon, so that the shortest route has one. */
  double until_next = 1;

  for (guint i = 0; i < places->len; i++) {
    const LwVector *place = &g_array_index(places, LwVector, i);
    until_next -= leads_on(places, i) ? distance(place[0], place[1]) : 0;
    if (until_next > 0)
      continue;
    until_next = gap;

    LwVector way = heading(place[0], place[1]);
    LwVector middle = along(place[0], way, distance(place[0], place[1]) / 2);
    LwVector tip = along(along(middle, right_of(way), lane), way, size / 2);
    LwVector left = along(along(tip, way, -size), right_of(way), -size);
    LwVector right = along(left, right_of(way), 2 * size);
    cairo_move_to(sheet->cr, left.x, left.y);
    cairo_line_to(sheet->cr, tip.x, tip.y);
    cairo_line_to(sheet->cr, right.x, right.y);
  }
}

/* A symbol stands at a corner of its cell, so that it hides neither the object nor the line. */
static LwVector place_symbol(const LwRunMark *mark) {
  static const LwVector corners[LW_N_MARK_KINDS] = {
      [LW_MARK_WAIT] = {-1, -1},  [LW_MARK_GOLD] = {1, -1}, [LW_MARK_SWITCH] = {1, -1},
      [LW_MARK_STRAY] = {-1, -1}, [LW_MARK_WIN] = {1, 1},
  };
  return along(mark->place, corners[mark->kind], SYMBOL_SHIFT);
}

/* Notes @centre in @taken and returns TRUE, unless a symbol there would cover an earlier one. */
static gboolean take_room(GArray *taken, LwVector centre, double radius) {
  for (guint i = 0; i < taken->len; i++)
    if (distance(g_array_index(taken, LwVector, i), centre) < 1.6 * radius)
      return FALSE;
  g_array_append_val(taken, centre);
  return TRUE;
}

static void draw_symbols(const LwSheet *sheet, const GArray *marks) {
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(LwVector));
  double radius = MAX(SYMBOL_RADIUS, LEAST_SYMBOL_RADIUS * sheet->pixel);
  int least_kind = sheet->pixel * LEAST_TILE_FOR_ALL_SYMBOLS > 1 ? LW_MARK_STRAY : 0;

  for (int kind = LW_N_MARK_KINDS - 1; kind >= least_kind; kind--) {
    /* These two are not the player's doing, and only the timeline has them. */
    if (kind == LW_MARK_STAGE || kind == LW_MARK_BLAST)
      continue;

    for (guint i = 0; i < marks->len; i++) {
      const LwRunMark *mark = &g_array_index(marks, LwRunMark, i);
      LwVector centre = place_symbol(mark);
      centre.y = MAX(centre.y, radius);
      centre.x = MAX(centre.x, radius);
      if ((int)mark->kind == kind && is_in_view(sheet, centre) && take_room(taken, centre, radius))
        lw_run_mark_draw(mark, sheet->cr, centre, radius);
    }
  }
}

void lw_draw_route(const LwSheet *sheet, LwRoute route, const double colour[3]) {
  g_autoptr(GArray) places = list_places(route.story);
  double lane = choose_lane(places);
  cairo_new_path(sheet->cr);
  cairo_set_line_cap(sheet->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(sheet->cr, CAIRO_LINE_JOIN_ROUND);
  trace_line(sheet->cr, places, lane);
  trace_arrows(sheet, places, lane);
  lw_sheet_stroke_boldly(sheet, LINE_WIDTH, colour[0], colour[1], colour[2]);

  g_autoptr(GArray) marks = lw_list_run_marks(route.story, route.stray_step);
  draw_symbols(sheet, marks);
}
