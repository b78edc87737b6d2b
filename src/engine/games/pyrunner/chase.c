/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/chase.h"

#include <string.h>

#define NO_STEP G_MAXUINT8
#define N_CHOICES (1 << LW_PY_N_DIRECTIONS)
#define N_GATE_SETTINGS 2

/* Where an enemy can get to from one cell. */
typedef struct {
  guint64 ways_hash;
  int count;
  guint8 first_step[LW_PY_CELLS];
  guint16 reached[LW_PY_CELLS]; /* the nearest first */
} Chase;

struct LwPyChaseMemo {
  Chase *chases[N_GATE_SETTINGS * LW_PY_CELLS * N_CHOICES];
};

/* Enemies plan as if no hole had been dug, which is why they fall into them. */
static int tile_in_plan(const LwPyState *state, int cell) {
  return state->tiles[cell] == LW_PY_HOLE ? LW_LEV_BRICK : state->tiles[cell];
}

static void learn_ways(const LwPyWorld *world, LwPyState *state) {
  state->ways_hash = 0;
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    int tile = tile_in_plan(state, cell);
    gboolean held = lw_py_tiles_hold(tile, tile_in_plan(state, world->next[cell][LW_PY_DOWN]));
    state->ways[cell] = 0;
    for (int direction = 0; direction < LW_PY_N_DIRECTIONS; direction++) {
      int to = tile_in_plan(state, world->next[cell][direction]);
      gboolean able =
          held || direction == LW_PY_DOWN || (tile == LW_LEV_POLE && direction != LW_PY_UP);
      if (able && to != LW_LEV_SPIKES && lw_py_tiles_allow(tile, to, direction))
        state->ways[cell] |= 1 << direction;
    }
    state->ways_hash = lw_mix(state->ways_hash + state->ways[cell] + 1);
  }
  state->ways_known = TRUE;
}

static int axis_distance(int a, int b, int size, gboolean wraps) {
  int distance = ABS(a - b);
  return wraps ? MIN(distance, size - distance) : distance;
}

int lw_py_distance_between(const LwPyWorld *world, int from, int to) {
  return axis_distance(from % LW_LEV_WIDTH, to % LW_LEV_WIDTH, LW_LEV_WIDTH,
                       world->next[0][LW_PY_LEFT] != LW_PY_OUTSIDE) +
         axis_distance(from / LW_LEV_WIDTH, to / LW_LEV_WIDTH, LW_LEV_HEIGHT,
                       world->next[0][LW_PY_UP] != LW_PY_OUTSIDE);
}

/* Stops early if it comes to @goal. */
static void explore(const LwPyWorld *world, const LwPyState *state, int from, guint choices,
                    int goal, Chase *chase) {
  guint8 *first_step = chase->first_step;
  memset(first_step, NO_STEP, sizeof chase->first_step);
  first_step[from] = LW_PY_STAY;
  chase->reached[0] = from;
  int count = 1;
  for (int i = 0; i < count && chase->reached[i] != goal; i++) {
    int cell = chase->reached[i];
    for (guint ways = i == 0 ? choices : state->ways[cell]; ways; ways &= ways - 1) {
      int direction = g_bit_nth_lsf(ways, -1);
      int to = world->next[cell][direction];
      if (first_step[to] == NO_STEP) {
        first_step[to] = i == 0 ? direction : first_step[cell];
        chase->reached[count++] = to;
      }
    }
  }
  chase->count = count;
  chase->ways_hash = state->ways_hash;
}

static int step_towards(const LwPyWorld *world, Chase *chase, int goal) {
  if (chase->first_step[goal] != NO_STEP)
    return chase->first_step[goal];
  int nearest = chase->reached[0];
  int least = G_MAXINT;
  for (int i = 0; i < chase->count && least > 1; i++) {
    int distance = lw_py_distance_between(world, chase->reached[i], goal);
    nearest = distance < least ? chase->reached[i] : nearest;
    least = MIN(least, distance);
  }
  return chase->first_step[goal] = chase->first_step[nearest];
}

static Chase *recall(const LwPyWorld *world, const LwPyState *state, int from, guint choices) {
  Chase **chase =
      &world->chase_memo->chases[(state->switch_thrown * LW_PY_CELLS + from) * N_CHOICES + choices];
  if (!*chase)
    *chase = g_new(Chase, 1);
  else if ((*chase)->ways_hash == state->ways_hash)
    return *chase;
  explore(world, state, from, choices, LW_PY_OUTSIDE, *chase);
  return *chase;
}

int lw_py_chase(const LwPyWorld *world, LwPyState *state, int from, guint choices) {
  if (!state->ways_known)
    learn_ways(world, state);
  if (world->chase_memo)
    return step_towards(world, recall(world, state, from, choices), state->runner.cell);
  Chase chase;
  explore(world, state, from, choices, state->runner.cell, &chase);
  return step_towards(world, &chase, state->runner.cell);
}

LwPyChaseMemo *lw_py_chase_memo_new(void) {
  return g_new0(LwPyChaseMemo, 1);
}

void lw_py_chase_memo_free(LwPyChaseMemo *memo) {
  for (gsize i = 0; i < G_N_ELEMENTS(memo->chases); i++)
    g_free(memo->chases[i]);
  g_free(memo);
}
