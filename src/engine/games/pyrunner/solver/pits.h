/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gold that lies where the runner cannot get out unless he has dug a way beforehand. */
#pragma once

#include "engine/games/pyrunner/solver/tree.h"

#define LW_PY_MAX_PITS 8

typedef struct {
  int count;
  struct {
    int stage;
    int piece;
    LwPyCells rim; /* the cells next to those that he can get to from the piece */
  } pits[LW_PY_MAX_PITS];
} LwPyPits;

void lw_py_find_pits(const LwPyReach *reach, LwPyPits *pits);

/* Whether the holes of @position lead from a pit whose gold is still there back to the runner. */
gboolean lw_py_opens_a_pit(const LwPyReach *reach, const LwPyPits *pits,
                           const LwPyPosition *position);
