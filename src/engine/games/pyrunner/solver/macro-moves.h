/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The moves that the best-first search thinks in: a step and the fall after it, a row of holes and
 * the way in, a wait for a refill. */
#pragma once

#include "engine/games/pyrunner/solver/tree.h"

/* A runner who lingers in a hole stops waiting this long before it closes. */
#define LW_PY_TICKS_TO_GET_OUT 12

/* The kinds of macro move, from the plainest to the most far-fetched. */
typedef enum {
  LW_PY_STEPS,
  LW_PY_ONE_HOLE,    /* dig, then step in or climb down beside it */
  LW_PY_SHORT_ROWS,  /* the same after backing away from a few holes in a row */
  LW_PY_REFILLS,     /* wait until holes have closed */
  LW_PY_LONG_ROWS,   /* as wide as a shaft can be before its top closes */
  LW_PY_SPARE_HOLES, /* dig and stay, to have a way out later */
  LW_PY_LINGERING,   /* wait in a hole, so that those dug from it outlast it */
  LW_PY_LATE_STARTS, /* wait until a hole is about to close */
  LW_PY_N_MACRO_MOVES,
} LwPyMacroMove;

/* Receives the position after a macro move, as the tree's draft. Holes that the runner has gone
 * into, and their neighbours, are marked as used. */
typedef void (*LwPyArrival)(gpointer data, LwPyPosition *draft, gboolean wins);

/* Plays each macro move of @kind from @position, and calls @arrive for those that the runner
 * survives. */
void lw_py_try_macro_moves(LwPyTree *tree, const LwPyPosition *position, LwPyMacroMove kind,
                           LwPyArrival arrive, gpointer data);
