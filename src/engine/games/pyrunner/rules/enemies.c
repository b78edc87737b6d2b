/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/rules/enemies.h"

#include "engine/games/pyrunner/rules/chase.h"

#define TRAP_POINTS 75
#define KILL_POINTS 75
#define TRAPPED_TICKS 25
#define REGENERATION_TICKS 20
#define RANDOM_CHOICE_ODDS 8
#define PICK_UP_ODDS 4
#define FEWEST_STEPS_WITH_GOLD 10
#define MOST_STEPS_WITH_GOLD 30

static void put_enemy(LwPyState *state, LwPyEnemy *enemy, int cell) {
  *enemy = (LwPyEnemy){cell, {cell, cell, cell}, .gold_from = LW_PY_OUTSIDE};
  state->has_enemy[cell] = cell != LW_PY_OUTSIDE;
}

void lw_py_add_enemy(LwPyState *state, int cell) {
  put_enemy(state, &state->enemies[state->n_enemies++], cell);
}

static bool drop_gold(LwPyState *state, LwPyEnemy *enemy, int cell) {
  /* Not in a hole, although that is blank: the floor would close over it. */
  if (state->tiles[cell] != LW_LEV_EMPTY)
    return false;
  state->tiles[cell] = LW_LEV_GOLD;
  enemy->gold_from = LW_PY_OUTSIDE;
  return true;
}

/* If its old place is taken, one of the level's own places for gold must be free. */
static void return_gold(const LwPyWorld *world, LwPyState *state, LwPyEnemy *enemy) {
  if (enemy->gold_from == LW_PY_OUTSIDE || drop_gold(state, enemy, enemy->gold_from))
    return;
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    if (world->things[cell].kind == LW_LEV_GOLD && lw_py_has_appeared(world, state, cell) &&
        drop_gold(state, enemy, cell))
      return;
}

static bool any_is_dead(const LwPyState *state) {
  for (int i = 0; i < state->n_enemies; i++)
    if (state->enemies[i].cell == LW_PY_OUTSIDE)
      return true;
  return false;
}

void lw_py_kill_enemy_at(const LwPyWorld *world, LwPyState *state, int cell) {
  LwPyEnemy *enemy = state->enemies;
  while (enemy->cell != cell)
    enemy++;
  if (!any_is_dead(state))
    state->regenerate_at = state->tick + REGENERATION_TICKS;
  return_gold(world, state, enemy);
  state->has_enemy[cell] = false;
  put_enemy(state, enemy, LW_PY_OUTSIDE);
  lw_py_add_score(state, KILL_POINTS);
  lw_py_report(state, LW_EVENT_KILLED, cell);
}

static void regenerate(const LwPyWorld *world, LwPyState *state, LwPyEnemy *enemy) {
  uint16_t points[LW_PY_CELLS];
  int count = 0;
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    if (world->things[cell].kind == LW_LEV_REGEN && lw_py_has_appeared(world, state, cell) &&
        !state->has_enemy[cell] && cell != state->runner.cell)
      points[count++] = cell;
  if (count == 0)
    return;
  put_enemy(state, enemy, points[lw_random_below(&state->random, count)]);
  state->regenerate_at = state->tick + REGENERATION_TICKS;
}

static int choose_at_random(LwPyState *state, unsigned choices) {
  int directions[LW_PY_N_DIRECTIONS];
  int count = 0;
  for (int direction = 0; direction < LW_PY_N_DIRECTIONS; direction++)
    if (choices & 1U << direction)
      directions[count++] = direction;
  return count ? directions[lw_random_below(&state->random, count)] : LW_PY_STAY;
}

static int choose_direction(const LwPyWorld *world, LwPyState *state, int cell,
                            LwPyChaseCache *cache) {
  bool held = lw_py_is_held(world, state, cell);
  unsigned choices = 0;
  for (int direction = 0; direction < LW_PY_N_DIRECTIONS; direction++) {
    int to = world->next[cell][direction];
    bool in_trap = state->tiles[to] == LW_PY_HOLE && state->has_enemy[to];
    if (lw_py_can_go(world, state, cell, direction) && state->tiles[to] != LW_LEV_SPIKES &&
        !in_trap)
      choices |= 1U << direction;
  }
  if (choices == 0)
    return held ? LW_PY_STAY : LW_PY_DOWN;
  if (!held && state->tiles[world->next[cell][LW_PY_DOWN]] != LW_LEV_SPIKES)
    choices |= 1U << LW_PY_DOWN;

  bool at_random = lw_random_below(&state->random, RANDOM_CHOICE_ODDS) == 0;
  int direction = at_random ? choose_at_random(state, choices)
                            : lw_py_chase(world, state, cell, choices, cache);
  return direction == LW_PY_STAY && !held ? LW_PY_DOWN : direction;
}

static void handle_gold(const LwPyWorld *world, LwPyState *state, LwPyEnemy *enemy) {
  if (enemy->gold_from != LW_PY_OUTSIDE) {
    if (enemy->steps_to_drop > 0)
      enemy->steps_to_drop--;
    int below = state->tiles[world->next[enemy->cell][LW_PY_DOWN]];
    if (enemy->steps_to_drop == 0 && lw_py_tiles_hold(state->tiles[enemy->cell], below))
      drop_gold(state, enemy, enemy->cell);
  } else if (state->tiles[enemy->cell] == LW_LEV_GOLD &&
             lw_random_below(&state->random, PICK_UP_ODDS) == 0) {
    state->tiles[enemy->cell] = LW_LEV_EMPTY;
    enemy->gold_from = enemy->cell;
    enemy->steps_to_drop =
        FEWEST_STEPS_WITH_GOLD +
        lw_random_below(&state->random, MOST_STEPS_WITH_GOLD - FEWEST_STEPS_WITH_GOLD + 1);
  }
}

static void go(const LwPyWorld *world, LwPyState *state, LwPyEnemy *enemy, int cell,
               int direction) {
  state->has_enemy[enemy->cell] = false;
  state->has_enemy[cell] = true;
  enemy->cell = cell;
  if (direction <= LW_PY_RIGHT)
    enemy->faces_left = direction == LW_PY_LEFT;

  if (state->tiles[cell] == LW_LEV_SPIKES) {
    lw_py_kill_enemy_at(world, state, cell);
  } else if (state->tiles[cell] == LW_PY_HOLE) {
    enemy->trapped_until = state->tick + TRAPPED_TICKS;
    if (enemy->gold_from != LW_PY_OUTSIDE && !drop_gold(state, enemy, world->next[cell][LW_PY_UP]))
      return_gold(world, state, enemy);
    lw_py_add_score(state, TRAP_POINTS);
    lw_py_report(state, LW_EVENT_TRAPPED, cell);
  } else {
    handle_gold(world, state, enemy);
  }
}

/* Up and to one side in a single move, the side nearer the runner first. */
static void climb_out(const LwPyWorld *world, LwPyState *state, LwPyEnemy *enemy) {
  int above = world->next[enemy->cell][LW_PY_UP];
  if (lw_py_is_solid(state->tiles[above]) || lw_py_is_gate(state->tiles[above]))
    return;
  int best = LW_PY_STAY;
  int least = INT32_MAX;
  for (int side = LW_PY_LEFT; side <= LW_PY_RIGHT; side++) {
    int to = world->next[above][side];
    int distance = lw_py_distance_between(world, to, state->runner.cell);
    if (distance < least && !state->has_enemy[to] && state->tiles[to] != LW_LEV_SPIKES &&
        lw_py_tiles_allow(state->tiles[above], state->tiles[to], side)) {
      best = side;
      least = distance;
    }
  }
  if (best != LW_PY_STAY)
    go(world, state, enemy, world->next[above][best], best);
}

static void move_enemy(const LwPyWorld *world, LwPyState *state, LwPyEnemy *enemy,
                       LwPyChaseCache *cache) {
  if (state->tiles[enemy->cell] == LW_PY_HOLE) {
    if (state->tick >= enemy->trapped_until)
      climb_out(world, state, enemy);
    return;
  }
  int direction = choose_direction(world, state, enemy->cell, cache);
  if (direction != LW_PY_STAY && !state->has_enemy[world->next[enemy->cell][direction]])
    go(world, state, enemy, world->next[enemy->cell][direction], direction);
}

void lw_py_move_enemies(const LwPyWorld *world, LwPyState *state, LwPyChaseCache *cache) {
  int phase = state->tick % LW_PY_ENEMY_CYCLE;
  for (int i = 0; i < state->n_enemies; i++) {
    LwPyEnemy *enemy = &state->enemies[i];
    if (enemy->cell == LW_PY_OUTSIDE) {
      if (state->tick >= state->regenerate_at)
        regenerate(world, state, enemy);
    } else if (phase > 0) {
      enemy->path[phase - 1] = enemy->cell;
      move_enemy(world, state, enemy, cache);
      enemy->path[phase] = enemy->path[LW_PY_ENEMY_CYCLE - 1] = enemy->cell;
    }
  }
}
