/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/rules.h"
#include "toy/game/toy.h"

enum { WAIT, LEFT, RIGHT };

typedef struct {
  int x;
  int turns;
} State;

static LwSymbol symbol_at(const LwLevel *level, int x) {
  return lw_level_contains(level, x, 0) ? lw_grid_get(&level->grids[0], x, 0) : LW_TOY_WALL;
}

/* The level itself serves as the world. */
static gpointer world_new(const LwLevel *level, const LwSetup *setup, GError **error) {
  return lw_level_ref(level);
}

static void world_free(gpointer world) {
  lw_level_unref(world);
}

static size_t state_size(const void *world) {
  return sizeof(State);
}

static void start(const void *world, void *any_state, const void *before) {
  State *state = any_state;
  state->x = lw_toy_find(world, LW_TOY_WALKER);
}

static void step(const void *world, void *any_state, LwInput input) {
  State *state = any_state;
  int next = state->x + (input == RIGHT) - (input == LEFT);
  if (symbol_at(world, next) != LW_TOY_WALL)
    state->x = next;
  state->turns++;
}

static void read_status(const void *world, const void *any_state, LwStatus *status) {
  const State *state = any_state;
  status->outcome = symbol_at(world, state->x) == LW_TOY_GOAL ? LW_OUTCOME_WON : LW_OUTCOME_PLAYING;
  status->ticks = state->turns;
  status->x = state->x;
}

static void draw(const void *world, const void *any_state, double blend, LwDrawing *drawing) {
  const State *state = any_state;
  lw_draw_shape(drawing, lw_segment_circle(state->x + 0.5, 0.5, 0.4),
                (LwPen){.fill = {1, 1, 1, 1}});
}

static const LwMechanics mechanics = {
    .state_size = state_size,
    .start = start,
    .step = step,
    .status = read_status,
    .draw = draw,
};

static const LwMove moves[] = {
    [WAIT] = {".", LW_CONTROL_NONE, FALSE},
    [LEFT] = {"L", LW_CONTROL_LEFT, FALSE},
    [RIGHT] = {"R", LW_CONTROL_RIGHT, FALSE},
    {NULL},
};

const LwRules lw_toy_rules = {
    .moves = moves,
    .keys_help = "{move} walk",
    .cell_centre = 0.5,
    .world_new = world_new,
    .world_free = world_free,
    .mechanics = &mechanics,
};
