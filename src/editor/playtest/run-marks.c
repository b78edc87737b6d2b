/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/playtest/run-marks.h"

#include <glib/gi18n.h>

#include "engine/render/cairo-drawing.h"

#define SHORTEST_WAIT_SECONDS 0.25

static const double colours[LW_N_MARK_KINDS][3] = {
    [LW_MARK_WAIT] = {0.85, 0.87, 0.95}, [LW_MARK_DIG] = {1, 0.64, 0.35},
    [LW_MARK_BLAST] = {1, 0.64, 0.35},   [LW_MARK_GOLD] = {1, 0.86, 0.35},
    [LW_MARK_SWITCH] = {0.5, 0.82, 1},   [LW_MARK_STAGE] = {0.55, 1, 0.6},
    [LW_MARK_STRAY] = {1, 0.45, 0.42},   [LW_MARK_DEATH] = {1, 0.45, 0.42},
    [LW_MARK_WIN] = {0.55, 1, 0.6},
};

static LwVector middle_of(LwPoint cell) {
  return (LwVector){cell.x + 0.5, cell.y + 0.5};
}

/* Returns LW_N_MARK_KINDS for an event that is not worth a mark. */
static LwMarkKind classify(const LwStory *story, const LwStoryEvent *event) {
  switch (event->kind) {
  case LW_EVENT_DUG:
    /* In a cave, nearly every step digs the cell that it leads to. */
    return lw_point_equal(event->cell, lw_story_step(story, event->step)->cell) ? LW_N_MARK_KINDS
                                                                                : LW_MARK_DIG;
  case LW_EVENT_TOOK:
    return LW_MARK_GOLD;
  case LW_EVENT_SWITCHED:
    return LW_MARK_SWITCH;
  case LW_EVENT_EXPLODED:
    return LW_MARK_BLAST;
  case LW_EVENT_ADVANCED:
    return LW_MARK_STAGE;
  default:
    return LW_N_MARK_KINDS;
  }
}

static void add_at_player(GArray *marks, const LwStory *story, LwRunMark mark) {
  mark.place = lw_story_step(story, mark.step)->place;
  g_array_append_val(marks, mark);
}

static int compare_marks(gconstpointer first, gconstpointer second) {
  const LwRunMark *a = first;
  const LwRunMark *b = second;
  return a->step != b->step ? (int)a->step - (int)b->step : (int)a->kind - (int)b->kind;
}

GArray *lw_list_run_marks(const LwStory *story, guint stray_step) {
  GArray *marks = g_array_new(FALSE, FALSE, sizeof(LwRunMark));
  for (guint i = 0; i < story->events->len; i++) {
    const LwStoryEvent *event = &g_array_index(story->events, LwStoryEvent, i);
    LwRunMark mark = {classify(story, event), event->step, middle_of(event->cell),
                      .number = event->number};
    if (mark.kind != LW_N_MARK_KINDS)
      g_array_append_val(marks, mark);
  }

  for (guint i = 0; i < story->waits->len; i++) {
    const LwStoryWait *wait = &g_array_index(story->waits, LwStoryWait, i);
    if (wait->seconds >= SHORTEST_WAIT_SECONDS)
      add_at_player(marks, story, (LwRunMark){LW_MARK_WAIT, wait->step, .ticks = wait->ticks});
  }

  guint last = story->steps->len - 1;
  if (stray_step > 0 && stray_step <= last)
    add_at_player(marks, story, (LwRunMark){LW_MARK_STRAY, .step = stray_step});
  if (story->outcome != LW_OUTCOME_PLAYING) {
    LwMarkKind end = story->outcome == LW_OUTCOME_WON ? LW_MARK_WIN : LW_MARK_DEATH;
    add_at_player(marks, story, (LwRunMark){end, .step = last});
  }

  g_array_sort(marks, compare_marks);
  return marks;
}

char *lw_run_mark_describe(const LwRunMark *mark, const LwStory *story) {
  int tick = lw_story_step(story, mark->step)->tick;
  switch (mark->kind) {
  case LW_MARK_WAIT:
    return g_strdup_printf(
        ngettext("Tick %d: waits for %d tick", "Tick %d: waits for %d ticks", mark->ticks), tick,
        mark->ticks);
  case LW_MARK_DIG:
    return g_strdup_printf(_("Tick %d: digs"), tick);
  case LW_MARK_BLAST:
    return g_strdup_printf(_("Tick %d: an explosion"), tick);
  case LW_MARK_GOLD:
    /* Translators: this counts pieces of gold or diamonds. */
    return g_strdup_printf(_("Tick %d: collects number %d"), tick, mark->number);
  case LW_MARK_SWITCH:
    return g_strdup_printf(_("Tick %d: a switch is thrown"), tick);
  case LW_MARK_STAGE:
    return g_strdup_printf(_("Tick %d: has collected enough to go on"), tick);
  case LW_MARK_STRAY:
    return g_strdup_printf(_("Tick %d: leaves its winning route"), tick);
  case LW_MARK_DEATH:
    /* Translators: %s is the cause of a death, such as “Killed by spikes”. */
    return g_strdup_printf(_("Tick %d: %s"), tick, story->cause ? _(story->cause) : _("Died"));
  default:
    return g_strdup_printf(_("Tick %d: wins"), tick);
  }
}

void lw_run_mark_set_colour(const LwRunMark *mark, cairo_t *cr) {
  const double *colour = colours[mark->kind];
  cairo_set_source_rgb(cr, colour[0], colour[1], colour[2]);
}

/* The strokes of each symbol, in a disc of radius 1: from x and y to x and y. A stroke of no length
 * is a dot, and one of all zeros ends the list. */
static const double strokes[LW_N_MARK_KINDS][5][4] = {
    [LW_MARK_WAIT] = {{-0.24, -0.36, -0.24, 0.36}, {0.24, -0.36, 0.24, 0.36}},
    [LW_MARK_DIG] = {{0, -0.48, 0, 0.45}, {-0.38, 0.08, 0, 0.48}, {0.38, 0.08, 0, 0.48}},
    [LW_MARK_BLAST] = {{0, -0.52, 0, 0.52}, {-0.45, -0.26, 0.45, 0.26}, {-0.45, 0.26, 0.45, -0.26}},
    [LW_MARK_SWITCH] = {{-0.4, 0.42, 0.4, 0.42}, {0, 0.42, 0.3, -0.3}, {0.24, -0.42, 0.44, -0.32}},
    [LW_MARK_STAGE] = {{0, -0.45, 0, 0.48}, {-0.38, -0.08, 0, -0.48}, {0.38, -0.08, 0, -0.48}},
    [LW_MARK_STRAY] = {{0, -0.5, 0, 0.08}, {0, 0.5, 0, 0.5}},
    [LW_MARK_DEATH] = {{-0.36, -0.36, 0.36, 0.36}, {-0.36, 0.36, 0.36, -0.36}},
    [LW_MARK_WIN] = {{-0.42, 0.04, -0.12, 0.36}, {-0.12, 0.36, 0.44, -0.32}},
};

static void draw_symbol(const LwRunMark *mark, cairo_t *cr) {
  if (mark->kind == LW_MARK_GOLD) {
    g_autofree char *number = g_strdup_printf("%d", mark->number);
    lw_cairo_text(cr, number, 0, 0, 2.1 / (0.6 + 0.45 * MAX(strlen(number), 2)));
    return;
  }

  for (const double(*stroke)[4] = strokes[mark->kind]; (*stroke)[1] != 0; stroke++) {
    cairo_move_to(cr, (*stroke)[0], (*stroke)[1]);
    cairo_line_to(cr, (*stroke)[2], (*stroke)[3]);
  }
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width(cr, 0.26);
  cairo_stroke(cr);
}

void lw_run_mark_draw(const LwRunMark *mark, cairo_t *cr, LwVector centre, double radius) {
  cairo_save(cr);
  cairo_translate(cr, centre.x, centre.y);
  cairo_scale(cr, radius, radius);
  cairo_new_path(cr);
  cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_set_source_rgba(cr, 0.07, 0.08, 0.12, 0.92);
  cairo_fill_preserve(cr);
  cairo_set_source_rgba(cr, 1, 1, 1, 0.3);
  cairo_set_line_width(cr, 0.1);
  cairo_stroke(cr);

  lw_run_mark_set_colour(mark, cr);
  draw_symbol(mark, cr);
  cairo_restore(cr);
}
