/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How far a game with enemies is from being won, as a guess for a search to steer by. The runner
 * heads for the route's next gold, or for "stray" gold that an enemy has dropped elsewhere. */
#pragma once

#include "engine/games/pyrunner/survive/route.h"

#define LW_PY_HOPELESS G_MAXINT

typedef struct LwPyHeuristic LwPyHeuristic;

/* @route must outlive it. */
LwPyHeuristic *lw_py_heuristic_new(const LwPyRoute *route);
void lw_py_heuristic_free(LwPyHeuristic *heuristic);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPyHeuristic, lw_py_heuristic_free)

/* Less is better, and 1 is about a tick. LW_PY_HOPELESS if no way back to the route is known. */
int lw_py_heuristic_cost(LwPyHeuristic *heuristic, const LwPyState *state);
