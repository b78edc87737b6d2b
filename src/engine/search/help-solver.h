/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of a kind of file whose enemies can make a level winnable. Its solver's `has_chance`
 * says whether a level has any. Each @world here has the real rules. */
#pragma once

#include "engine/play/game.h"
#include "engine/search/solution.h"

struct LwHelpSolver {
  /* Concludes that @solution is unwinnable if no seed has a win, and else leaves it alone. It does
   * not search. @plain is what the solver found under the plain rules. */
  void (*refute)(const LwLevel *level, gconstpointer world, const LwSolution *plain,
                 LwSolution *solution);
  /* Looks for a win with the seed of @world or a later one, and returns which. */
  guint32 (*search)(gconstpointer world, LwBudget *budget, LwSolution *solution);
  /* The rules of the checks that leave the enemies out, which a win with them overrules. */
  const char *const *plain_rules; /* It ends with NULL. */
};
