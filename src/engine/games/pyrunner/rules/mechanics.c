/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's rules as a table. */
#include "engine/games/pyrunner/rules/rules.h"

static void prepare(void *world) {
  lw_py_prepare(world);
}

static size_t state_size(const void *world) {
  return lw_py_state_size(world);
}

static void start(const void *world, void *state, const void *before) {
  lw_py_start(world, state, before);
}

static void step(const void *world, void *state, LwInput input) {
  lw_py_step(world, state, input);
}

static bool has_effect(const void *world, const void *state, LwInput input) {
  return lw_py_has_effect(world, state, input);
}

static void get_status(const void *fixed, const void *changing, LwStatus *status) {
  static const char *const causes[] = {
      [LW_PY_ALIVE] = NULL,
      [LW_PY_SPIKED] = N_("Killed by spikes"),
      [LW_PY_CAUGHT] = N_("Caught by an enemy"),
      [LW_PY_BURIED] = N_("Buried in a hole"),
  };
  const LwPyWorld *world = fixed;
  const LwPyState *state = changing;
  const LwWorldArray *hints = lw_world_items(world, world->hints);
  LwPoint place = lw_py_point(state->runner.cell);
  bool dead = state->outcome == LW_OUTCOME_DIED;
  int gold_left = lw_py_stage_remains(world, state) ? state->gold_left : 0;

  *status = (LwStatus){
      .outcome = state->outcome,
      .ticks = state->tick,
      .x = place.x,
      .y = place.y,
      .score = state->score,
      .message = lw_world_items(world, state->hint > 0 ? hints[state->hint - 1] : world->title),
      .cause = causes[state->death],
      .game_over = dead && state->lives == 1,
      .counters = {{"gold_left", N_("Gold"), gold_left},
                   {NULL, N_("Score"), state->score},
                   {"lives", N_("Lives"), state->lives - dead},
                   {"stages_done", NULL, state->stages_done}},
      .carried = {state->score, state->lives - dead, state->lives_earned},
      .events = state->events,
  };
}

const LwMechanics lw_py_mechanics = {
    .prepare = prepare,
    .state_size = state_size,
    .start = start,
    .step = step,
    .status = get_status,
    .has_effect = has_effect,
    .draw = lw_py_draw,
};
