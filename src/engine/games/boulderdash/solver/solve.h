/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Looking for a win in a cave, or for a refutation that there is none. */
#pragma once

#include "engine/games/boulderdash/rules/automaton.h"
#include "engine/search/solution.h"

/* The verdict is unwinnable only if @may_refute, which says that every seed builds the same
 * cave. */
void lw_cave_solve(const LwCaveWorld *world, gboolean may_refute, LwBudget *budget,
                   LwSolution *solution);
