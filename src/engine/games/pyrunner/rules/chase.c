/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/rules/chase.h"

#define NO_STEP UINT8_MAX

/* Enemies plan as if no hole had been dug, which is why they fall into them. */
static int tile_in_plan(const LwPyState *state, int cell) {
  return state->tiles[cell] == LW_PY_HOLE ? LW_LEV_BRICK : state->tiles[cell];
}

static void learn_ways(const LwPyWorld *world, LwPyState *state) {
  state->ways_hash = 0;
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    int tile = tile_in_plan(state, cell);
    bool held = lw_py_tiles_hold(tile, tile_in_plan(state, world->next[cell][LW_PY_DOWN]));
    state->ways[cell] = 0;
    for (int direction = 0; direction < LW_PY_N_DIRECTIONS; direction++) {
      int to = tile_in_plan(state, world->next[cell][direction]);
      bool able = held || direction == LW_PY_DOWN || (tile == LW_LEV_POLE && direction != LW_PY_UP);
      if (able && to != LW_LEV_SPIKES && lw_py_tiles_allow(tile, to, direction))
        state->ways[cell] |= 1 << direction;
    }
    state->ways_hash = lw_mix(state->ways_hash + state->ways[cell] + 1);
  }
  state->ways_known = true;
}

static int axis_distance(int a, int b, int size, bool wraps) {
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
static void explore(const LwPyWorld *world, const LwPyState *state, int from, unsigned choices,
                    int goal, LwPyChase *chase) {
  uint8_t *first_step = chase->first_step;
  memset(first_step, NO_STEP, sizeof chase->first_step);
  first_step[from] = LW_PY_STAY;
  chase->reached[0] = from;
  int count = 1;
  for (int i = 0; i < count && chase->reached[i] != goal; i++) {
    int cell = chase->reached[i];
    for (unsigned ways = i == 0 ? choices : state->ways[cell]; ways; ways &= ways - 1) {
      int direction = __builtin_ctz(ways);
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

static int step_towards(const LwPyWorld *world, LwPyChase *chase, int goal) {
  if (chase->first_step[goal] != NO_STEP)
    return chase->first_step[goal];
  int nearest = chase->reached[0];
  int least = INT32_MAX;
  for (int i = 0; i < chase->count && least > 1; i++) {
    int distance = lw_py_distance_between(world, chase->reached[i], goal);
    nearest = distance < least ? chase->reached[i] : nearest;
    least = MIN(least, distance);
  }
  return chase->first_step[goal] = chase->first_step[nearest];
}

/* NULL if the cache has no room for a new chase. */
static LwPyChase *recall(const LwPyWorld *world, const LwPyState *state, int from, unsigned choices,
                         LwPyChaseCache *cache) {
  uint16_t *number = &cache->numbers[state->switch_thrown][from][choices];
  bool is_new = *number == 0;
  if (is_new && cache->count == LW_PY_MAX_CHASES)
    return NULL;
  if (is_new)
    *number = ++cache->count;

  LwPyChase *chase = &cache->chases[*number - 1];
  if (is_new || chase->ways_hash != state->ways_hash)
    explore(world, state, from, choices, LW_PY_OUTSIDE, chase);
  return chase;
}

int lw_py_chase(const LwPyWorld *world, LwPyState *state, int from, unsigned choices,
                LwPyChaseCache *cache) {
  if (!state->ways_known)
    learn_ways(world, state);

  LwPyChase *known = cache ? recall(world, state, from, choices, cache) : NULL;
  if (known)
    return step_towards(world, known, state->runner.cell);

  LwPyChase chase;
  explore(world, state, from, choices, state->runner.cell, &chase);
  return step_towards(world, &chase, state->runner.cell);
}
