/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's enemies. They choose at random now and then, so a rule is shown on many seeds. */
#include "support/pyrunner.h"

#define SEEDS 40

/* Whether the runner, standing still, is caught within @ticks. */
static gboolean is_caught(const char *drawing, guint32 seed, int ticks) {
  g_autoptr(LwTestRun) run = lw_test_py_start("", drawing, seed);
  while (run->status.outcome == LW_OUTCOME_PLAYING && run->status.ticks < ticks)
    lw_test_play(run, ".");
  return run->status.outcome == LW_OUTCOME_DIED;
}

static int count_catches(const char *drawing) {
  int count = 0;
  for (guint32 seed = 1; seed <= SEEDS; seed++)
    count += is_caught(drawing, seed, 100);
  return count;
}

LW_TEST(they_move_on_two_ticks_in_three) {
  g_autoptr(LwTestRun) run = lw_test_py_start("", "!.@", 1);
  for (int cycle = 1; cycle <= 5; cycle++) {
    lw_test_play(run, ".3");
    g_assert_cmpint(lw_test_py_enemy(run, 0).y, ==, 2 * cycle);
  }
}

LW_TEST(meeting_one_kills_whoever_moved) {
  lw_assert_plays("", "r",
                  "@!  .D\n"
                  "##  ##\n");
  lw_assert_plays("", ".",
                  "!  .\n"
                  "@  D\n"
                  "#  #\n");
}

LW_TEST(he_wins_before_the_enemies_move) {
  lw_assert_plays("", "r",
                  ".!  .!\n"
                  "@0  .V\n"
                  "##  ##\n");
}

LW_TEST(an_enemy_holds_whoever_is_above_it) {
  lw_assert_plays("", "r .3 r",
                  "@..  ..@\n"
                  "#!<  #!<\n"
                  "###  ###\n");
}

LW_TEST(they_use_ladders_bars_poles_and_gates) {
  g_assert_cmpint(count_catches(".---|#.\n"
                                "=#..|#.\n"
                                "=!#.|>@\n"
                                "#######\n"),
                  ==, SEEDS);
}

LW_TEST(they_cannot_dig_or_pass_a_gate_backwards) {
  g_assert_cmpint(count_catches(".!.#\n"
                                "####\n"
                                ".@.#\n"
                                "####\n"),
                  ==, 0);
  g_assert_cmpint(count_catches("@>.!#\n"
                                "#####\n"),
                  ==, 0);
}

LW_TEST(they_follow_when_the_gates_change) {
  g_autoptr(LwTestRun) run = lw_test_py_start("",
                                              "/@>.........!#\n"
                                              "##############\n",
                                              1);
  lw_test_play(run, ".3 l");
  while (run->status.outcome == LW_OUTCOME_PLAYING && run->status.ticks < 40)
    lw_test_play(run, ".");
  g_assert_cmpint(run->status.outcome, ==, LW_OUTCOME_DIED);
}

LW_TEST(they_do_not_work_switches) {
  lw_assert_plays("", ".3",
                  "!#@<  .#@<\n"
                  "/###  /###\n"
                  ".#..  !#..\n"
                  "##..  ##..\n");
}

LW_TEST(they_queue_and_never_share_a_cell) {
  lw_assert_plays("", ".9",
                  "!#@  .#@\n"
                  "!##  .##\n"
                  "!#.  !#.\n"
                  ".#.  !#.\n"
                  ".#.  !#.\n"
                  "##.  ##.\n");
}

/* Of 800 first steps between two ways, 700 are chosen, and half of the other 100 agree. */
static void assert_mostly_steps_left(const char *drawing) {
  int left = 0;
  for (guint32 seed = 1; seed <= 800; seed++) {
    g_autoptr(LwTestRun) run = lw_test_py_start("", drawing, seed);
    int x = lw_test_py_enemy(run, 0).x;
    lw_test_play(run, ".");
    left += lw_test_py_enemy(run, 0).x < x;
  }
  g_assert_cmpint(ABS(left - 750), <=, 20);
}

LW_TEST(they_take_the_shortest_way_seven_times_in_eight) {
  assert_mostly_steps_left("....@......\n"
                           "=#########=\n"
                           "=..!......=\n"
                           "###########\n");
}

LW_TEST(with_no_way_to_him_they_make_for_the_nearest_cell) {
  assert_mostly_steps_left("@#...!...#\n"
                           "##########\n");
}

LW_TEST(they_do_not_walk_into_spikes) {
  for (guint32 seed = 1; seed <= SEEDS; seed++) {
    g_autoptr(LwTestRun) run = lw_test_py_start("",
                                                "@^.!#\n"
                                                "#####\n",
                                                seed);
    lw_test_play(run, ".100");
    g_assert_cmpint(lw_test_py_count_living(run), ==, 1);
  }
}

LW_TEST(falling_into_spikes_kills_one_for_75_points) {
  g_autoptr(LwTestRun) run = lw_test_py_start("",
                                              "!#@\n"
                                              "^##\n",
                                              1);
  lw_test_play(run, ".");
  lw_assert_shows(run, ".#@\n"
                       "^##\n");
  g_assert_cmpint(run->status.score, ==, 75);
}

LW_TEST(a_hole_traps_one_for_25_ticks_and_75_points) {
  /* It falls in on tick 4, although there is nothing under the hole. */
  g_autoptr(LwTestRun) run = lw_test_py_start("",
                                              ".!.\n"
                                              "...\n"
                                              "@..\n"
                                              "###\n"
                                              "...\n",
                                              1);
  lw_test_play(run, "x .3");
  lw_assert_shows(run, "...\n"
                       "...\n"
                       "@..\n"
                       "#!#\n"
                       "...\n");
  g_assert_cmpint(run->status.score, ==, 75);
  lw_test_play(run, "r2 .22");
  lw_assert_shows(run, "...\n"
                       "...\n"
                       "..@\n"
                       "#!#\n"
                       "...\n");
  lw_test_play(run, "r");
  lw_assert_shows(run, "....\n"
                       "....\n"
                       "..!@\n"
                       "#o#.\n");
  g_assert_cmpint(run->status.score, ==, 75);
}

LW_TEST(they_walk_into_a_hole_that_lies_on_their_way) {
  for (guint32 seed = 1; seed <= SEEDS; seed++) {
    g_autoptr(LwTestRun) run = lw_test_py_start("",
                                                "@....!#\n"
                                                "#######\n",
                                                seed);
    lw_test_play(run, "x .24");
    lw_assert_shows(run, "@.....#\n"
                         "#!#####\n");
  }
}

LW_TEST(a_closing_hole_kills_one_for_75_more) {
  /* The gold lets it loose when the hole is 60 ticks old. */
  g_autoptr(LwTestRun) run = lw_test_py_start("",
                                              "..E\n"
                                              "$@.\n"
                                              "###\n",
                                              1);
  lw_test_play(run, "x .59 l .19");
  lw_assert_shows(run, "...\n"
                       "@..\n"
                       "##!\n");
  g_assert_cmpint(run->status.score, ==, 250 + 75);
  lw_test_play(run, ".");
  lw_assert_shows(run, "...\n"
                       "@..\n"
                       "###\n");
  g_assert_cmpint(run->status.score, ==, 250 + 75 + 75);
}

LW_TEST(the_dead_return_one_at_a_time_20_ticks_apart) {
  g_autoptr(LwTestRun) run = lw_test_py_start("",
                                              "!!!#?#?#?#@\n"
                                              "^^^########\n",
                                              1);
  lw_test_play(run, ".");
  for (int living = 0; living < 3; living++) {
    lw_test_play(run, ".19");
    g_assert_cmpint(lw_test_py_count_living(run), ==, living);
    lw_test_play(run, ".");
    g_assert_cmpint(lw_test_py_count_living(run), ==, living + 1);
  }
  lw_assert_shows(run, "...#!#!#!#@\n");
}

LW_TEST(they_return_at_a_random_point_of_those_that_have_appeared) {
  guint columns = 0;
  for (guint32 seed = 1; seed <= SEEDS; seed++) {
    g_autoptr(LwTestRun) run = lw_test_py_start("numstages 2",
                                                "!#?#R#r#@T\n"
                                                "^#########\n",
                                                seed);
    lw_test_play(run, ".21");
    columns |= 1U << lw_test_py_enemy(run, 0).x;
  }
  g_assert_cmphex(columns, ==, 1U << 2 | 1U << 4);
}

LW_TEST(they_wait_while_the_runner_stands_on_the_only_point) {
  g_autoptr(LwTestRun) run = lw_test_py_start("",
                                              "!#@?\n"
                                              "^###\n",
                                              1);
  lw_test_play(run, "r .40");
  lw_assert_shows(run, ".#.@\n");
  lw_test_play(run, "l");
  lw_assert_shows(run, ".#@!\n");
}

LW_TEST(the_enemies_rule_leaves_them_out_at_every_stage) {
  g_autoptr(LwSource) source = lw_test_lev("numstages 2", "@!$ETe0\n"
                                                          "#######\n");
  g_autoptr(LwValue) rules = lw_test_rule("enemies", FALSE);
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.rules = rules});
  lw_test_play(run, "r6");
  lw_assert_shows(run, "......V\n");
}
