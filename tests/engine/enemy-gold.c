/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How PyRunner's enemies take, carry and give up gold. */
#include "support/pyrunner.h"

/* The first run in which an enemy has gold after @moves. */
static LwTestRun *start_carrying(const char *drawing, const char *moves) {
  for (guint32 seed = 1; seed <= 100; seed++) {
    g_autoptr(LwTestRun) run = lw_test_py_start("", drawing, seed);
    lw_test_play(run, moves);
    if (lw_test_py_count_carried(run) == 1)
      return g_steal_pointer(&run);
  }
  lw_test_fail(LW_HERE, "no enemy ever took the gold");
}

LW_TEST(one_in_four_picks_up_gold_that_it_passes) {
  int taken = 0;
  for (guint32 seed = 1; seed <= 800; seed++) {
    g_autoptr(LwTestRun) run = lw_test_py_start("",
                                                "!#@\n"
                                                "$##\n",
                                                seed);
    lw_test_play(run, ".");
    taken += lw_test_py_tile(run, 0, 1) == LW_LEV_EMPTY;
  }
  g_assert_cmpint(ABS(taken - 200), <=, 35);
}

LW_TEST(it_carries_one_piece_at_most_and_that_piece_still_counts) {
  g_autoptr(LwTestRun) run = start_carrying("!#@\n$##\n$\n$\n$\n$\n$\n$\n$\n$\n$\n", ".");
  lw_test_play(run, ".15");
  g_assert_cmpint(lw_test_py_enemy(run, 0).y, >, 10);
  for (int y = 2; y <= 10; y++)
    g_assert_cmpint(lw_test_py_tile(run, 0, y), ==, LW_LEV_GOLD);
  g_assert_cmpint(lw_test_counter(run, "gold_left"), ==, 10);
}

LW_TEST(a_stage_does_not_end_while_its_gold_is_carried) {
  g_autoptr(LwTestRun) run = start_carrying("!#@$0\n"
                                            "$####\n",
                                            ".");
  lw_test_play(run, "r2");
  lw_assert_shows(run, ".#..@\n");
}

LW_TEST(it_drops_gold_after_10_to_30_steps) {
  int fewest = G_MAXINT;
  int most = 0;
  for (guint32 seed = 1; seed <= 600; seed++) {
    g_autoptr(LwTestRun) run = lw_test_py_start("",
                                                "!\n"
                                                "$.....................................#@\n"
                                                "########################################\n",
                                                seed);
    lw_test_play(run, ".");
    int steps = 0;
    while (lw_test_py_count_carried(run) == 1 && run->status.ticks < 100) {
      LwPoint before = lw_test_py_enemy(run, 0);
      lw_test_play(run, ".");
      steps += !lw_point_equal(before, lw_test_py_enemy(run, 0));
    }
    if (steps == 0)
      continue;
    g_assert_cmpint(lw_test_py_tile(run, lw_test_py_enemy(run, 0).x, 1), ==, LW_LEV_GOLD);
    fewest = MIN(fewest, steps);
    most = MAX(most, steps);
  }
  g_assert_cmpint(fewest, ==, 10);
  g_assert_cmpint(most, ==, 30);
}

LW_TEST(it_drops_nothing_in_a_fall) {
  g_autofree char *text = lw_test_lev_text((LwPoint){0, 5}, "vertwrap on",
                                           "!.@\n"
                                           "$.#\n");
  g_autoptr(LwSource) source = lw_test_source(text);
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = 1});
  while (lw_test_py_count_carried(run) == 0 && run->status.ticks < 2000)
    lw_test_play(run, ".");
  for (int tick = 0; tick < 100; tick++) {
    lw_test_play(run, ".");
    g_assert_cmpint(lw_test_py_count_carried(run), ==, 1);
  }
}

LW_TEST(a_trapped_enemy_leaves_its_gold_above_the_hole) {
  g_autoptr(LwTestRun) run = start_carrying(".!\n"
                                            ".$\n"
                                            "@.\n"
                                            "##\n",
                                            "x");
  lw_test_play(run, ".3");
  lw_assert_shows(run, "..\n"
                       "..\n"
                       "@$\n"
                       "#!\n");
  lw_test_play(run, "r");
  g_assert_cmpint(run->status.score, ==, 75 + 250);
}

LW_TEST(a_dying_enemys_gold_goes_back_to_where_it_was) {
  g_autoptr(LwTestRun) run = start_carrying("!#@\n"
                                            "$##\n"
                                            ".\n"
                                            "^\n",
                                            ".");
  lw_test_play(run, ".");
  lw_assert_shows(run, ".\n"
                       ".\n"
                       "!\n"
                       "^\n");
  lw_test_play(run, ".2");
  lw_assert_shows(run, ".\n"
                       "$\n"
                       ".\n"
                       "^\n");
}
