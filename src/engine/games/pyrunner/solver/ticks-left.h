/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A lower bound on the ticks that a win still takes from a position. */
#pragma once

#include "engine/games/pyrunner/solver/search.h"

/* This, or more, means that there is no win. */
#define LW_PY_NEVER 0x7fff

typedef struct LwPyTicksLeft LwPyTicksLeft;

/* It borrows @search, whose finishers must be known, and charges its work to that budget. */
LwPyTicksLeft *lw_py_ticks_left_new(const LwPySearch *search);
void lw_py_ticks_left_free(LwPyTicksLeft *bound);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPyTicksLeft, lw_py_ticks_left_free)

/* Call this before asking about the positions of another tree. */
void lw_py_ticks_left_use_tree(LwPyTicksLeft *bound, LwPyTree *tree);
guint lw_py_ticks_left(LwPyTicksLeft *bound, const LwPyPosition *position);
