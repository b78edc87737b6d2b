/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The moves of the exploration. A tactic is a short script for something that a person would
 * try: fetch a diamond, push a rock, dig a shaft and drop a rock on a butterfly, feed a magic
 * wall, or just fidget. Its details are drawn at random, so that the same tactic goes
 * differently each time, and tactics that suit the cave are drawn more often.
 *
 * A tactic need not succeed. The walker plays it by the real rules and never leaves the player
 * dead, and the exploration judges wherever he ends up. */
#include "engine/games/boulderdash/solver/tactics.h"

#include <stdlib.h>

#define MAX_SHAFT 16
#define MAX_AMBUSH_TICKS 80

typedef bool (*Wanted)(int element);

typedef struct {
  LwWalker *walker;
  const LwCavePaths *paths;
  const LwCaveWorld *world;
} Tactic;

static int pick(const Tactic *tactic, int count) {
  return lw_walker_pick(tactic->walker, count);
}

/* Draws a number below @count, with small numbers far likelier than large ones. */
static int pick_low(const Tactic *tactic, int count) {
  return pick(tactic, 1 + pick(tactic, 1 + pick(tactic, count)));
}

static int pick_side(const Tactic *tactic) {
  return pick(tactic, 2) ? LW_BD_LEFT : LW_BD_RIGHT;
}

static int element_at(const Tactic *tactic, int cell) {
  return tactic->walker->state->cells[cell];
}

static int beside(const Tactic *tactic, int cell, int direction) {
  return lw_cave_neighbours(tactic->world)[cell].to[direction];
}

static bool is_walkable(int element) {
  return element <= LW_BD_DIRT || element == LW_BD_DIAMOND || lw_cave_is_fly(element) ||
         element == LW_BD_PLAYER;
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

/* Returns the nearest @wanted cell after skipping @skip of them, or the furthest if there are
 * too few, or -1 if there is none. */
static inline int find_near(const Tactic *tactic, Wanted wanted, int skip) {
  int found = -1;
  for (int i = 0; i < tactic->paths->count && skip >= 0; i++)
    if (wanted(element_at(tactic, tactic->paths->order[i]))) {
      found = tactic->paths->order[i];
      skip--;
    }
  return found;
}

/* Returns a @wanted cell at random, whether or not a path leads there, or -1 if there is none. */
static inline int find_any(const Tactic *tactic, Wanted wanted) {
  int found = -1;
  for (int cell = 0, count = 0; cell < tactic->world->n_cells; cell++)
    if (wanted(element_at(tactic, cell)) && pick(tactic, ++count) == 0)
      found = cell;
  return found;
}

static gboolean go(const Tactic *tactic, int cell, int short_by) {
  return cell >= 0 && lw_cave_paths_reach(tactic->paths, cell) &&
         lw_walker_go(tactic->walker, tactic->paths, cell, short_by);
}

static void dig(const Tactic *tactic, int direction, int steps) {
  while (steps > 0 && lw_walker_step(tactic->walker, direction))
    steps--;
}

static void fidget(const Tactic *tactic) {
  for (int moves = 1 + pick(tactic, 5); moves > 0; moves--) {
    int direction = pick(tactic, LW_BD_N_DIRECTIONS);
    int kind = pick(tactic, 6);
    if (kind == 0)
      lw_walker_wait(tactic->walker, 1 + pick(tactic, 3));
    else if (kind == 1)
      lw_walker_play(tactic->walker, LW_BD_GRAB + direction);
    else
      dig(tactic, direction, 1 + pick_low(tactic, 6));
  }
}

static int find_goal(const Tactic *tactic, int skip) {
  return tactic->walker->state->gate_open ? find_near(tactic, is_exit, skip)
                                          : find_near(tactic, lw_cave_is_treasure, skip);
}

static void fetch(const Tactic *tactic) {
  int goal = find_goal(tactic, pick_low(tactic, 16));
  gboolean grabs = pick(tactic, 3) == 0;
  if (!go(tactic, goal, grabs))
    fidget(tactic);
  else if (grabs)
    lw_walker_play(tactic->walker, LW_BD_GRAB + tactic->paths->ends[goal].direction);
}

static void wander(const Tactic *tactic) {
  const LwCavePaths *paths = tactic->paths;
  go(tactic,
     paths
         ->order[pick(tactic, 3) ? pick_low(tactic, paths->n_clear) : pick(tactic, paths->n_clear)],
     0);
}

static void idle(const Tactic *tactic) {
  lw_walker_linger(tactic->walker, 1 + pick_low(tactic, 120));
}

static void push_stone(const Tactic *tactic) {
  int stone = find_near(tactic, is_loose, pick_low(tactic, 40));
  int side = pick_side(tactic);
  if (stone < 0 || !go(tactic, beside(tactic, stone, side), 0))
    return;
  dig(tactic, (side + 2) % LW_BD_N_DIRECTIONS, 1 + pick_low(tactic, 12));
}

/* Digs round a stone near the first obstacle on the way to a goal, so that it may fall or roll. */
static void clear_way(const Tactic *tactic) {
  const LwCavePaths *paths = tactic->paths;
  int cell =
      pick(tactic, 4) ? find_goal(tactic, pick_low(tactic, 16)) : find_near(tactic, is_exit, 0);
  if (cell < 0)
    return;

  while (paths->ends[cell].obstacles > 0)
    cell = beside(tactic, cell, (paths->ends[cell].direction + 2) % LW_BD_N_DIRECTIONS);
  for (int steps = pick(tactic, 4); steps > 0; steps--) {
    int next = beside(tactic, cell, pick(tactic, LW_BD_N_DIRECTIONS));
    cell = lw_cave_paths_reach(paths, next) && paths->ends[next].obstacles == 0 ? next : cell;
  }

  go(tactic, cell, 0);
  fidget(tactic);
}

/* Returns one of the stones that are best placed to fall on @target, or -1. */
static int find_stone_over(const Tactic *tactic, int target) {
  LwPoint aim = lw_cave_point(tactic->world, target);
  int best = -1;
  int least = G_MAXINT;
  for (int i = 0; i < tactic->paths->n_clear; i++) {
    int under = tactic->paths->order[i];
    int stone = beside(tactic, under, LW_BD_UP);
    if (!is_loose(element_at(tactic, stone)) && element_at(tactic, stone) != LW_BD_DIAMOND)
      continue;

    LwPoint point = lw_cave_point(tactic->world, stone);
    int miss = 3 * abs(point.x - aim.x) + abs(point.y - aim.y) / 2 + (point.y >= aim.y ? 10 : 0) +
               pick(tactic, 16);
    if (miss < least) {
      least = miss;
      best = stone;
    }
  }
  return best;
}

static gboolean fly_is_below(const Tactic *tactic, int depth, int reach) {
  int cell = tactic->walker->state->player;
  for (int i = 0; i < depth; i++) {
    cell = beside(tactic, cell, LW_BD_DOWN);
    for (int step = 0, left = cell, right = cell; step <= reach; step++) {
      if (lw_cave_is_fly(element_at(tactic, left)) || lw_cave_is_fly(element_at(tactic, right)))
        return TRUE;
      left = beside(tactic, left, LW_BD_LEFT);
      right = beside(tactic, right, LW_BD_RIGHT);
    }
  }
  return FALSE;
}

/* Digs a shaft up to a stone, holds the stone until its moment has come, and steps aside. */
static void drop_on(const Tactic *tactic, int target) {
  int stone = target < 0 ? -1 : find_stone_over(tactic, target);
  if (stone < 0)
    return;

  gboolean ambush = lw_cave_is_fly(element_at(tactic, target));
  int rows = lw_cave_point(tactic->world, target).y - lw_cave_point(tactic->world, stone).y;
  int wanted =
      pick(tactic, 2) && rows > 0 ? rows - pick(tactic, 2) : 1 + pick_low(tactic, MAX_SHAFT);
  int foot = beside(tactic, stone, LW_BD_DOWN);
  int depth = 1;
  for (; depth < wanted && is_walkable(element_at(tactic, beside(tactic, foot, LW_BD_DOWN)));
       depth++)
    foot = beside(tactic, foot, LW_BD_DOWN);

  if (!go(tactic, foot, 0))
    return;
  dig(tactic, LW_BD_UP, depth - 1);

  int reach = pick(tactic, 3);
  int sight = 2 + pick(tactic, depth + 6);
  for (int left = ambush ? pick(tactic, MAX_AMBUSH_TICKS) : 0; left > 0; left--)
    if (fly_is_below(tactic, sight, reach) || !lw_walker_wait(tactic->walker, 1))
      break;

  dig(tactic, pick_side(tactic), 1 + pick(tactic, 2));
  lw_walker_linger(tactic->walker, depth + 2 + pick(tactic, 4));
}

static int find_prey(const Tactic *tactic) {
  int butterfly =
      pick(tactic, 4) ? find_near(tactic, lw_cave_is_butterfly, pick_low(tactic, 12)) : -1;
  return butterfly >= 0 ? butterfly : find_near(tactic, lw_cave_is_fly, pick_low(tactic, 12));
}

static void hunt(const Tactic *tactic) {
  drop_on(tactic, find_prey(tactic));
}

/* Digs up to a fly, and runs. */
static void release_fly(const Tactic *tactic) {
  go(tactic, find_prey(tactic), 1 + pick(tactic, 4));
  fidget(tactic);
  lw_walker_linger(tactic->walker, pick(tactic, 40));
}

static void feed_magic_wall(const Tactic *tactic) {
  int wall = find_any(tactic, is_magic_wall);
  if (wall < 0 || pick(tactic, 3)) {
    drop_on(tactic, wall);
    return;
  }

  int cell = beside(tactic, wall, pick(tactic, 4) ? LW_BD_DOWN : LW_BD_UP);
  if (go(tactic, pick(tactic, 3) ? cell : beside(tactic, cell, LW_BD_DOWN), 0))
    dig(tactic, pick_side(tactic), pick(tactic, 8));
}

static void tend_amoeba(const Tactic *tactic) {
  int amoeba = find_near(tactic, is_amoeba, pick_low(tactic, 20));
  if (pick(tactic, 2))
    drop_on(tactic, amoeba);
  else if (go(tactic, amoeba, 1))
    wander(tactic);
}

void lw_cave_play_greedy_tactic(LwWalker *walker, const LwCavePaths *paths) {
  Tactic tactic = {walker, paths, paths->world};
  go(&tactic, find_goal(&tactic, 0), 0);
}

void lw_cave_play_random_tactic(LwWalker *walker, const LwCavePaths *paths,
                                const LwCaveCounts *counts) {
  Tactic tactic = {walker, paths, paths->world};
  const LwCaveState *state = walker->state;
  gboolean is_short = counts->diamonds < lw_cave_still_needed(state);
  gboolean has_magic = is_short && state->magic != LW_MAGIC_EXPIRED &&
                       memchr(state->cells, LW_BD_MAGIC_WALL, paths->world->n_cells);
  int prey = is_short && counts->butterflies > 0 ? 6 : MIN(counts->flies, 1);
  const struct {
    void (*run)(const Tactic *tactic);
    int share;
  } kinds[] = {
      {fetch, counts->diamonds > 0 || state->gate_open ? 6 : 0},
      {wander, 3},
      {fidget, 3},
      {idle, 1},
      {push_stone, 2},
      {clear_way, 2},
      {hunt, prey},
      {release_fly, prey / 2},
      {feed_magic_wall, has_magic ? 6 : 0},
      {tend_amoeba, is_short && counts->amoeba > 0 ? 2 : 0},
  };

  int total = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
    total += kinds[i].share;

  int kind = 0;
  for (int lot = pick(&tactic, total); lot >= kinds[kind].share; kind++)
    lot -= kinds[kind].share;
  kinds[kind].run(&tactic);
}
