/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of a kind of file whose levels can be proved winnable or not. A solver only proposes:
 * engine/analysis plays whatever it calls a win through the rules before anyone is told. */
#pragma once

#include "engine/play/game.h"
#include "engine/search/solution.h"

struct LwSolver {
  /* Looks for a win in @world, which has the plain rules, or for a refutation that there is none.
   * It must be safe on any thread, and end soon after @budget does. */
  void (*solve)(const LwLevel *level, gconstpointer world, LwBudget *budget, LwSolution *solution);
  /* Optional: whether the real rules leave anything in @level to chance, and if so a search for a
   * win in a @world that has them. If it fails, its inputs lead to where it came to grief. */
  gboolean (*has_chance)(const LwLevel *level);
  void (*survive)(const LwLevel *level, gconstpointer world, const GByteArray *plain_win,
                  LwBudget *budget, LwSolution *solution);
  const char *plain_title;  /* ends a sentence: "without enemies" */
  const char *chance_title; /* starts one: "With the enemies on" */
  /* Optional: fills in @survey, without searching. */
  void (*survey)(const LwLevel *level, LwSurvey *survey);
  gboolean surveys_one_ways;
};
