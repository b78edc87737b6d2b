/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The player that wins with the enemies on: `has_chance` and `survive` of the game table. */
#pragma once

#include "engine/play/game.h"
#include "engine/search/solver.h"

gboolean lw_py_has_enemies(const LwLevel *level);
void lw_py_survive(const LwLevel *level, gconstpointer fixed, LwSeededWin plain_win,
                   LwBudget *budget, LwSolution *solution);
