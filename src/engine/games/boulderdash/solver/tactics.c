/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The moves of the exploration. A tactic is a short script for something that a person would
 * try: fetch a diamond, push a rock, kill a fly (hunting.h), make diamonds (making.h), go on as in
 * an earlier game, or just fidget. Its details are drawn at random, so that the same tactic goes
 * differently each time, and tactics that suit the cave are drawn more often.
 *
 * A tactic need not succeed. The walker plays it by the real rules and never leaves the player
 * dead, and the exploration judges wherever he ends up. */
#include "engine/games/boulderdash/solver/hunting.h"
#include "engine/games/boulderdash/solver/making.h"
#include "engine/games/boulderdash/solver/tactic-steps.h"

static int find_goal(const LwTactic *tactic, int skip) {
  return tactic->walker->state->gate_open ? find_near(tactic, lw_cave_is_way_out, skip)
                                          : find_near(tactic, lw_cave_is_treasure, skip);
}

/* Returns a diamond in reach, which is the likelier the more it has been regretted, or -1. */
static int find_regretted(const LwTactic *tactic) {
  const guint8 *regrets = tactic->walker->search->regrets;
  int found = -1;
  for (int i = 0, sum = 0; i < tactic->paths->count; i++) {
    int cell = tactic->paths->order[i];
    if (element_at(tactic, cell) != LW_BD_DIAMOND)
      continue;
    sum += regrets[cell];
    if (pick(tactic, sum) < regrets[cell])
      found = cell;
  }
  return found;
}

static int choose_goal(const LwTactic *tactic) {
  int goal = tactic->walker->state->gate_open || pick(tactic, 4) ? -1 : find_regretted(tactic);
  return goal >= 0 ? goal : find_goal(tactic, pick_low(tactic, 16));
}

static void fetch(const LwTactic *tactic) {
  int goal = choose_goal(tactic);
  gboolean grabs = pick(tactic, 3) == 0;
  if (!go(tactic, goal, grabs))
    fidget(tactic);
  else if (grabs)
    lw_walker_play(tactic->walker, LW_BD_GRAB + tactic->paths->ends[goal].direction);
}

static void wander(const LwTactic *tactic) {
  const LwCavePaths *paths = tactic->paths;
  go(tactic,
     paths
         ->order[pick(tactic, 3) ? pick_low(tactic, paths->n_clear) : pick(tactic, paths->n_clear)],
     0);
}

static void idle(const LwTactic *tactic) {
  lw_walker_linger(tactic->walker, 1 + pick_low(tactic, 120));
}

static void push_stone(const LwTactic *tactic) {
  int stone = find_near(tactic, is_loose, pick_low(tactic, 40));
  int side = pick_side(tactic);
  if (stone < 0 || !go(tactic, beside(tactic, stone, side), 0))
    return;
  dig(tactic, lw_cave_opposite(side), 1 + pick_low(tactic, 12));
}

/* Digs round a stone near the first obstacle on the way to a goal, so that it may fall or roll. */
static void clear_way(const LwTactic *tactic) {
  const LwCavePaths *paths = tactic->paths;
  int cell = pick(tactic, 4) ? choose_goal(tactic) : find_near(tactic, lw_cave_is_way_out, 0);
  if (cell < 0)
    return;

  while (paths->ends[cell].obstacles > 0)
    cell = beside(tactic, cell, lw_cave_opposite(paths->ends[cell].direction));
  for (int steps = pick(tactic, 4); steps > 0; steps--) {
    int next = beside(tactic, cell, pick(tactic, LW_BD_N_DIRECTIONS));
    cell = lw_cave_paths_reach_freely(paths, next) ? next : cell;
  }

  go(tactic, cell, 0);
  fidget(tactic);
}

static void rejoin(const LwTactic *tactic, int skip, int count) {
  const LwCaveRoute *route = tactic->route;
  int first = lw_cave_route_find_undone(route, tactic->walker, tactic->paths, skip);
  if (first >= 0 && go(tactic, route->moves[first].cell, 0))
    lw_cave_route_follow(route, tactic->walker, first, count);
}

static void rejoin_anywhere(const LwTactic *tactic) {
  int skip = pick(tactic, 2) ? 0 : pick_low(tactic, 100);
  rejoin(tactic, skip, 1 + pick_low(tactic, 160));
}

void lw_cave_play_route(const LwTactic *tactic, int count) {
  rejoin(tactic, 0, count);
}

void lw_cave_play_greedy_tactic(const LwTactic *tactic) {
  go(tactic, find_goal(tactic, 0), 0);
}

void lw_cave_play_twitch(const LwTactic *tactic) {
  for (int moves = 1 + pick(tactic, 3); moves > 0; moves--)
    lw_walker_play(tactic->walker, (LwInput)pick(tactic, LW_BD_SUICIDE));
}

void lw_cave_play_random_tactic(const LwTactic *tactic) {
  const LwCaveState *state = tactic->walker->state;
  const LwCaveCounts *counts = &tactic->counts;
  gboolean is_short = counts->diamonds < lw_cave_still_needed(state);
  LwMechanicSet sources =
      state->gate_open ? 0 : lw_cave_find_sources(state, counts) & ~tactic->judge->shunned;

  /* With enough diamonds about, a source may still be the easier way. */
  int keenness = is_short ? 8 : 1;
  int prey = sources & LW_MECHANIC_BIT(LW_BD_USES_BUTTERFLY) ? keenness : MIN(counts->flies, 1);
  gboolean can_lure = counts->amoeba > 0 && sources & LW_MECHANIC_BIT(LW_BD_USES_BUTTERFLY);
  gboolean has_amoeba = can_lure || sources & LW_MECHANIC_BIT(LW_BD_USES_AMOEBA);
  const struct {
    void (*run)(const LwTactic *tactic);
    int share;
  } kinds[] = {
      {fetch, counts->diamonds > 0 || state->gate_open ? 6 : 0},
      {wander, 2},
      {fidget, 3},
      {idle, 1},
      {push_stone, 2},
      {clear_way, 2},
      {rejoin_anywhere, tactic->route ? 3 : 0},
      {lw_cave_hunt_fly, prey},
      {lw_cave_breach_wall, counts->flies > 0 ? 4 : 0},
      {lw_cave_set_off_tnt, counts->tnt > 0 ? 3 : 0},
      {lw_cave_release_fly, (prey + 1) / 3},
      {lw_cave_feed_magic_wall,
       sources & LW_MECHANIC_BIT(LW_BD_USES_MAGIC_WALL) ? 2 * keenness : 0},
      {lw_cave_tend_amoeba, has_amoeba ? keenness : 0},
  };

  int total = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
    total += kinds[i].share;

  int kind = 0;
  for (int lot = pick(tactic, total); lot >= kinds[kind].share; kind++)
    lot -= kinds[kind].share;
  kinds[kind].run(tactic);
}
