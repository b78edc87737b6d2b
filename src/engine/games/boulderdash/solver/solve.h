/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Looking for a win in a cave, or for a refutation that there is none. */
#pragma once

#include "engine/games/boulderdash/rules/automaton.h"
#include "engine/search/solution.h"

/* Only if it @may_refute does it ever conclude that no seed can be won. */
void lw_cave_solve(const LwCaveWorld *world, gboolean may_refute, LwBudget *budget,
                   LwSolution *solution);
