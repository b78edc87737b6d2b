/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A player who does as he is told in the real engine, and takes back the moves that kill him. */
#pragma once

#include "engine/games/boulderdash/solver/pathfinding.h"
#include "engine/games/boulderdash/solver/search.h"
#include "engine/play/random.h"

#define LW_WALKER_MEMORY 32

typedef struct {
  LwCaveSearch *search;
  LwRandom random;
  LwCaveState *state; /* now, and always alive */
  GByteArray *inputs; /* since he set out */
  guint oldest;       /* the fewest inputs that he can go back to */
  LwCaveState *states[LW_WALKER_MEMORY];
  GByteArray *way;
} LwWalker;

void lw_walker_init(LwWalker *walker, LwCaveSearch *search, LwRandom random);
void lw_walker_clear(LwWalker *walker);
void lw_walker_set_out(LwWalker *walker, const LwCaveState *from);

/* Undoes @count inputs, or as many as he remembers. */
void lw_walker_take_back(LwWalker *walker, guint count);

/* This and the functions below return FALSE if the player could not do all of it, or has won. */
gboolean lw_walker_play(LwWalker *walker, LwInput input);
gboolean lw_walker_wait(LwWalker *walker, int ticks);
/* Moves the player one cell, pushing a rock for as long as that takes. */
gboolean lw_walker_step(LwWalker *walker, int direction);
/* Follows the path to @cell, and stops @short_by steps before it. The player pauses where that
 * gets him past a danger. */
gboolean lw_walker_go(LwWalker *walker, const LwCavePaths *paths, int cell, int short_by);
/* Keeps the player alive for @ticks, moving him only when he has to. */
gboolean lw_walker_linger(LwWalker *walker, int ticks);

/* Draws a number from 0 to @count - 1. */
static inline int lw_walker_pick(LwWalker *walker, int count) {
  return lw_random_below(&walker->random, count);
}

static inline int lw_walker_beside(const LwWalker *walker, int cell, int direction) {
  return lw_cave_neighbours(walker->search->world)[cell].to[direction];
}
