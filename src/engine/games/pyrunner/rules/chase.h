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

/* A search meets the same chases again and again. With a memo each is worked out once; play is the
 * same either way. A memo belongs to one thread and one world. */
struct LwPyChaseMemo {
  uint16_t numbers[LW_PY_N_GATE_SETTINGS][LW_PY_CELLS][LW_PY_N_CHOICES]; /* of chases, from 1 */
  int count;
  LwPyChase chases[LW_PY_MAX_CHASES];
};

/* Makes @memo empty, without touching the megabytes that most searches never come to use. */
static inline void lw_py_chase_memo_init(LwPyChaseMemo *memo) {
  memset(memo->numbers, 0, sizeof memo->numbers);
  memo->count = 0;
}

/* The first step of a shortest way to the runner or to the cell nearest him, or LW_PY_STAY.
 * @choices has a bit for each direction that the step may take. @memo may be NULL. */
int lw_py_chase(const LwPyWorld *world, LwPyState *state, int from, unsigned choices,
                LwPyChaseMemo *memo);

/* In rows plus columns, whatever is in between. */
int lw_py_distance_between(const LwPyWorld *world, int from, int to);
