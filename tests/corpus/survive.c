/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Winning with the enemies on, in a fixed share of KGoldrunner's levels. */
#include "engine/analysis/standing.h"
#include "engine/games/pyrunner/pyrunner.h"
#include "support/files.h"
#include "support/levels.h"
#include "support/sample.h"

#define ONE_LEVEL_IN (12 * THINNING)
#define SOLVER_NODES 15000
#define PLAYER_NODES 400000
#define HELP_NODES 100000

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

LW_TEST(some_levels_that_have_no_win_without_enemies_are_won_with_their_help) {
  g_autoptr(GPtrArray) paths = lw_test_corpus("pyrunner/kgoldrunner", ".lev");
  if (!paths || THINNING > 1)
    return;

  int counts[LW_STANDING_UNWINNABLE + 1] = {0};
  for (guint i = 0; i < paths->len; i += ONE_LEVEL_IN / 2) {
    g_autoptr(LwSource) source = lw_test_load(paths->pdata[i]);
    g_autoptr(LwAnalysisRequest) request =
        lw_analysis_request_new(source, lw_test_level(source), (LwLevelHome){0});
    lw_analysis_request_search(request, source, LW_DEPTH_HELP,
                               (LwSearchOptions){.budget.nodes = HELP_NODES, .seed = 1});
    g_autoptr(LwAnalysis) analysis = lw_analyse(request);
    counts[lw_analysis_get_standing(analysis)]++;
  }

  g_test_message("%d need the enemies, %d have no win without them, %d are unwinnable",
                 counts[LW_STANDING_NEEDS_ENEMIES], counts[LW_STANDING_NO_PLAIN_WIN],
                 counts[LW_STANDING_UNWINNABLE]);
  g_assert_cmpint(counts[LW_STANDING_NEEDS_ENEMIES], >=, 3);
  g_assert_cmpint(counts[LW_STANDING_UNWINNABLE], <, counts[LW_STANDING_NO_PLAIN_WIN]);
}
