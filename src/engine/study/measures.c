/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/study/measures.h"

#include <glib/gi18n.h>

#include "engine/analysis/play-time.h"
#include "engine/analysis/story.h"

/* A press that may be this many ticks late is not a matter of timing. */
#define LEISURE 100
#define TICKS_A_NODE 4

static const struct {
  const char *name;
  const char *title;
} names[LW_N_MEASURES] = {
    [LW_MEASURE_TICKS] = {"ticks", N_("Best run, in ticks")},
    [LW_MEASURE_SECONDS] = {"seconds", N_("Best run")},
    [LW_MEASURE_DIGS] = {"digs", N_("Digs")},
    [LW_MEASURE_TIGHTEST_TIMING] = {"tightest_timing", N_("Tightest timing, in ticks to spare")},
    [LW_MEASURE_WAYS_TO_GET_STUCK] = {"ways_to_get_stuck", N_("Ways to get stuck")},
};

const char *lw_measure_name(LwMeasure measure) {
  return names[measure].name;
}

const char *lw_measure_title(LwMeasure measure) {
  return _(names[measure].title);
}

char *lw_measure_format(LwMeasure measure, double value) {
  return measure == LW_MEASURE_SECONDS ? lw_format_play_time(value)
                                       : g_strdup_printf("%.0f", value);
}

/* A run that is stopped before one of its inputs. */
typedef struct {
  const LwSubject *subject;
  const GByteArray *win;
  LwBudget *budget;
  gpointer state;
  guint next;
} Pause;

/* Whether the rest of the run still wins after a wait of @ticks. */
static gboolean wins_when_late(const Pause *pause, guint ticks) {
  const LwMechanics *play = pause->subject->kind->rules->mechanics;
  gconstpointer world = pause->subject->world;
  g_autofree gpointer state = g_memdup2(pause->state, play->state_size(world));
  guint length = ticks + pause->win->len - pause->next;

  LwStatus status = {0};
  guint played = 0;
  for (; played < length && status.outcome == LW_OUTCOME_PLAYING; played++) {
    play->step(world, state, played < ticks ? 0 : pause->win->data[pause->next + played - ticks]);
    play->status(world, state, &status);
  }
  lw_budget_spend(pause->budget, played / TICKS_A_NODE);
  return status.outcome == LW_OUTCOME_WON;
}

/* Returns how long the player may hesitate at @pause, up to @most ticks. */
static guint find_slack(const Pause *pause, guint most) {
  /* Among things that move, a short delay may be fatal where a long one is not. */
  if (!wins_when_late(pause, 1))
    return 0;
  if (wins_when_late(pause, most))
    return most;

  guint wins = 1;
  for (guint fails = most; wins + 1 < fails;) {
    guint middle = (wins + fails) / 2;
    if (wins_when_late(pause, middle))
      wins = middle;
    else
      fails = middle;
  }
  return wins;
}

static gboolean is_at_press(const Pause *pause) {
  const LwMechanics *play = pause->subject->kind->rules->mechanics;
  const LwInput *input = &pause->win->data[pause->next];
  gboolean is_new = *input != 0 && (pause->next == 0 || input[-1] != *input);
  return is_new &&
         (!play->has_effect || play->has_effect(pause->subject->world, pause->state, *input));
}

static guint find_tightest_timing(const LwSubject *subject, const GByteArray *win,
                                  LwBudget *budget) {
  const LwMechanics *play = subject->kind->rules->mechanics;
  g_autofree gpointer state = g_malloc0(play->state_size(subject->world));
  play->start(subject->world, state, NULL);

  guint tightest = LEISURE;
  Pause pause = {subject, win, budget, .state = state};
  for (; pause.next < win->len && tightest > 0 && !budget->exhausted; pause.next++) {
    if (is_at_press(&pause))
      tightest = find_slack(&pause, tightest);
    play->step(subject->world, state, win->data[pause.next]);
  }
  return tightest;
}

static int count_ways_to_get_stuck(const LwSubject *subject) {
  g_autoptr(LwSurvey) survey = lw_survey_new(subject->level->width, subject->level->height);
  subject->kind->solver->survey(subject->level, survey);

  int count = 0;
  for (guint i = 0; i < survey->one_ways->len; i++)
    count += g_array_index(survey->one_ways, LwOneWay, i).fatal;
  return count;
}

static void set(LwMeasures *measures, LwMeasure measure, double value) {
  measures->has[measure] = TRUE;
  measures->values[measure] = value;
}

LwMeasures lw_measure_win(const LwSubject *subject, const GByteArray *win, LwBudget budget) {
  const LwFileKind *kind = subject->kind;
  g_autoptr(LwStory) story = lw_story_new(kind, subject->level, &subject->setup, win, NULL);
  LwMeasures measures = {0};
  set(&measures, LW_MEASURE_TICKS, lw_story_end(story)->tick);

  int digs = lw_story_count_events(story, LW_EVENT_DUG);
  if (digs > 0 || lw_solver_find_mechanic(kind->solver, "dig") >= 0)
    set(&measures, LW_MEASURE_DIGS, digs);
  if (kind->solver->surveys_one_ways)
    set(&measures, LW_MEASURE_WAYS_TO_GET_STUCK, count_ways_to_get_stuck(subject));

  /* A game that is played in turns has no time. */
  if (kind->rules->tick_seconds == 0)
    return measures;

  set(&measures, LW_MEASURE_SECONDS, lw_story_end(story)->seconds);
  lw_budget_start(&budget);
  guint tightest = find_tightest_timing(subject, win, &budget);
  if (tightest < LEISURE)
    set(&measures, LW_MEASURE_TIGHTEST_TIMING, tightest);
  return measures;
}
