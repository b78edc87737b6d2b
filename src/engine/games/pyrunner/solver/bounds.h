/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Refutations of a level, or of a game in progress, that follow from runner-reach.h alone. */
#pragma once

#include "engine/games/pyrunner/solver/runner-reach.h"

typedef enum {
  LW_PY_NOT_REFUTED,
  LW_PY_NO_EXIT,
  LW_PY_UNREACHABLE_GOLD,
  LW_PY_UNREACHABLE_EXIT,
  LW_PY_EXCLUSIVE_GOLD,
  LW_PY_DEAD_END_GOLD,
  LW_PY_EXHAUSTED_SEARCH,
} LwPyRefutationKind;

/* A proven reason why there is no win. */
typedef struct {
  LwPyRefutationKind kind;
  int stage;
  gboolean behind_gate; /* The cells would be in reach if the gates could be turned. */
  LwPyCells cells;
} LwPyRefutation;

/* For each stage, the gold that might be taken last without losing the level. */
typedef struct {
  LwPyCells gold[LW_PY_MAX_STAGES];
} LwPyFinishers;

/* Each gives LW_PY_NOT_REFUTED if it finds none. The first two cost next to nothing. */
LwPyRefutation lw_py_find_unreachable_gold(const LwPyReach *reach, int stage);
LwPyRefutation lw_py_find_unreachable_exit(const LwPyReach *reach);
/* Tries every refutation in this file. @finishers is complete only if none is found. */
LwPyRefutation lw_py_find_refutation(const LwPyReach *reach, LwPyFinishers *finishers);

/* Whether a runner who can do no more than @spread, with @gold left in @stage, has lost. */
gboolean lw_py_is_lost(const LwPyReach *reach, const LwPyFinishers *finishers, int stage,
                       const LwPyCells *gold, const LwPySpread *spread);
