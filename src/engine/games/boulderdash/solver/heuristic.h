/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How promising a position looks. It only steers the search, and proves nothing. */
#pragma once

#include "engine/games/boulderdash/solver/enclosure.h"
#include "engine/games/boulderdash/solver/haulage.h"

typedef struct {
  int diamonds; /* in the grid, and those that blasts are about to leave */
  int flies;
  int butterflies;
  int amoeba;
  int tnt;
  int magic_walls;
} LwCaveCounts;

LwCaveCounts lw_cave_count_elements(const LwCaveWorld *world, const LwCaveState *state);

/* Whether @element is a diamond, or a blast that is about to leave one. */
static inline bool lw_cave_is_treasure(int element) {
  return lw_cave_is_diamond(element) | (element >= LW_BD_DIAMOND_BLAST);
}

static inline int lw_cave_still_needed(const LwCaveState *state) {
  const int plenty = 1000000; /* so that no handicap overflows */
  return state->gate_open ? 0 : CLAMP(state->required - state->diamonds, 0, plenty);
}

static inline LwCavePathKind lw_cave_path_kind(const LwCaveCounts *counts) {
  return counts->flies + counts->tnt > 0 ? LW_CAVE_PATHS_BLASTING : LW_CAVE_PATHS_WALKING;
}

/* Returns the mechanics that could still make diamonds in @state. */
LwMechanicSet lw_cave_find_sources(const LwCaveState *state, const LwCaveCounts *counts);

typedef struct {
  int spare_diamonds;   /* to keep in reach, beyond those that are needed */
  int obstacle_to_exit; /* in ticks */
  int burial;           /* the obstacles behind which a diamond is taken to be half lost */
} LwCaution;

/* One way of judging positions, with the room to do it in. */
typedef struct {
  LwCaveSearch *search;
  LwCaution caution;
  LwMechanicSet shunned; /* sources of diamonds that are not counted on */
  gboolean can_lure;     /* the cave starts with butterflies and amoeba */
  guint8 *scratch;       /* a byte for each cell */
  LwCavePaths paths;
  LwCaveHaulage haulage;
  LwCaveEnclosure enclosure;
} LwCaveJudge;

void lw_cave_judge_init(LwCaveJudge *judge, LwCaveSearch *search, LwCaution caution);
void lw_cave_judge_clear(LwCaveJudge *judge);

typedef struct {
  int handicap;         /* what is wrong, in the ticks that it would be worth spending to mend it */
  gboolean is_hopeless; /* there seem to be too few diamonds left to find or make */
} LwCaveOutlook;

LwCaveOutlook lw_cave_judge(LwCaveJudge *judge, const LwCaveState *state,
                            const LwCaveCounts *counts);
