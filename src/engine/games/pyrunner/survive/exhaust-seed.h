/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tries every input on every tick of one seed's game, with the enemies on. */
#pragma once

#include "engine/games/pyrunner/world/world.h"
#include "engine/search/solution.h"

/* Unwinnable means that the runner dies in every game with the seed of @world. Unknown means that
 * @budget ran out, or that more than @most_games were alive at once. */
LwVerdict lw_py_exhaust_seed(const LwPyWorld *world, guint most_games, LwBudget *budget);
