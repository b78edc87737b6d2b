/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A tick of PyRunner: the runner, the stages and the holes. */
#include "engine/games/pyrunner/rules/rules.h"

#include "engine/games/pyrunner/rules/enemies.h"

#define HINT_POINTS (-100)
#define FIRST_LIVES 5

void lw_py_prepare(LwPyWorld *world) {
  world->stages_skipped = CLAMP(world->header.stage, 0, world->stages);

  world->max_enemies = 0;
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwLevThing thing = world->written[cell];
    if (thing.kind == LW_LEV_ENEMY && !(world->header.switches & LW_PY_WITH_ENEMIES))
      thing = LW_PY_NOTHING;
    world->max_enemies += thing.kind == LW_LEV_ENEMY;
    world->things[cell] = thing;
  }
}

size_t lw_py_state_size(const LwPyWorld *world) {
  return sizeof(LwPyState) + world->max_enemies * sizeof(LwPyEnemy);
}

static void die(LwPyState *state, LwPyDeath death) {
  state->outcome = LW_OUTCOME_DIED;
  state->death = death;
}

static void reverse_gates(LwPyState *state) {
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    if (lw_py_is_gate(state->tiles[cell]))
      state->tiles[cell] = LW_LEV_GATE_LEFT + LW_LEV_GATE_RIGHT - state->tiles[cell];
  state->ways_known = false;
}

static void summon_objects(const LwPyWorld *world, LwPyState *state) {
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwLevThing thing = world->things[cell];
    if (thing.kind == LW_LEV_EMPTY || thing.variant == LW_LEV_FALSE ||
        lw_lev_appears_after(thing) != state->stages_done)
      continue;
    if (thing.kind == LW_LEV_GOLD && state->stages_done < world->stages_skipped)
      continue;
    state->waiting[cell] = true;
    state->n_waiting++;
    state->gold_left += thing.kind == LW_LEV_GOLD;
  }
}

static void place_waiting_objects(const LwPyWorld *world, LwPyState *state, int runner) {
  for (int cell = 0; cell < LW_PY_CELLS && state->n_waiting > 0; cell++) {
    if (!state->waiting[cell] || cell == runner || state->has_enemy[cell] ||
        state->tiles[cell] == LW_LEV_GOLD)
      continue;
    LwLevKind kind = world->things[cell].kind;
    if (kind == LW_LEV_ENEMY && cell == state->runner.cell)
      continue;
    if (kind == LW_LEV_ENEMY)
      lw_py_add_enemy(state, cell);
    else if (kind != LW_LEV_REGEN)
      state->tiles[cell] = kind;
    state->waiting[cell] = false;
    state->n_waiting--;
    state->ways_known = false;
  }
}

/* @runner is the cell that the runner keeps objects out of. */
static void end_stages(const LwPyWorld *world, LwPyState *state, int runner) {
  place_waiting_objects(world, state, runner);
  while (lw_py_stage_remains(world, state) && state->gold_left == 0) {
    state->stages_done++;
    lw_py_report(state, LW_EVENT_ADVANCED, state->runner.cell);
    if (world->flip_gates && !lw_py_stage_remains(world, state))
      reverse_gates(state);
    summon_objects(world, state);
    place_waiting_objects(world, state, runner);
  }
}

static void take_gold(const LwPyWorld *world, LwPyState *state) {
  state->tiles[state->runner.cell] = LW_LEV_EMPTY;
  state->gold_left--;
  lw_py_report(state, LW_EVENT_TOOK, state->runner.cell);
  /* A stage ends only when no gold is left, so all the gold about is of one kind. */
  lw_py_add_score(state,
                  lw_py_stage_remains(world, state) ? LW_PY_GOLD_POINTS : LW_PY_BONUS_GOLD_POINTS);
}

void lw_py_start(const LwPyWorld *world, LwPyState *state, const LwPyState *before) {
  state->random = world->header.seed;
  LwCarried carried = world->header.carried;
  state->lives = carried.lives ? carried.lives : FIRST_LIVES;
  state->lives_earned = carried.lives_earned;
  state->score = carried.score;
  if (before && before->outcome != LW_OUTCOME_WON && before->lives > 1) {
    state->lives = before->lives - 1;
    state->lives_earned = before->lives_earned;
    state->score = before->score;
    state->hint = before->hint;
    state->hints_bought = before->hints_bought;
  }
  state->tiles[LW_PY_OUTSIDE] = LW_LEV_STONE;
  state->runner.cell = state->runner.came_from = world->start;

  /* A runner set down by the designer finds the ladder or the gold in his cell already there. */
  summon_objects(world, state);
  place_waiting_objects(world, state, LW_PY_OUTSIDE);
  bool on_later_object = world->start != LW_PY_OUTSIDE &&
                         lw_lev_appears_after(world->things[world->start]) > world->stages_skipped;
  end_stages(world, state, on_later_object ? world->start : LW_PY_OUTSIDE);
  if (state->tiles[world->start] == LW_LEV_GOLD) {
    take_gold(world, state);
    end_stages(world, state, world->start);
  }
  lw_events_clear(&state->events);
}

static bool can_dig(const LwPyWorld *world, const LwPyState *state, LwPyDirection side) {
  int beside = world->next[state->runner.cell][side];
  return lw_py_is_held(world, state, state->runner.cell) && state->n_holes < world->dig_limit &&
         state->tiles[world->next[beside][LW_PY_DOWN]] == LW_LEV_BRICK &&
         lw_py_is_blank(state->tiles[beside]) && !state->has_enemy[beside];
}

bool lw_py_has_effect(const LwPyWorld *world, const LwPyState *state, LwInput input) {
  if (input >= LW_PY_GO_LEFT && input <= LW_PY_GO_DOWN)
    return lw_py_can_go(world, state, state->runner.cell, input - LW_PY_GO_LEFT);
  if (input == LW_PY_DIG_LEFT || input == LW_PY_DIG_RIGHT)
    return can_dig(world, state, input - LW_PY_DIG_LEFT);
  return input == LW_PY_HINT && world->hints.count > 0;
}

static void act(const LwPyWorld *world, LwPyState *state, LwInput input) {
  LwPyRunner *runner = &state->runner;
  runner->came_from = runner->cell;
  runner->digs = false;
  if (!lw_py_has_effect(world, state, input)) {
    if (!lw_py_is_held(world, state, runner->cell))
      runner->cell = world->next[runner->cell][LW_PY_DOWN];
    return;
  }

  runner->digs = input >= LW_PY_DIG_LEFT;
  LwPyDirection direction = input - (runner->digs ? LW_PY_DIG_LEFT : LW_PY_GO_LEFT);
  if (direction <= LW_PY_RIGHT)
    runner->faces_left = direction == LW_PY_LEFT;
  if (!runner->digs) {
    runner->cell = world->next[runner->cell][direction];
    return;
  }
  int hole = world->next[world->next[runner->cell][direction]][LW_PY_DOWN];
  state->tiles[hole] = LW_PY_HOLE;
  state->holes[state->n_holes++] = (LwPyHole){hole, state->tick + LW_PY_HOLE_TICKS};
  lw_py_report(state, LW_EVENT_DUG, hole);
}

static void enter_cell(const LwPyWorld *world, LwPyState *state) {
  int tile = state->tiles[state->runner.cell];
  if (state->has_enemy[state->runner.cell]) {
    die(state, LW_PY_CAUGHT);
  } else if (tile == LW_LEV_SPIKES) {
    die(state, LW_PY_SPIKED);
  } else if (tile == LW_LEV_GOLD) {
    take_gold(world, state);
  } else if (tile == LW_LEV_SWITCH) {
    reverse_gates(state);
    state->switch_thrown = !state->switch_thrown;
    lw_py_report(state, LW_EVENT_SWITCHED, state->runner.cell);
  }
}

static bool has_escaped(const LwPyWorld *world, const LwPyState *state) {
  int cell = state->runner.cell;
  return !lw_py_stage_remains(world, state) &&
         (state->tiles[cell] == LW_LEV_EXIT || (world->exit_at_top && cell < LW_LEV_WIDTH));
}

/* One hole at most is dug in a tick, so one at most closes. */
static void close_hole(const LwPyWorld *world, LwPyState *state) {
  if (state->n_holes == 0 || state->holes[0].closes_at > state->tick)
    return;
  int cell = state->holes[0].cell;
  memmove(state->holes, state->holes + 1, --state->n_holes * sizeof(LwPyHole));
  state->tiles[cell] = LW_LEV_BRICK;
  if (state->has_enemy[cell])
    lw_py_kill_enemy_at(world, state, cell);
  if (state->runner.cell == cell)
    die(state, LW_PY_BURIED);
}

/* Each hint is paid for once; after the last they come round again. */
static void show_hint(const LwPyWorld *world, LwPyState *state) {
  int count = (int)world->hints.count;
  if (count == 0)
    return;
  state->hint = state->hint % count + 1;
  if (state->hint > state->hints_bought) {
    state->hints_bought = state->hint;
    lw_py_add_score(state, HINT_POINTS);
  }
}

void lw_py_step_with_cache(const LwPyWorld *world, LwPyState *state, LwInput input,
                           LwPyChaseCache *cache) {
  lw_events_clear(&state->events);
  if (input == LW_PY_HINT) {
    show_hint(world, state);
    return;
  }

  state->tick++;
  act(world, state, input);
  if (state->runner.cell != state->runner.came_from)
    enter_cell(world, state);
  if (state->outcome != LW_OUTCOME_PLAYING)
    return;

  end_stages(world, state, state->runner.cell);
  if (has_escaped(world, state)) {
    state->outcome = LW_OUTCOME_WON;
    lw_py_add_score(state, LW_PY_FINISH_POINTS);
    return;
  }

  lw_py_move_enemies(world, state, cache);
  if (state->has_enemy[state->runner.cell])
    die(state, LW_PY_CAUGHT);
  else
    close_hole(world, state);
}
