/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How an enemy finds its way to the runner. */
#pragma once

#include "engine/games/pyrunner/rules/rules.h"

#define LW_PY_STAY LW_PY_N_DIRECTIONS
#define LW_PY_N_CHOICES (1 << LW_PY_N_DIRECTIONS)
#define LW_PY_N_GATE_SETTINGS 2
#define LW_PY_MAX_CHASES 4096

/* Where an enemy can get to from one cell. */
typedef struct {
  uint64_t ways_hash;
  int count;
  uint8_t first_step[LW_PY_CELLS];
  uint16_t reached[LW_PY_CELLS]; /* the nearest first */
} LwPyChase;

/* A search meets the same chases again and again. With a cache each is worked out once; play is the
 * same either way. A cache belongs to one thread and one world. */
struct LwPyChaseCache {
  uint16_t numbers[LW_PY_N_GATE_SETTINGS][LW_PY_CELLS][LW_PY_N_CHOICES]; /* of chases, from 1 */
  int count;
  LwPyChase chases[LW_PY_MAX_CHASES];
};

/* Makes @cache empty, without touching the megabytes that most searches never come to use. */
static inline void lw_py_chase_cache_init(LwPyChaseCache *cache) {
  memset(cache->numbers, 0, sizeof cache->numbers);
  cache->count = 0;
}

/* The first step of a shortest way to the runner or to the cell nearest him, or LW_PY_STAY.
 * @choices has a bit for each direction that the step may take. @cache may be NULL. */
int lw_py_chase(const LwPyWorld *world, LwPyState *state, int from, unsigned choices,
                LwPyChaseCache *cache);

/* In rows plus columns, whatever is in between. */
int lw_py_distance_between(const LwPyWorld *world, int from, int to);
