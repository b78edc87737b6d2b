/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How an enemy finds its way to the runner. */
#pragma once

#include "engine/games/pyrunner/rules.h"

#define LW_PY_STAY LW_PY_N_DIRECTIONS

/* The first step of a shortest way to the runner or to the cell nearest him, or LW_PY_STAY.
 * @choices has a bit for each direction that the step may take. */
int lw_py_chase(const LwPyWorld *world, LwPyState *state, int from, guint choices);

/* In rows plus columns, whatever is in between. */
int lw_py_distance_between(const LwPyWorld *world, int from, int to);

/* A search meets the same chases again and again. With a memo in its own copy of the world, each is
 * worked out once; play is the same either way. A memo belongs to one thread. */
LwPyChaseMemo *lw_py_chase_memo_new(void);
void lw_py_chase_memo_free(LwPyChaseMemo *memo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPyChaseMemo, lw_py_chase_memo_free)
