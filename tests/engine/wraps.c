/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's edges. Each drawing here lies across one: the right edge is after its second column
 * when it starts at x = 38, and the bottom edge after its second row when it starts at y = 20. */
#include "support/pyrunner.h"

LW_TEST(the_sides_are_solid_unless_they_wrap) {
  lw_assert_plays_at(38, 5, "vertwrap on", "r3 x",
                     "@...  .@..\n"
                     "####  ####\n");
  lw_assert_plays_at(38, 5, "horizwrap on", "r3",
                     "@...  ...@\n"
                     "####  ####\n");
  lw_assert_plays_at(38, 5, "horizwrap on", "l3",
                     "...@  @...\n"
                     "####  ####\n");
}

LW_TEST(floors_and_gates_block_across_the_side) {
  lw_assert_plays_at(38, 5, "horizwrap on", "r",
                     ".@#.  .@#.\n"
                     "####  ####\n");
  lw_assert_plays_at(38, 5, "horizwrap on", "r",
                     ".@<.  .@<.\n"
                     "####  ####\n");
}

LW_TEST(digging_follows_both_wraps) {
  lw_assert_plays_at(38, 5, "horizwrap on", "x",
                     ".@..  .@..\n"
                     "####  ##o#\n");
  lw_assert_plays_at(38, 20, "horizwrap on\nvertwrap on", "z",
                     "....  ....\n"
                     "..@.  ..@.\n"
                     "####  #o##\n");
  lw_assert_plays_at(38, 20, "horizwrap on", "z x",
                     "....  ....\n"
                     "..@.  ..@.\n"
                     "####  ####\n");
}

LW_TEST(the_bottom_is_a_floor_unless_it_wraps) {
  lw_assert_plays_at(5, 20, "horizwrap on", ".3",
                     "@  .\n"
                     ".  @\n"
                     ".  .\n"
                     ".  .\n");
  lw_assert_plays_at(5, 20, "vertwrap on", ".3",
                     "@  .\n"
                     ".  .\n"
                     ".  .\n"
                     ".  @\n");
}

LW_TEST(he_climbs_through_the_top_only_if_it_wraps) {
  lw_assert_plays_at(5, 20, "", "r u2",
                     ".=  .=\n"
                     ".=  .=\n"
                     "@=  .@\n"
                     "##  ##\n");
  lw_assert_plays_at(5, 20, "vertwrap on", "r u2",
                     ".=  .@\n"
                     ".=  .=\n"
                     "@=  .=\n"
                     "##  ##\n");
}

LW_TEST(falling_into_the_top_row_is_reaching_it) {
  lw_assert_plays_at(5, 20, "vertwrap on\nexitattop on", ".2",
                     "@  .\n"
                     ".  .\n"
                     ".  V\n");
}

LW_TEST(an_empty_column_is_a_bottomless_pit) {
  g_autoptr(LwTestRun) run = lw_test_py_start("vertwrap on", "@", 1);
  lw_test_play(run, "r47");
  g_assert_cmpfloat(run->status.x, ==, 0);
  g_assert_cmpfloat(run->status.y, ==, 47 % 22);
}

LW_TEST(enemies_come_round_the_side) {
  g_autofree char *text = lw_test_lev_text((LwPoint){37, 21}, "horizwrap on", ".#!..@");
  g_autoptr(LwSource) source = lw_test_source(text);
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = 1});
  while (run->status.outcome == LW_OUTCOME_PLAYING && run->status.ticks < 20)
    lw_test_play(run, ".");
  g_assert_cmpint(run->status.outcome, ==, LW_OUTCOME_DIED);
}
