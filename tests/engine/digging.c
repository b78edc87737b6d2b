/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Digging in PyRunner, and how holes close. */
#include "support/pyrunner.h"

static gboolean can_dig_under(char symbol) {
  /* The gold keeps stage 1 from ending. */
  g_autofree char *drawing = g_strdup_printf("@%c$\n"
                                             "###\n",
                                             symbol);
  g_autoptr(LwTestRun) run = lw_test_py_start("numstages 2", drawing, 1);
  lw_test_play(run, "x");
  return lw_test_py_tile(run, 1, 1) == LW_PY_HOLE;
}

LW_TEST(he_digs_diagonally_below_and_stays_where_he_is) {
  lw_assert_plays("", "z",
                  ".@.  .@.\n"
                  "###  o##\n");
  lw_assert_plays("", "x",
                  ".@.  .@.\n"
                  "###  ##o\n");
}

LW_TEST(only_diggable_floor_can_be_dug) {
  lw_assert_plays("", "z x",
                  ".@.  .@.\n"
                  "%#=  %#=\n");
  lw_assert_plays("", "z x",
                  ".@.  .@.\n"
                  "+#.  .#.\n");
}

LW_TEST(the_cell_above_must_be_blank_and_hold_no_enemy) {
  for (const char *symbol = LW_TEST_LEV_SYMBOLS; *symbol; symbol++)
    if (can_dig_under(*symbol) == (strchr("#%=-|$<>/^0!", *symbol) != NULL))
      lw_test_fail(LW_HERE, "digging under %c is wrong", *symbol);
}

LW_TEST(taken_gold_and_an_open_hole_are_blank) {
  lw_assert_plays("", "r l x",
                  "@$  @.\n"
                  "##  #o\n");
  lw_assert_plays("", "x d x",
                  "@.  ..\n"
                  "=#  @o\n"
                  "##  #o\n");
}

LW_TEST(he_can_dig_from_a_ladder_a_bar_and_a_gate) {
  lw_assert_plays("", "r x",
                  "@=.  .@.\n"
                  "#.#  #.o\n");
  lw_assert_plays("", "r x",
                  "@-.  .@.\n"
                  "#.#  #.o\n");
  lw_assert_plays("", "r z x",
                  "@>.  .@.\n"
                  "###  o#o\n");
}

LW_TEST(there_is_no_digging_in_a_fall) {
  lw_assert_plays("", "x",
                  "@.  ..\n"
                  ".#  @#\n");
}

LW_TEST(he_falls_through_his_hole) {
  lw_assert_plays("", "x r .2",
                  "@.  ..\n"
                  "##  #o\n"
                  "..  .@\n");
}

LW_TEST(diglimit_counts_the_holes_that_are_open) {
  lw_assert_plays("diglimit 0", "z x",
                  ".@.  .@.\n"
                  "###  ###\n");
  lw_assert_plays("diglimit 2", "z r z r z",
                  ".@...  ...@.\n"
                  "#####  oo###\n");
  lw_assert_plays("diglimit 1", "z .79 x",
                  ".@.  .@.\n"
                  "###  ###\n");
  lw_assert_plays("diglimit 1", "z .80 x",
                  ".@.  .@.\n"
                  "###  ##o\n");
}

LW_TEST(a_hole_closes_at_the_end_of_the_80th_tick_after_it_was_dug) {
  g_autoptr(LwTestRun) run = lw_test_py_start("",
                                              ".@.\n"
                                              "###\n",
                                              1);
  lw_test_play(run, "z x .78");
  lw_assert_shows(run, ".@.\n"
                       "o#o\n");
  lw_test_play(run, ".");
  lw_assert_shows(run, ".@.\n"
                       "##o\n");
  lw_test_play(run, ".");
  lw_assert_shows(run, ".@.\n"
                       "###\n");
}

LW_TEST(digging_an_open_hole_again_does_not_keep_it_open) {
  lw_assert_plays("", "x81",
                  "@.  @.\n"
                  "##  ##\n");
}

LW_TEST(a_closing_hole_kills_him) {
  lw_assert_plays("", "x r .79",
                  "@..  ...\n"
                  "###  #D#\n"
                  "###  ###\n");
}

LW_TEST(he_can_leave_a_hole_on_its_last_tick) {
  lw_assert_plays("", "x r .78 r",
                  "@..  ...\n"
                  "##.  ##@\n"
                  "###  ###\n");
}

LW_TEST(a_whole_floor_can_be_open_at_once) {
  g_autoptr(LwTestRun) run = lw_test_py_start("",
                                              ".@\n"
                                              "########################################\n",
                                              1);
  for (int i = 0; i < 39; i++)
    lw_test_play(run, "z r");
  lw_assert_shows(run, ".......................................@\n"
                       "ooooooooooooooooooooooooooooooooooooooo#\n");
}
