/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/anemone/rules/mechanics.h"

#include "engine/games/anemone/rules/flow.h"
#include "engine/games/anemone/rules/physics.h"
#include "engine/games/anemone/rules/picture.h"

static void prepare(void *world) {
  lw_sea_prepare(world);
}

static size_t state_size(const void *world) {
  return lw_sea_state_size(world);
}

static void start(const void *world, void *state, const void *before) {
  lw_sea_start(world, state);
}

static void step(const void *world, void *state, LwInput input) {
  lw_sea_step(world, state, input == LW_SEA_HOLD);
}

static void get_status(const void *fixed, const void *changing, LwStatus *status) {
  static const char *const causes[] = {
      [LW_SEA_ALIVE] = NULL,
      [LW_SEA_SPIKED] = N_("Killed by a spike"),
      [LW_SEA_BITTEN] = N_("Caught by a fish"),
      [LW_SEA_FLUNG] = N_("Flung out of the level"),
  };
  const LwSeaWorld *world = fixed;
  const LwSeaState *state = changing;
  *status = (LwStatus){
      .outcome = state->outcome,
      .ticks = state->tick,
      .x = state->points[LW_SEA_ROOT].p.x,
      .y = state->points[LW_SEA_ROOT].p.y,
      .message = lw_world_items(world, world->title),
      .prompt = state->woke_at ? NULL : N_("Press Space to let go"),
      .cause = causes[state->death],
  };

  if (state->woke_at && state->woke_at == state->tick)
    lw_events_add(&status->events, LW_EVENT_LET_GO, world->start);
}

const LwMechanics lw_sea_mechanics = {
    .prepare = prepare,
    .state_size = state_size,
    .start = start,
    .step = step,
    .status = get_status,
    .draw = lw_sea_draw,
    .draw_hit_boxes = lw_sea_draw_hit_boxes,
};
