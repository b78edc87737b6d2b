/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's score, lives and hints. What enemies are worth is tested with them. */
#include "support/pyrunner.h"

static int score_after(const char *options, const char *row, const char *moves) {
  g_autofree char *drawing = g_strconcat(row, "\n########################################", NULL);
  g_autoptr(LwTestRun) run = lw_test_py_start(options, drawing, 1);
  lw_test_play(run, moves);
  return run->status.score;
}

LW_TEST(the_gold_of_a_stage_is_250) {
  g_assert_cmpint(score_after("numstages 1", "@$$", "r2"), ==, 2 * 250);
  g_assert_cmpint(score_after("numstages 2", "@$T", "r2"), ==, 2 * 250);
}

LW_TEST(any_other_gold_is_500) {
  g_assert_cmpint(score_after("numstages 0", "@$", "r"), ==, 500);
  g_assert_cmpint(score_after("numstages 1", "@$T", "r2"), ==, 250 + 500);
  g_assert_cmpint(score_after("numstages 2", "@$Tt", "r3"), ==, 2 * 250 + 500);
}

LW_TEST(false_gold_is_nothing_and_gold_is_taken_once) {
  g_assert_cmpint(score_after("", "@~$", "r2 l r"), ==, 250);
}

LW_TEST(finishing_is_1500) {
  g_assert_cmpint(score_after("", "@$0", "r2"), ==, 250 + 1500);
}

LW_TEST(a_hint_costs_100_but_never_goes_below_0) {
  g_assert_cmpint(score_after("hint A\nhint B", "@$", "r hint"), ==, 150);
  g_assert_cmpint(score_after("hint A\nhint B", "@$", "r hint2"), ==, 50);
  g_assert_cmpint(score_after("hint A\nhint B\nhint C", "@$$", "r hint3 r"), ==, 0 + 250);
}

LW_TEST(a_hint_is_paid_for_once_and_a_missing_one_not_at_all) {
  g_assert_cmpint(score_after("hint A", "@$", "r hint3"), ==, 150);
  g_assert_cmpint(score_after("", "@$", "r hint"), ==, 250);
}

LW_TEST(hints_replace_the_title_one_by_one_and_take_no_time) {
  g_autoptr(LwTestRun) run = lw_test_py_start("meta Mine\nhint A\nhint B", "@", 1);
  g_assert_cmpstr(run->status.message, ==, "Mine");
  lw_test_play(run, "hint");
  g_assert_cmpstr(run->status.message, ==, "A");
  lw_test_play(run, "hint");
  g_assert_cmpstr(run->status.message, ==, "B");
  g_assert_cmpint(run->status.ticks, ==, 0);
}

LW_TEST(a_death_or_a_restart_costs_one_of_five_lives) {
  g_autoptr(LwTestRun) run = lw_test_py_start("", "@^\n##\n", 1);
  g_assert_cmpint(lw_test_counter(run, "lives"), ==, 5);
  lw_test_play(run, "r");
  g_assert_cmpint(lw_test_counter(run, "lives"), ==, 4);
  lw_test_play(run, "restart");
  g_assert_cmpint(lw_test_counter(run, "lives"), ==, 4);
  lw_test_play(run, "restart");
  g_assert_cmpint(lw_test_counter(run, "lives"), ==, 3);
}

LW_TEST(the_fifth_death_ends_the_game) {
  g_autoptr(LwTestRun) run = lw_test_py_start("", "@$^\n###\n", 1);
  lw_test_play(run, "r2 restart r2 restart r2 restart r2");
  g_assert_false(run->status.game_over);
  lw_test_play(run, "restart r2");
  g_assert_true(run->status.game_over);
  lw_test_play(run, "restart");
  g_assert_cmpint(lw_test_counter(run, "lives"), ==, 5);
  g_assert_cmpint(run->status.score, ==, 0);
}

LW_TEST(every_10000_points_earn_one_life) {
  g_autoptr(LwTestRun) run = lw_test_py_start("numstages 0\nhint A",
                                              "@$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\n"
                                              "########################################\n",
                                              1);
  lw_test_play(run, "r19");
  g_assert_cmpint(lw_test_counter(run, "lives"), ==, 5);
  lw_test_play(run, "r");
  g_assert_cmpint(lw_test_counter(run, "lives"), ==, 6);
  lw_test_play(run, "hint r19");
  g_assert_cmpint(lw_test_counter(run, "lives"), ==, 6);
  lw_test_play(run, "restart r2");
  g_assert_cmpint(run->status.score, ==, 41 * 500 - 100);
  g_assert_cmpint(lw_test_counter(run, "lives"), ==, 6 - 1 + 1);
}

LW_TEST(a_restart_sets_the_level_back_to_its_start) {
  lw_assert_plays("", "r2 z x l restart",
                  "@$/.<L#E#  @$/.<.#.#\n"
                  "#########  #########\n");
}

LW_TEST(each_death_has_its_own_cause) {
  g_autoptr(LwTestRun) spiked = lw_test_py_start("", "@^\n##\n", 1);
  lw_test_play(spiked, "r");
  lw_assert_contains(spiked->status.cause, "spikes");
  g_autoptr(LwTestRun) caught = lw_test_py_start("", "@!\n##\n", 1);
  lw_test_play(caught, "r");
  lw_assert_contains(caught->status.cause, "enemy");
  g_autoptr(LwTestRun) buried = lw_test_py_start("", "@.\n##\n##\n", 1);
  lw_test_play(buried, "x r .79");
  lw_assert_contains(buried->status.cause, "hole");
}

LW_TEST(sounds_last_for_the_tick_that_made_them) {
  g_autoptr(LwTestRun) run = lw_test_py_start("", "@$/.\n####\n", 1);
  lw_test_play(run, "r");
  g_assert_cmphex(lw_status_sounds(&run->status), ==,
                  1U << LW_SOUND_PICK_UP | 1U << LW_SOUND_STAGE);
  lw_test_play(run, "r");
  g_assert_cmphex(lw_status_sounds(&run->status), ==, 1U << LW_SOUND_SWITCH);
  lw_test_play(run, "x");
  g_assert_cmphex(lw_status_sounds(&run->status), ==, 1U << LW_SOUND_DIG);
  lw_test_play(run, ".");
  g_assert_cmphex(lw_status_sounds(&run->status), ==, 0);
}
