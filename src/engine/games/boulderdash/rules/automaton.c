/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/rules/scan.h"

#define ANIMATION_WORK 2600
#define SCANS_TO_MISS_PLAYER 16

void lw_cave_start(const LwCaveWorld *world, LwCaveState *state) {
  const LwCaveRules *rules = &world->cave.rules;
  int64_t second = world->second_ms;
  state->clock_ms = rules->time * second;
  state->hatching_ms = rules->hatching_time * second;
  state->magic_ms = rules->magic_wall_time * second;
  state->amoeba_ms = rules->amoeba_time * second;
  state->score = world->header.carried.score;
  state->required = rules->diamonds_required;
  state->slime_random = world->cave.slime_random;
  memcpy(state->cells, world->cave.cells, world->n_cells);
  for (int cell = 0; cell < world->n_cells; cell++)
    if (state->cells[cell] == LW_BD_HIDDEN_EXIT)
      state->cells[cell] = LW_BD_EXIT;

  for (int cell = 0; cell < world->n_cells; cell++)
    if (state->cells[cell] == LW_BD_START) {
      state->player = cell;
      if (rules->first_player_is_active)
        break;
    }
  lw_cave_wake_all(world, state);
}

static int64_t tick_length(const LwCaveWorld *world, int work) {
  const LwCaveRules *rules = &world->cave.rules;
  int64_t delay = rules->cave_delay;
  int animated = (work + world->animation_work) / 1000;
  switch (rules->scheduling) {
  case LW_SCHEDULING_BD1:
    return (rules->intermission ? 60 : 88) + 366 * delay / 100 + animated;
  case LW_SCHEDULING_BD2:
    return MAX(20 * delay, 60 + animated);
  case LW_SCHEDULING_PLCK:
    return MAX(20 * delay, 65 + work / 1000);
  case LW_SCHEDULING_BD2_ATARI:
    return MAX(20 * delay, 40 + work / 1000);
  case LW_SCHEDULING_CRDR7:
    return MAX(20 * delay, 130 + work / 1000);
  case LW_SCHEDULING_BD1_ATARI:
    return (rules->intermission ? 65 + 288 * delay / 100 : 74 + 320 * delay / 100) + work / 1000;
  default:
    return rules->frame_ms;
  }
}

static void judge_amoeba(const LwCaveRules *rules, LwCaveState *state, const LwScanReport *scan) {
  if (state->amoeba == LW_AMOEBA_AWAKE && !scan->amoeba_has_room)
    state->amoeba = LW_AMOEBA_ENCLOSED;
  else if (state->amoeba == LW_AMOEBA_AWAKE && scan->amoeba_cells >= rules->amoeba_limit)
    state->amoeba = LW_AMOEBA_TOO_BIG;
  if (rules->magic_wall_converts_amoeba && state->magic == LW_MAGIC_ACTIVE)
    state->amoeba = LW_AMOEBA_ENCLOSED;
}

/* Whether it has run out. */
static bool run_down(int64_t *timer, int ms) {
  *timer = MAX(*timer - ms, 0);
  return *timer == 0;
}

static void pay_for_gravestones(const LwCaveWorld *world, LwCaveState *state, int count) {
  int64_t penalty_ms = (int64_t)count * world->cave.rules.voodoo_penalty * world->second_ms;
  state->clock_ms = MAX(state->clock_ms - penalty_ms, 0);
}

static void run_timers(const LwCaveRules *rules, LwCaveState *state) {
  int ms = state->tick_ms;
  state->played_ms += ms;
  if (state->started)
    run_down(&state->clock_ms, ms);

  /* A timer that starts at 0 has no effect until it first runs. */
  bool magic_ages = state->magic == LW_MAGIC_ACTIVE && (state->started || !rules->magic_wall_waits);
  if (magic_ages && run_down(&state->magic_ms, ms))
    state->magic = LW_MAGIC_EXPIRED;
  bool amoeba_ages = rules->amoeba_timer_at_once ||
                     (state->amoeba == LW_AMOEBA_AWAKE && (state->started || !rules->amoeba_waits));
  if (amoeba_ages)
    state->amoeba_is_fast = run_down(&state->amoeba_ms, ms);
}

static void await_start_signal(const LwCaveWorld *world, LwCaveState *state) {
  const LwCaveRules *rules = &world->cave.rules;
  state->started = rules->scheduling == LW_SCHEDULING_MS
                       ? state->ticks >= rules->hatching_ticks
                       : run_down(&state->hatching_ms, state->tick_ms);
  if (!state->started || state->required > 0)
    return;
  for (int cell = 0; cell < world->n_cells && !rules->zero_needs_none; cell++)
    state->required += lw_cave_is_diamond(state->cells[cell]);
  if (state->required <= 0)
    state->gate_open = true;
}

int lw_cave_seconds_left(const LwCaveWorld *world, const LwCaveState *state) {
  return (int)((state->clock_ms + world->second_ms - 1) / world->second_ms);
}

static void decide(const LwCaveWorld *world, LwCaveState *state, const LwScanReport *scan) {
  state->scans_without_player =
      scan->met_player ? 0 : MIN(state->scans_without_player + 1, SCANS_TO_MISS_PLAYER);
  if (!world->needs_player)
    return;
  if (state->is_doomed) {
    state->outcome = LW_OUTCOME_DIED;
    state->death = LW_BD_LOST_VOODOO;
  } else if (state->clock_ms <= 0) {
    state->outcome = LW_OUTCOME_DIED;
    if (scan->met_player || state->death == LW_BD_UNHARMED)
      state->death = LW_BD_OUT_OF_TIME;
  } else if (state->started && state->scans_without_player == SCANS_TO_MISS_PLAYER) {
    state->outcome = LW_OUTCOME_DIED;
  } else if (scan->player_left) {
    state->outcome = LW_OUTCOME_WON;
    state->score += (int64_t)world->cave.rules.second_points * lw_cave_seconds_left(world, state);
  } else if (scan->voodoo_is_hurt) {
    /* The player counts as missing already, so that a search gives him up at once. */
    state->is_doomed = true;
    state->scans_without_player = MAX(state->scans_without_player, 1);
  }
}

void lw_cave_tick(const LwCaveWorld *world, LwCaveState *state, LwCaveDice *dice, LwInput input,
                  const LwCaveWatcher *watcher) {
  state->ticks++;
  state->pushing = false;
  LwScanReport scan = lw_cave_scan(world, state, dice, input, watcher);
  int64_t length = tick_length(world, scan.work);
  state->tick_ms = (int)CLAMP(length, 0, INT32_MAX);
  judge_amoeba(&world->cave.rules, state, &scan);
  pay_for_gravestones(world, state, scan.new_gravestones);
  run_timers(&world->cave.rules, state);
  if (!state->started)
    await_start_signal(world, state);
  decide(world, state, &scan);
}

int lw_cave_count_animation_work(const LwCaveWorld *world) {
  bool firefly = false;
  bool butterfly = false;
  bool amoeba = false;
  for (int cell = 0; cell < world->n_cells; cell++) {
    int element = world->cave.cells[cell];
    firefly |= lw_cave_is_fly(element) && !lw_cave_is_butterfly(element);
    butterfly |= lw_cave_is_butterfly(element);
    amoeba |= element == LW_BD_AMOEBA;
  }
  return ANIMATION_WORK * (firefly + butterfly + 2 * amoeba);
}
