/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's stages, the objects that follow them, and the ways out. */
#include "support/pyrunner.h"

LW_TEST(after_stage_objects_wait_for_the_last_gold) {
  lw_assert_plays("", "r",
                  "@$$FMLBPT[]WSX  .@$...........\n"
                  "##############  ##############\n");
  lw_assert_plays("", "r2",
                  "@$$FMLBPT[]WSX  ..@#%=-|$<>/^0\n"
                  "##############  ##############\n");
}

LW_TEST(the_second_stage_is_about_the_gold_that_the_first_brings) {
  lw_assert_plays("numstages 2", "r",
                  "@$Tfmlbpt()wsx  .@$...........\n"
                  "##############  ##############\n");
  lw_assert_plays("numstages 2", "r2",
                  "@$Tfmlbpt()wsx  ..@#%=-|$<>/^0\n"
                  "##############  ##############\n");
}

LW_TEST(objects_of_a_stage_that_the_level_lacks_never_appear) {
  lw_assert_plays("numstages 1", "r2",
                  "@$Tlt  ..@..\n"
                  "#####  #####\n");
  lw_assert_plays("numstages 0", "r",
                  "@$TLl  .@...\n"
                  "#####  #####\n");
}

LW_TEST(stages_without_gold_end_before_the_first_tick) {
  lw_assert_plays("numstages 2", "",
                  "@~Ll  @.==\n"
                  "####  ####\n");
}

LW_TEST(two_stages_can_end_in_one_tick) {
  lw_assert_plays("numstages 2", "r",
                  "@$Ll  .@==\n"
                  "####  ####\n");
}

LW_TEST(gold_left_counts_this_stage_and_neither_false_nor_bonus_gold) {
  g_autoptr(LwTestRun) run = lw_test_py_start("numstages 2",
                                              "@$$~TTTt\n"
                                              "########\n",
                                              1);
  g_assert_cmpint(lw_test_counter(run, "gold_left"), ==, 2);
  lw_test_play(run, "r");
  g_assert_cmpint(lw_test_counter(run, "gold_left"), ==, 1);
  lw_test_play(run, "r");
  g_assert_cmpint(lw_test_counter(run, "gold_left"), ==, 3);
  lw_test_play(run, "r4");
  g_assert_cmpint(lw_test_counter(run, "gold_left"), ==, 0);
}

LW_TEST(flipgates_reverses_the_old_gates_and_not_the_new) {
  lw_assert_plays("flipgates on", "r",
                  "@$<>[]  .@><<>\n"
                  "######  ######\n");
  lw_assert_plays("flipgates off", "r",
                  "@$<>[]  .@<><>\n"
                  "######  ######\n");
}

LW_TEST(flipgates_waits_for_the_last_stage) {
  lw_assert_plays("flipgates on\nnumstages 2", "r",
                  "@$T<[(  .@$<<.\n"
                  "######  ######\n");
  lw_assert_plays("flipgates on\nnumstages 2", "r2",
                  "@$T<[(  ..@>><\n"
                  "######  ######\n");
}

LW_TEST(flipgates_does_nothing_without_stages) {
  lw_assert_plays("flipgates on\nnumstages 0", "r",
                  "@$<  .@<\n"
                  "###  ###\n");
}

LW_TEST(a_switch_leaves_gates_that_have_not_appeared) {
  lw_assert_plays("", "r2",
                  "@/$<[  ./@><\n"
                  "#####  #####\n");
}

LW_TEST(an_object_appears_once_an_enemy_has_left_its_cell) {
  /* The enemy falls a cell on ticks 1, 2 and 4. */
  g_autoptr(LwTestRun) run = lw_test_py_start("numstages 2",
                                              "@.$#!\n"
                                              "####.\n"
                                              "...#T\n"
                                              "...#.\n"
                                              "...##\n",
                                              1);
  lw_test_play(run, "r . r");
  g_assert_cmpint(lw_test_py_enemy(run, 0).y, ==, 2);
  g_assert_cmpint(lw_test_py_tile(run, 4, 2), ==, LW_LEV_EMPTY);
  g_assert_cmpint(lw_test_counter(run, "stages_done"), ==, 1);
  g_assert_cmpint(lw_test_counter(run, "gold_left"), ==, 1);
  lw_test_play(run, ".2");
  g_assert_cmpint(lw_test_py_tile(run, 4, 2), ==, LW_LEV_GOLD);
}

LW_TEST(an_object_appears_once_the_runner_has_left_its_cell) {
  g_autoptr(LwSource) source = lw_test_lev("", "@M.\n"
                                               "###\n");
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.from_cell = TRUE, .cell = {1, 0}});
  lw_test_play(run, ".3");
  g_assert_cmpint(lw_test_py_tile(run, 1, 0), ==, LW_LEV_EMPTY);
  lw_test_play(run, "r l");
  lw_assert_shows(run, ".%@\n");
}

LW_TEST(enemies_appear_after_their_stage) {
  lw_assert_plays("numstages 2", "r",
                  "@$T#E#e#  .@$#!#.#\n"
                  "########  ########\n");
  lw_assert_plays("numstages 2", "r2",
                  "@$T#E#e#  ..@#!#!#\n"
                  "########  ########\n");
}

LW_TEST(an_exit_works_only_when_no_stage_remains) {
  lw_assert_plays("", "r",
                  "@0$  .@$\n"
                  "###  ###\n");
  lw_assert_plays("", "r2 l",
                  "@0$  .V.\n"
                  "###  ###\n");
  lw_assert_plays("numstages 2", "r2",
                  "@$XT  ..@$\n"
                  "####  ####\n");
  lw_assert_plays("numstages 2", "r3 l",
                  "@$XT  ..V.\n"
                  "####  ####\n");
}

LW_TEST(bonus_gold_need_not_be_taken) {
  lw_assert_plays("numstages 0", "r",
                  "@0$  .V$\n"
                  "###  ###\n");
  lw_assert_plays("numstages 1", "r2",
                  "@$0T  ..V$\n"
                  "####  ####\n");
}

LW_TEST(the_top_row_is_an_exit_only_with_exitattop) {
  lw_assert_plays("exitattop true", "r2 u",
                  "...  ..V\n"
                  "@$=  ..=\n"
                  "###  ###\n");
  lw_assert_plays("exitattop false", "r2 u",
                  "...  ..@\n"
                  "@$=  ..=\n"
                  "###  ###\n");
}

LW_TEST(the_last_gold_in_the_top_row_wins_at_once) {
  lw_assert_plays("exitattop true", "r2",
                  "@.$  ..V\n"
                  "###  ###\n");
}

LW_TEST(nobody_wins_before_the_first_tick) {
  g_autoptr(LwTestRun) run = lw_test_py_start("exitattop true\nnumstages 0",
                                              "@\n"
                                              "#\n",
                                              1);
  g_assert_cmpint(run->status.outcome, ==, LW_OUTCOME_PLAYING);
  lw_test_play(run, ".");
  g_assert_cmpint(run->status.outcome, ==, LW_OUTCOME_WON);
}

LW_TEST(spikes_in_the_top_row_kill_before_he_wins) {
  lw_assert_plays("exitattop true", "r u",
                  ".^  .D\n"
                  "@=  .=\n"
                  "##  ##\n");
}

LW_TEST(play_can_start_from_a_later_stage) {
  g_autoptr(LwSource) source = lw_test_lev("numstages 2\nflipgates on", "@$TLlt<\n"
                                                                        "#######\n");
  g_autoptr(LwTestRun) second = lw_test_run_new(source, (LwSetup){.stage = 1});
  lw_assert_shows(second, "@.$=..<\n");
  g_autoptr(LwTestRun) escape = lw_test_run_new(source, (LwSetup){.stage = 2});
  lw_assert_shows(escape, "@..==$>\n");
  g_assert_cmpint(escape->status.score, ==, 0);
}
