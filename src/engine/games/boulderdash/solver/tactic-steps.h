/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The small steps that tactics are written in. Only for the files that hold tactics. */
#pragma once

#include "engine/games/boulderdash/solver/tactics.h"

#define MAX_SHAFT 12

typedef bool (*Wanted)(int element);

static inline int pick(const LwTactic *tactic, int count) {
  return lw_walker_pick(tactic->walker, count);
}

/* Draws a number below @count, with small numbers far likelier than large ones. */
static inline int pick_low(const LwTactic *tactic, int count) {
  return pick(tactic, 1 + pick(tactic, 1 + pick(tactic, count)));
}

static inline int pick_side(const LwTactic *tactic) {
  return pick(tactic, 2) ? LW_BD_LEFT : LW_BD_RIGHT;
}

static inline int element_at(const LwTactic *tactic, int cell) {
  return tactic->walker->state->cells[cell];
}

static inline int beside(const LwTactic *tactic, int cell, int direction) {
  return lw_cave_neighbours(tactic->world)[cell].to[direction];
}

static inline bool is_loose(int element) {
  return element == LW_BD_ROCK || element == LW_BD_TNT || element == LW_BD_MONOLITH;
}

/* Returns the nearest @wanted cell after skipping @skip of them, or the furthest if there are
 * too few, or -1 if there is none. */
static inline int find_near(const LwTactic *tactic, Wanted wanted, int skip) {
  int found = -1;
  for (int i = 0; i < tactic->paths->count && skip >= 0; i++)
    if (wanted(element_at(tactic, tactic->paths->order[i]))) {
      found = tactic->paths->order[i];
      skip--;
    }
  return found;
}

/* Returns a @wanted cell at random, whether or not a path leads there, or -1 if there is none. */
static inline int find_any(const LwTactic *tactic, Wanted wanted) {
  int found = -1;
  for (int cell = 0, count = 0; cell < tactic->world->n_cells; cell++)
    if (wanted(element_at(tactic, cell)) && pick(tactic, ++count) == 0)
      found = cell;
  return found;
}

static inline gboolean go(const LwTactic *tactic, int cell, int short_by) {
  return cell >= 0 && lw_cave_paths_reach(tactic->paths, cell) &&
         lw_walker_go(tactic->walker, tactic->paths, cell, short_by);
}

static inline void dig(const LwTactic *tactic, int direction, int steps) {
  while (steps > 0 && lw_walker_step(tactic->walker, direction))
    steps--;
}

static inline void fidget(const LwTactic *tactic) {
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

static inline bool is_walkable(int element) {
  return element <= LW_BD_DIRT || element == LW_BD_DIAMOND || lw_cave_is_fly(element) ||
         element == LW_BD_PLAYER;
}

static inline void step_aside(const LwTactic *tactic, int steps) {
  int side = pick_side(tactic);
  if (!lw_walker_step(tactic->walker, side)) {
    side = lw_cave_opposite(side);
    steps++;
  }
  dig(tactic, side, steps - 1);
}

/* Goes to @cell from wherever the tactic has taken the player so far. */
static inline gboolean go_on(const LwTactic *tactic, int cell) {
  const LwCaveState *state = tactic->walker->state;
  LwCavePaths *paths = &tactic->judge->paths;
  if (lw_cave_is_wall(state->cells[cell]) || state->outcome != LW_OUTCOME_PLAYING)
    return FALSE;

  LwCavePathKind kind = pick(tactic, 3) ? LW_CAVE_PATHS_CAREFUL : LW_CAVE_PATHS_WALKING;
  lw_cave_paths_find(
      paths, (LwCavePathRequest){state->cells, state->player, kind, pick(tactic, 8), &cell});
  return lw_cave_paths_reach(paths, cell) && lw_walker_go(tactic->walker, paths, cell, 0);
}
