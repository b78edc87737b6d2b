/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What scripts can read and do, and the blows that are struck. */
#include "engine/games/dungen/rules.h"

#define MOST_MANA 99
#define MOST_MAX_HP 999
#define RANDOM_MOVE_DRAWS 10
/* A script's numbers are wider than the game's, which stop here so that no sum of two overflows. */
#define LARGEST_NUMBER 1000000000

static int narrow(gint64 number) {
  return (int)CLAMP(number, -LARGEST_NUMBER, LARGEST_NUMBER);
}

static void set_player_hp(LwDgState *state, int hp) {
  if (state->dead)
    return;
  state->vitals.hp = narrow(hp);
  state->dead = hp <= 0;
  if (state->dead)
    lw_dg_log(state, LW_DG_DIED, 0, 0);
}

static void set_monster_hp(const LwDgWorld *world, LwDgState *state, LwDgMonster *monster, int hp) {
  if (monster->condition != LW_DG_ALIVE)
    return;
  monster->hp = narrow(hp);
  if (hp > 0)
    return;
  monster->condition = LW_DG_CORPSE;
  lw_dg_mark(world, state, LW_DG_OCCUPIED, monster->place, FALSE);
  lw_events_add(&state->step_events, LW_EVENT_KILLED, monster->place);
  lw_dg_log(state, LW_DG_KILLED, monster->type, 0);
}

LwDgMonster *lw_dg_monster_at(const LwDgWorld *world, LwDgState *state, LwPoint square) {
  if (!lw_dg_marked(world, state, LW_DG_OCCUPIED, square))
    return NULL;
  for (guint i = 0; i < state->n_monsters; i++)
    if (lw_point_equal(state->monsters[i].place, square) &&
        state->monsters[i].condition == LW_DG_ALIVE)
      return &state->monsters[i];
  return NULL;
}

/* Rolls the damage of a blow: @strength, give or take one. A result of 0 is a miss. */
static int roll_damage(LwDgState *state, int strength) {
  int damage = strength + lw_random_below(&state->random, 3) - 1;
  return MAX(damage, 0);
}

static void show_strike(LwDgState *state, LwPoint square) {
  for (guint i = 0; i < state->n_strikes; i++)
    if (lw_point_equal(state->strikes[i], square))
      return;
  if (state->n_strikes < LW_DG_KEPT_STRIKES)
    state->strikes[state->n_strikes++] = square;
}

static void strike(const LwDgWorld *world, LwDgState *state, LwDgMonster *monster, int damage) {
  lw_dg_log(state, LW_DG_STRUCK, monster->type, damage);
  set_monster_hp(world, state, monster, monster->hp - damage);
}

void lw_dg_attack_monster(const LwDgWorld *world, LwDgState *state, LwDgMonster *monster) {
  int damage = roll_damage(state, world->spec->player.attack -
                                      lw_dg_type(world->spec, monster->type)->defence);
  if (damage > 0)
    show_strike(state, monster->place);
  lw_events_add(&state->step_events, LW_EVENT_ATTACKED, monster->place);
  strike(world, state, monster, damage);
}

static void attack_player(const LwDgActor *actor, int strength) {
  LwDgState *state = actor->state;
  const LwDgSpec *spec = actor->world->spec;
  if (state->dead)
    return;

  if (strength == 0)
    strength = lw_dg_type(spec, actor->monster->type)->attack - spec->player.defence;
  int damage = roll_damage(state, strength);
  if (damage > 0) {
    show_strike(state, state->player);
    lw_events_add(&state->step_events, LW_EVENT_HURT, state->player);
  }
  lw_dg_log(state, LW_DG_WOUNDED_BY, actor->monster->type, damage);
  set_player_hp(state, state->vitals.hp - damage);
}

static void hit(const LwDgActor *actor, LwPoint square, int damage) {
  LwDgState *state = actor->state;
  LwDgMonster *monster = lw_dg_monster_at(actor->world, state, square);
  show_strike(state, square);
  if (monster) {
    strike(actor->world, state, monster, damage);
  } else if (lw_point_equal(square, state->player) && !state->dead) {
    lw_dg_log(state, LW_DG_HIT_SELF, 0, damage);
    set_player_hp(state, MIN(state->vitals.hp - damage, state->vitals.max_hp));
  }
}

static gboolean move_by(const LwDgActor *actor, LwPoint offset) {
  const LwDgWorld *world = actor->world;
  LwDgState *state = actor->state;
  LwDgMonster *monster = actor->monster;
  LwPoint next = {monster->place.x + offset.x, monster->place.y + offset.y};
  if (monster->condition != LW_DG_ALIVE || lw_map_blocks(lw_dg_map(world, state), next.x, next.y) ||
      lw_dg_marked(world, state, LW_DG_OCCUPIED, next) || lw_point_equal(next, state->player))
    return FALSE;
  lw_dg_mark(world, state, LW_DG_OCCUPIED, monster->place, FALSE);
  lw_dg_mark(world, state, LW_DG_OCCUPIED, next, TRUE);
  monster->place = next;
  return TRUE;
}

static void pursue(const LwDgActor *actor, gboolean fleeing) {
  int dx = actor->state->player.x - actor->monster->place.x;
  int dy = actor->state->player.y - actor->monster->place.y;
  LwPoint across = {dx < 0 ? -1 : 1, 0};
  LwPoint down = {0, dy < 0 ? -1 : 1};
  LwPoint longer = ABS(dx) > ABS(dy) ? across : down;
  LwPoint shorter = ABS(dx) > ABS(dy) ? down : across;
  const LwPoint steps[] = {longer, shorter, {-shorter.x, -shorter.y}, {-longer.x, -longer.y}};
  for (guint i = 0; i < G_N_ELEMENTS(steps); i++)
    if (move_by(actor, steps[fleeing ? G_N_ELEMENTS(steps) - 1 - i : i]))
      return;
}

static void wander(const LwDgActor *actor) {
  for (int i = 0; i < RANDOM_MOVE_DRAWS; i++)
    if (move_by(actor, lw_point_beside((LwPoint){0, 0},
                                       lw_random_below(&actor->state->random, LW_DG_N_DIRECTIONS))))
      return;
}

gboolean lw_dg_target(const LwDgActor *actor, const gint64 *arguments, LwPoint *square) {
  LwPoint player = actor->state->player;
  int a = narrow(arguments[0]) - player.x;
  int b = narrow(arguments[1]) - player.y;
  LwPoint forward = lw_point_beside((LwPoint){0, 0}, actor->direction);
  *square =
      (LwPoint){player.x + a * forward.x - b * forward.y, player.y + a * forward.y + b * forward.x};
  return lw_map_contains(lw_dg_map(actor->world, actor->state), square->x, square->y);
}

static gint64 call_for_spell(const LwDgActor *actor, LwScriptCall call, const gint64 *arguments) {
  LwPoint square;
  if (!lw_dg_target(actor, arguments, &square))
    return call == LW_CALL_IS_WALL;
  if (call == LW_CALL_IS_MONSTER)
    return lw_dg_marked(actor->world, actor->state, LW_DG_OCCUPIED, square);
  if (call == LW_CALL_IS_WALL)
    return lw_map_blocks(lw_dg_map(actor->world, actor->state), square.x, square.y);
  if (call == LW_CALL_IN_FOV)
    return lw_sight_sees(lw_dg_sight(actor->world, actor->state), square);
  hit(actor, square, narrow(arguments[2]));
  return 0;
}

static gint64 host_call(gpointer data, LwScriptCall call, const gint64 *arguments, int line) {
  const LwDgActor *actor = data;
  if (!actor->monster)
    return call_for_spell(actor, call, arguments);
  if (call == LW_CALL_MOVE)
    move_by(actor, (LwPoint){narrow(arguments[0]), narrow(arguments[1])});
  else if (call == LW_CALL_MOVE_RANDOM)
    wander(actor);
  else if (call == LW_CALL_ATTACK)
    attack_player(actor, narrow(arguments[0]));
  else
    pursue(actor, call == LW_CALL_FLEE);
  return 0;
}

static gint64 host_get(gpointer data, LwStat stat) {
  const LwDgActor *actor = data;
  const LwDgState *state = actor->state;
  const LwDgMonster *monster = actor->monster;
  switch (stat) {

  case LW_STAT_HEALTH:
    return monster ? monster->hp : state->vitals.hp;
  case LW_STAT_MAXHEALTH:
    return monster ? lw_dg_full_hp(actor->world, state, monster->type) : state->vitals.max_hp;
  case LW_STAT_PHEALTH:
    return state->vitals.hp;
  case LW_STAT_MAXPHEALTH:
    return state->vitals.max_hp;
  case LW_STAT_PLAYER_DISTANCE:
    return monster ? lw_point_distance(monster->place, state->player) : 0;
  case LW_STAT_X:
    return state->player.x;
  case LW_STAT_Y:
    return state->player.y;
  default:
    return state->vitals.mana;
  }
}

static void host_set(gpointer data, LwStat stat, gint64 value) {
  const LwDgActor *actor = data;
  LwDgState *state = actor->state;
  LwDgVitals *vitals = &state->vitals;
  int number = narrow(value);
  if (stat == LW_STAT_PHEALTH) {
    set_player_hp(state, number);
  } else if (actor->monster) {
    set_monster_hp(actor->world, state, actor->monster, number);
  } else if (stat == LW_STAT_MANA) {
    vitals->mana = MIN(number, MOST_MANA);
  } else if (stat == LW_STAT_HEALTH) {
    set_player_hp(state, MIN(number, vitals->max_hp));
  } else {
    vitals->max_hp = MIN(number, MOST_MAX_HP);
    set_player_hp(state, MIN(vitals->hp, vitals->max_hp));
  }
}

const LwScriptHost lw_dg_host = {.get = host_get, .set = host_set, .call = host_call};
