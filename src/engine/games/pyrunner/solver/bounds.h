/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What follows from reach.h alone: proofs that a level, or a game in progress, cannot be won. */
#pragma once

#include "engine/games/pyrunner/solver/reach.h"

typedef enum {
  LW_PY_NO_OBSTACLE,
  LW_PY_NO_EXIT,
  LW_PY_UNREACHABLE_GOLD,
  LW_PY_UNREACHABLE_EXIT,
  LW_PY_EXCLUSIVE_GOLD,
  LW_PY_DEAD_END_GOLD,
  LW_PY_EXHAUSTED_SEARCH,
} LwPyObstacleKind;

/* A proven reason why there is no win. */
typedef struct {
  LwPyObstacleKind kind;
  int stage;
  gboolean behind_gate; /* it would be in reach if the gates could be turned */
  LwPyCells cells;
} LwPyObstacle;

/* For each stage, the gold that might be taken last without losing the level. */
typedef struct {
  LwPyCells gold[LW_PY_MAX_STAGES];
} LwPyFinishers;

/* Each gives LW_PY_NO_OBSTACLE if it finds none. The first two cost next to nothing. */
LwPyObstacle lw_py_find_unreachable_gold(const LwPyReach *reach, int stage);
LwPyObstacle lw_py_find_unreachable_exit(const LwPyReach *reach);
/* Tries all that this file knows. @finishers is complete only if there is no obstacle. */
LwPyObstacle lw_py_find_obstacle(const LwPyReach *reach, LwPyFinishers *finishers);

/* Whether a runner who can do no more than @spread, with @gold left in @stage, has lost. */
gboolean lw_py_is_lost(const LwPyReach *reach, const LwPyFinishers *finishers, int stage,
                       const LwPyCells *gold, const LwPySpread *spread);
