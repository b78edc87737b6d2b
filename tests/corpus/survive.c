/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The player with the enemies on, in a fixed share of KGoldrunner's levels. */
#include "engine/analysis/solving.h"
#include "engine/games/pyrunner/pyrunner.h"
#include "support/files.h"
#include "support/levels.h"
#include "support/sample.h"

#define ONE_LEVEL_IN (12 * THINNING)
#define SOLVER_NODES 15000
#define PLAYER_NODES 400000

LW_TEST(most_levels_that_are_won_without_enemies_are_won_with_them) {
  g_autoptr(GPtrArray) paths = lw_test_corpus("pyrunner/kgoldrunner", ".lev");
  if (!paths)
    return;
  int tried = 0;
  int won_once = 0;
  int won_always = 0;
  for (guint i = 0; i < paths->len; i += ONE_LEVEL_IN) {
    g_autoptr(LwSource) source = lw_test_load(paths->pdata[i]);
    const LwLevel *level = lw_test_level(source);
    g_autoptr(LwSolution) plain =
        lw_solve(&lw_lev_file_kind, level, 1, (LwBudget){.nodes = SOLVER_NODES});
    if (plain->verdict != LW_VERDICT_WINNABLE)
      continue;
    g_autoptr(LwReliability) reliability =
        lw_try_seeds(&lw_lev_file_kind, level, plain->inputs, 1, (LwBudget){.nodes = PLAYER_NODES});
    if (!reliability)
      continue;
    g_test_message("%s: %d", (char *)paths->pdata[i], reliability->won);
    tried++;
    won_once += reliability->won > 0;
    won_always += reliability->won == reliability->tried;
  }
  g_assert_cmpint(won_once, >, 0);
  /* Shares of a handful of levels say nothing. */
  if (THINNING > 1)
    return;
  g_assert_cmpint(tried, >=, 12);
  g_assert_cmpint(100 * won_once / tried, >=, 80);
  g_assert_cmpint(100 * won_always / tried, >=, 70);
}
