/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/solver/errands.h"

#include <stdlib.h>

#define MAX_SHAFT 16
#define MAX_AMBUSH_TICKS 80

typedef bool (*Wanted)(int element);

typedef struct {
  LwWalker *walker;
  const LwCavePaths *paths;
  const LwCaveWorld *world;
} Errand;

static int pick(const Errand *errand, int count) {
  return lw_walker_pick(errand->walker, count);
}

/* Small numbers are far likelier. */
static int pick_low(const Errand *errand, int count) {
  return pick(errand, 1 + pick(errand, 1 + pick(errand, count)));
}

static int pick_side(const Errand *errand) {
  return pick(errand, 2) ? LW_BD_LEFT : LW_BD_RIGHT;
}

static int element_at(const Errand *errand, int cell) {
  return errand->walker->state->cells[cell];
}

static int beside(const Errand *errand, int cell, int direction) {
  return lw_cave_neighbours(errand->world)[cell].to[direction];
}

static bool is_walkable(int element) {
  return element <= LW_BD_DIRT || element == LW_BD_DIAMOND || lw_cave_is_fly(element) ||
         element == LW_BD_PLAYER;
}

static bool is_treasure(int element) {
  return lw_cave_is_diamond(element) || element >= LW_BD_DIAMOND_BLAST;
}

static bool is_exit(int element) {
  return element == LW_BD_EXIT || element == LW_BD_OPEN_EXIT;
}

static bool is_loose(int element) {
  return element == LW_BD_ROCK || element == LW_BD_TNT || element == LW_BD_MONOLITH;
}

static bool is_magic_wall(int element) {
  return element == LW_BD_MAGIC_WALL;
}

static bool is_amoeba(int element) {
  return element == LW_BD_AMOEBA;
}

/* The nearest but @skip, or the furthest if there are too few; -1 if there is none. */
static inline int find_near(const Errand *errand, Wanted wanted, int skip) {
  int found = -1;
  for (int i = 0; i < errand->paths->count && skip >= 0; i++)
    if (wanted(element_at(errand, errand->paths->order[i]))) {
      found = errand->paths->order[i];
      skip--;
    }
  return found;
}

/* Reached or not. */
static inline int find_any(const Errand *errand, Wanted wanted) {
  int found = -1;
  for (int cell = 0, count = 0; cell < errand->world->n_cells; cell++)
    if (wanted(element_at(errand, cell)) && pick(errand, ++count) == 0)
      found = cell;
  return found;
}

static gboolean go(const Errand *errand, int cell, int short_by) {
  return cell >= 0 && lw_cave_paths_reach(errand->paths, cell) &&
         lw_walker_go(errand->walker, errand->paths, cell, short_by);
}

static void dig(const Errand *errand, int direction, int steps) {
  while (steps > 0 && lw_walker_step(errand->walker, direction))
    steps--;
}

static void fidget(const Errand *errand) {
  for (int moves = 1 + pick(errand, 5); moves > 0; moves--) {
    int direction = pick(errand, LW_BD_N_DIRECTIONS);
    int kind = pick(errand, 6);
    if (kind == 0)
      lw_walker_wait(errand->walker, 1 + pick(errand, 3));
    else if (kind == 1)
      lw_walker_play(errand->walker, LW_BD_GRAB + direction);
    else
      dig(errand, direction, 1 + pick_low(errand, 6));
  }
}

static int find_goal(const Errand *errand, int skip) {
  return errand->walker->state->gate_open ? find_near(errand, is_exit, skip)
                                          : find_near(errand, is_treasure, skip);
}

static void fetch(const Errand *errand) {
  int goal = find_goal(errand, pick_low(errand, 16));
  gboolean grabs = pick(errand, 3) == 0;
  if (!go(errand, goal, grabs))
    fidget(errand);
  else if (grabs)
    lw_walker_play(errand->walker, LW_BD_GRAB + errand->paths->ends[goal].direction);
}

static void wander(const Errand *errand) {
  const LwCavePaths *paths = errand->paths;
  go(errand,
     paths
         ->order[pick(errand, 3) ? pick_low(errand, paths->n_clear) : pick(errand, paths->n_clear)],
     0);
}

static void idle(const Errand *errand) {
  lw_walker_linger(errand->walker, 1 + pick_low(errand, 120));
}

static void push_stone(const Errand *errand) {
  int stone = find_near(errand, is_loose, pick_low(errand, 40));
  int side = pick_side(errand);
  if (stone < 0 || !go(errand, beside(errand, stone, side), 0))
    return;
  dig(errand, (side + 2) % LW_BD_N_DIRECTIONS, 1 + pick_low(errand, 12));
}

/* Digs round a stone near the first obstacle on the way to a goal, so that it may fall or roll. */
static void clear_way(const Errand *errand) {
  const LwCavePaths *paths = errand->paths;
  int cell =
      pick(errand, 4) ? find_goal(errand, pick_low(errand, 16)) : find_near(errand, is_exit, 0);
  if (cell < 0)
    return;
  while (paths->ends[cell].obstacles > 0)
    cell = beside(errand, cell, (paths->ends[cell].direction + 2) % LW_BD_N_DIRECTIONS);
  for (int steps = pick(errand, 4); steps > 0; steps--) {
    int next = beside(errand, cell, pick(errand, LW_BD_N_DIRECTIONS));
    cell = lw_cave_paths_reach(paths, next) && paths->ends[next].obstacles == 0 ? next : cell;
  }
  go(errand, cell, 0);
  fidget(errand);
}

/* One of the stones that hang best over @target. */
static int find_stone_over(const Errand *errand, int target) {
  LwPoint aim = lw_cave_point(errand->world, target);
  int best = -1;
  int least = G_MAXINT;
  for (int i = 0; i < errand->paths->n_clear; i++) {
    int under = errand->paths->order[i];
    int stone = beside(errand, under, LW_BD_UP);
    if (!is_loose(element_at(errand, stone)) && element_at(errand, stone) != LW_BD_DIAMOND)
      continue;
    LwPoint point = lw_cave_point(errand->world, stone);
    int miss = 3 * abs(point.x - aim.x) + abs(point.y - aim.y) / 2 + (point.y >= aim.y ? 10 : 0) +
               pick(errand, 16);
    if (miss < least) {
      least = miss;
      best = stone;
    }
  }
  return best;
}

static gboolean fly_is_below(const Errand *errand, int depth, int reach) {
  int cell = errand->walker->state->player;
  for (int i = 0; i < depth; i++) {
    cell = beside(errand, cell, LW_BD_DOWN);
    for (int step = 0, left = cell, right = cell; step <= reach; step++) {
      if (lw_cave_is_fly(element_at(errand, left)) || lw_cave_is_fly(element_at(errand, right)))
        return TRUE;
      left = beside(errand, left, LW_BD_LEFT);
      right = beside(errand, right, LW_BD_RIGHT);
    }
  }
  return FALSE;
}

/* Digs a shaft up to a stone, holds the stone until its moment has come, and steps aside. */
static void drop_on(const Errand *errand, int target) {
  int stone = target < 0 ? -1 : find_stone_over(errand, target);
  if (stone < 0)
    return;
  gboolean ambush = lw_cave_is_fly(element_at(errand, target));
  int rows = lw_cave_point(errand->world, target).y - lw_cave_point(errand->world, stone).y;
  int wanted =
      pick(errand, 2) && rows > 0 ? rows - pick(errand, 2) : 1 + pick_low(errand, MAX_SHAFT);
  int foot = beside(errand, stone, LW_BD_DOWN);
  int depth = 1;
  for (; depth < wanted && is_walkable(element_at(errand, beside(errand, foot, LW_BD_DOWN)));
       depth++)
    foot = beside(errand, foot, LW_BD_DOWN);
  if (!go(errand, foot, 0))
    return;
  dig(errand, LW_BD_UP, depth - 1);
  int reach = pick(errand, 3);
  int sight = 2 + pick(errand, depth + 6);
  for (int left = ambush ? pick(errand, MAX_AMBUSH_TICKS) : 0; left > 0; left--)
    if (fly_is_below(errand, sight, reach) || !lw_walker_wait(errand->walker, 1))
      break;
  dig(errand, pick_side(errand), 1 + pick(errand, 2));
  lw_walker_linger(errand->walker, depth + 2 + pick(errand, 4));
}

static int find_prey(const Errand *errand) {
  int butterfly =
      pick(errand, 4) ? find_near(errand, lw_cave_is_butterfly, pick_low(errand, 12)) : -1;
  return butterfly >= 0 ? butterfly : find_near(errand, lw_cave_is_fly, pick_low(errand, 12));
}

static void hunt(const Errand *errand) {
  drop_on(errand, find_prey(errand));
}

/* Digs up to a fly, and runs. */
static void release_fly(const Errand *errand) {
  go(errand, find_prey(errand), 1 + pick(errand, 4));
  fidget(errand);
  lw_walker_linger(errand->walker, pick(errand, 40));
}

static void feed_magic_wall(const Errand *errand) {
  int wall = find_any(errand, is_magic_wall);
  if (wall < 0 || pick(errand, 3)) {
    drop_on(errand, wall);
    return;
  }
  int cell = beside(errand, wall, pick(errand, 4) ? LW_BD_DOWN : LW_BD_UP);
  if (go(errand, pick(errand, 3) ? cell : beside(errand, cell, LW_BD_DOWN), 0))
    dig(errand, pick_side(errand), pick(errand, 8));
}

static void tend_amoeba(const Errand *errand) {
  int amoeba = find_near(errand, is_amoeba, pick_low(errand, 20));
  if (pick(errand, 2))
    drop_on(errand, amoeba);
  else if (go(errand, amoeba, 1))
    wander(errand);
}

void lw_errand_run_plain(LwWalker *walker, const LwCavePaths *paths) {
  Errand errand = {walker, paths, paths->world};
  go(&errand, find_goal(&errand, 0), 0);
}

void lw_errand_run_any(LwWalker *walker, const LwCavePaths *paths, const LwCensus *census) {
  Errand errand = {walker, paths, paths->world};
  const LwCaveState *state = walker->state;
  gboolean is_short = census->diamonds < lw_cave_still_needed(state);
  gboolean has_magic = is_short && state->magic != LW_MAGIC_EXPIRED &&
                       memchr(state->cells, LW_BD_MAGIC_WALL, paths->world->n_cells);
  int prey = census->flies == 0 ? 0 : is_short && census->butterflies > 0 ? 6 : 1;
  const struct {
    void (*run)(const Errand *errand);
    int share;
  } kinds[] = {
      {fetch, census->diamonds > 0 || state->gate_open ? 6 : 0},
      {wander, 3},
      {fidget, 3},
      {idle, 1},
      {push_stone, 2},
      {clear_way, 2},
      {hunt, prey},
      {release_fly, prey / 2},
      {feed_magic_wall, has_magic ? 6 : 0},
      {tend_amoeba, is_short && census->amoeba > 0 ? 2 : 0},
  };
  int total = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
    total += kinds[i].share;
  int kind = 0;
  for (int lot = pick(&errand, total); lot >= kinds[kind].share; kind++)
    lot -= kinds[kind].share;
  kinds[kind].run(&errand);
}
