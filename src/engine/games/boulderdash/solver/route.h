/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An earlier game as a plan that can be left and rejoined. It says what the player did and where,
 * so it still holds after a detour, or when pushes take longer. */
#pragma once

#include "engine/games/boulderdash/solver/walker.h"

typedef struct {
  int tick;
  int cell;   /* where the player was */
  int target; /* the cell that he moved to or grabbed at */
  LwInput input;
  guint8 took; /* LwElement: the dirt or the diamond that this cleared away, or LW_BD_EMPTY */
} LwCaveMove;

struct LwCaveRoute {
  int count;
  LwCaveMove moves[];
};

/* Returns the route that @inputs take in the world of @search, as far as they keep the player
 * alive. Pushes that failed are left out. Free it with g_free(). */
LwCaveRoute *lw_cave_route_new(LwCaveSearch *search, const GByteArray *inputs);

/* Counts the dirt and the diamonds that the route clears away and @state still has. */
int lw_cave_route_count_undone(const LwCaveRoute *route, const LwCaveState *state);

/* Returns the index of a move near the player that the route has and his game still lacks, after
 * passing over @skip such moves, or -1. @paths start at the player. */
int lw_cave_route_find_undone(const LwCaveRoute *route, const LwWalker *walker,
                              const LwCavePaths *paths, int skip);

/* Makes at least @count moves from @first on, for which the player is in place, unless something
 * stops him. */
void lw_cave_route_follow(const LwCaveRoute *route, LwWalker *walker, int first, int count);
