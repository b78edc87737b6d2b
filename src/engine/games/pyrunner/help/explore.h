/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search for a win with the enemies' help. */
#pragma once

#include "engine/search/solution.h"

/* Looks for a win in @fixed, an LwPyWorld with its enemies, and returns the seed of that win. A
 * node is one tick of one game. Failure proves nothing, so it leaves @solution as it is. */
guint32 lw_py_explore(gconstpointer fixed, LwBudget *budget, LwSolution *solution);
