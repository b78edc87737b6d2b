/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tarjan's algorithm divides the spots in reach into districts, within which every spot leads to
 * every other. It finishes a district only after all those that it leads to. So by then it is known
 * which of them is the best to go on to, and the tour follows those choices from the start. */
#include "engine/games/pyrunner/mend/tour.h"

#include <string.h>

#define MOST_STEPS 8

typedef struct {
  const LwPySketch *sketch;
  LwPyTour *tour;
  gboolean meets_switch;
  int n_reached; /* Of the targets. */

  guint16 numbers[LW_PY_N_SPOTS]; /* In the order of the first visits, from 1. */
  int n_visited;
  guint16 stack[LW_PY_N_SPOTS]; /* The spots that have no district yet. */
  int depth;
  guint16 best_onward[LW_PY_N_SPOTS]; /* The best district that a step from the spot leads to. */

  /* These are for each district. District 0 is none, and is worth nothing. */
  int n_districts;
  guint16 worth[LW_PY_N_SPOTS + 1]; /* The targets in it and in the best that follow. */
  guint16 successor[LW_PY_N_SPOTS + 1];
} Survey;

static int list_steps(const LwPySketch *sketch, int spot, int steps[MOST_STEPS]) {
  if (spot == LW_PY_WAY_OUT)
    return 0;

  int stage = spot / LW_PY_CELLS;
  int cell = spot % LW_PY_CELLS;
  if (lw_py_sketch_is_exit(sketch, stage, cell)) {
    steps[0] = LW_PY_WAY_OUT;
    return 1;
  }

  int count = 0;
  const guint16 *next = sketch->world->next[cell];
  const guint8 *tiles = sketch->tiles[stage];
  if (lw_py_sketch_needs_gold(sketch, stage, cell))
    steps[count++] = lw_py_spot(lw_py_sketch_next_stage(sketch, stage), cell);
  if (lw_py_sketch_admits(sketch, stage, next[LW_PY_DOWN], LW_PY_DOWN))
    steps[count++] = lw_py_spot(stage, next[LW_PY_DOWN]);
  if (tiles[cell] == LW_LEV_LADDER && lw_py_sketch_admits(sketch, stage, next[LW_PY_UP], LW_PY_UP))
    steps[count++] = lw_py_spot(stage, next[LW_PY_UP]);

  gboolean is_held = lw_py_sketch_holds(sketch, stage, cell);
  if (!is_held && tiles[cell] != LW_LEV_POLE)
    return count;

  for (LwPyDirection side = LW_PY_LEFT; side <= LW_PY_RIGHT; side++) {
    int hole = sketch->world->next[next[side]][LW_PY_DOWN];
    if (lw_py_sketch_admits(sketch, stage, next[side], side))
      steps[count++] = lw_py_spot(stage, next[side]);
    if (is_held && tiles[hole] == LW_LEV_BRICK && lw_py_sketch_digs(sketch) &&
        lw_py_sketch_is_clear(sketch, stage, next[side]))
      steps[count++] = lw_py_spot(stage, hole);
  }
  return count;
}

static gboolean is_target(const LwPySketch *sketch, int spot) {
  return spot == LW_PY_WAY_OUT ||
         lw_py_sketch_needs_gold(sketch, spot / LW_PY_CELLS, spot % LW_PY_CELLS);
}

static int better_district(const Survey *survey, int first, int second) {
  return survey->worth[second] > survey->worth[first] ? second : first;
}

/* Makes a district of @root and the spots above it on the stack. */
static void found_district(Survey *survey, int root) {
  int district = ++survey->n_districts;
  int targets = 0;
  int successor = 0;
  for (int spot = -1; spot != root;) {
    spot = survey->stack[--survey->depth];
    survey->tour->districts[spot] = district;
    targets += is_target(survey->sketch, spot);
    successor = better_district(survey, successor, survey->best_onward[spot]);
  }

  survey->n_reached += targets;
  survey->successor[district] = successor;
  survey->worth[district] = targets + survey->worth[successor];
}

/* Returns the lowest number of a spot without a district that @spot leads to. */
static int visit(Survey *survey, int spot) {
  int lowest = survey->numbers[spot] = ++survey->n_visited;
  survey->stack[survey->depth++] = spot;
  if (spot != LW_PY_WAY_OUT)
    survey->meets_switch |=
        survey->sketch->tiles[spot / LW_PY_CELLS][spot % LW_PY_CELLS] == LW_LEV_SWITCH;

  int steps[MOST_STEPS];
  int best = 0;
  for (int i = 0, count = list_steps(survey->sketch, spot, steps); i < count; i++) {
    int number = survey->numbers[steps[i]] ? survey->numbers[steps[i]] : visit(survey, steps[i]);
    int district = survey->tour->districts[steps[i]];
    if (district)
      best = better_district(survey, best, district);
    else
      lowest = MIN(lowest, number);
  }

  survey->best_onward[spot] = best;
  if (lowest == survey->numbers[spot])
    found_district(survey, spot);
  return lowest;
}

static int count_targets(const LwPySketch *sketch) {
  int count = 1;
  for (int stage = 0; stage < sketch->world->stages; stage++)
    for (int cell = 0; cell < LW_PY_CELLS; cell++)
      count += sketch->tiles[stage][cell] == LW_LEV_GOLD;
  return count;
}

/* Returns whether a switch is in reach. */
static gboolean plan(const LwPySketch *sketch, LwPyTour *tour) {
  Survey survey = {.sketch = sketch, .tour = tour};
  memset(tour, 0, sizeof *tour);
  int start = lw_py_sketch_start(sketch);
  visit(&survey, start);

  int first = tour->districts[start];
  for (int district = first; district; district = survey.successor[district])
    tour->is_toured[district] = TRUE;

  int n_targets = count_targets(sketch);
  tour->n_missed = n_targets - survey.worth[first];
  tour->n_unreached = n_targets - survey.n_reached;
  return survey.meets_switch;
}

void lw_py_plan_tour(LwPySketch *sketch, LwPyDaring daring, LwPyTour *tour) {
  lw_py_sketch_set_daring(sketch, daring);
  if (plan(sketch, tour) && daring != LW_PY_WALKING) {
    sketch->gates_turn = TRUE;
    plan(sketch, tour);
  }
}

GArray *lw_py_list_targets(const LwPySketch *sketch) {
  GArray *targets = g_array_new(FALSE, FALSE, sizeof(int));
  for (int spot = 0; spot < LW_PY_N_SPOTS; spot++)
    if (is_target(sketch, spot))
      g_array_append_val(targets, spot);
  return targets;
}
