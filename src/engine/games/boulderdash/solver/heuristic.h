/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How promising a position looks. It only steers the search, and proves nothing. */
#pragma once

#include "engine/games/boulderdash/solver/pathfinding.h"

typedef struct {
  int diamonds; /* in the grid, and those that blasts are about to leave */
  int flies;
  int butterflies;
  int amoeba;
  int tnt;
} LwCaveCounts;

LwCaveCounts lw_cave_count_elements(const LwCaveWorld *world, const LwCaveState *state);

/* Whether @element is a diamond, or a blast that is about to leave one. */
static inline bool lw_cave_is_treasure(int element) {
  return lw_cave_is_diamond(element) | (element >= LW_BD_DIAMOND_BLAST);
}

static inline int lw_cave_still_needed(const LwCaveState *state) {
  const int plenty = 1000000; /* so that no handicap overflows */
  return state->gate_open ? 0 : MIN(state->required - state->diamonds, plenty);
}

static inline LwCavePathKind lw_cave_path_kind(const LwCaveCounts *counts) {
  return counts->flies + counts->tnt > 0 ? LW_CAVE_PATHS_BLASTING : LW_CAVE_PATHS_WALKING;
}

typedef struct {
  int spare_diamonds;   /* to keep in reach, beyond those that are needed */
  int obstacle_to_exit; /* in ticks */
} LwCaution;

/* Returns what is wrong with @state, in the ticks that it would be worth spending to put it
 * right. It overwrites @paths. */
int lw_cave_handicap(const LwCaveState *state, const LwCaveCounts *counts, LwCaution caution,
                     LwCavePaths *paths);
