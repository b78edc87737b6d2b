/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How PyRunner's runner walks, climbs, falls, slides and passes gates. */
#include "support/pyrunner.h"

LW_TEST(he_walks_a_cell_a_tick) {
  lw_assert_plays("", "r3 . l",
                  "@...  ..@.\n"
                  "#%#%  #%#%\n");
}

LW_TEST(floors_and_edges_stop_him) {
  lw_assert_plays("", "r3",
                  "@.#.  .@#.\n"
                  "####  ####\n");
  lw_assert_plays("", "r3",
                  "@.%.  .@%.\n"
                  "####  ####\n");
  lw_assert_plays("", "l3 d",
                  ".@  @.\n"
                  "##  ##\n");
  lw_assert_plays("", "l u3",
                  "=.  @.\n"
                  "=@  =.\n"
                  "##  ##\n");
}

LW_TEST(he_falls_a_cell_a_tick_whatever_the_input) {
  lw_assert_plays("", "r l u x",
                  ".@.  ...\n"
                  "...  ...\n"
                  "..#  ..#\n"
                  "...  ...\n"
                  "...  .@.\n");
}

LW_TEST(the_longest_fall_ends_on_the_bottom_edge_and_does_not_hurt) {
  g_autoptr(LwTestRun) run = lw_test_py_start("", "@", 1);
  lw_test_play(run, ".30 r");
  g_assert_cmpint(run->status.outcome, ==, LW_OUTCOME_PLAYING);
  g_assert_cmpfloat(run->status.x, ==, 1);
  g_assert_cmpfloat(run->status.y, ==, 21);
}

LW_TEST(he_climbs_to_the_top_of_a_ladder_and_no_higher) {
  lw_assert_plays("", "r u5",
                  "..  ..\n"
                  "..  .@\n"
                  ".=  .=\n"
                  "@=  .=\n"
                  "##  ##\n");
}

LW_TEST(up_needs_a_ladder_in_his_own_cell) {
  lw_assert_plays("", "u",
                  "=  =\n"
                  "@  @\n"
                  "#  #\n");
}

LW_TEST(a_ladder_holds_him_on_it_and_in_it) {
  lw_assert_plays("", ".3 d2 .3",
                  "@  .\n"
                  "=  =\n"
                  "=  @\n"
                  ".  .\n");
}

LW_TEST(he_can_step_off_a_ladder_and_drop_from_its_foot) {
  lw_assert_plays("", "d r .",
                  "@.  ..\n"
                  "=.  =.\n"
                  "=.  =@\n");
  lw_assert_plays("", "d2 .",
                  "@  .\n"
                  "=  =\n"
                  ".  .\n"
                  ".  @\n");
}

LW_TEST(a_floor_above_a_ladder_stops_the_climb) {
  lw_assert_plays("", "r u2",
                  ".#  .#\n"
                  "@=  .@\n"
                  "##  ##\n");
}

LW_TEST(he_hangs_on_a_bar_and_down_lets_go) {
  lw_assert_plays("", "r2 .3 u",
                  "....  ....\n"
                  "@---  .-@-\n"
                  "#...  #...\n");
  lw_assert_plays("", "r d .",
                  "@-  .-\n"
                  "#.  #.\n"
                  "..  .@\n");
}

LW_TEST(a_bar_catches_a_fall_but_cannot_be_stood_on) {
  lw_assert_plays("", ".5",
                  "@  .\n"
                  ".  .\n"
                  "-  @\n"
                  ".  .\n");
}

LW_TEST(on_a_pole_anything_but_a_side_step_slides_him_down) {
  lw_assert_plays("", "r . u d z",
                  "@|  .|\n"
                  "#|  #|\n"
                  "#|  #|\n"
                  ".|  .|\n"
                  "#|  #@\n"
                  ".|  .|\n");
}

LW_TEST(he_steps_off_a_pole_where_he_can_and_slides_where_he_cannot) {
  lw_assert_plays("", "r4",
                  "@|#  .|#\n"
                  "#|<  #|<\n"
                  ".|.  .|@\n"
                  ".|#  .|#\n");
}

LW_TEST(the_foot_of_a_pole_is_ordinary_ground) {
  lw_assert_plays("", "r u x",
                  ".|.  .|.\n"
                  "@|.  .@.\n"
                  "###  ##o\n");
}

LW_TEST(a_gate_lets_him_through_the_way_it_points) {
  lw_assert_plays("", "r2",
                  "@>.  .>@\n"
                  "###  ###\n");
  lw_assert_plays("", "l2",
                  ".<@  @<.\n"
                  "###  ###\n");
}

LW_TEST(a_gate_cannot_be_entered_the_other_way) {
  lw_assert_plays("", "r2",
                  "@<.  @<.\n"
                  "###  ###\n");
  lw_assert_plays("", "l2",
                  ".>@  .>@\n"
                  "###  ###\n");
}

LW_TEST(a_gate_cannot_be_left_the_other_way) {
  lw_assert_plays("", "r l",
                  "@>.  .@.\n"
                  "###  ###\n");
  lw_assert_plays("", "l r",
                  ".<@  .@.\n"
                  "###  ###\n");
}

LW_TEST(a_gate_cannot_be_entered_from_above_or_below) {
  lw_assert_plays("", ". d",
                  "@  @\n"
                  ">  >\n"
                  ".  .\n");
  lw_assert_plays("", "r u",
                  ".<  .<\n"
                  "@=  .@\n"
                  "##  ##\n");
}

LW_TEST(he_can_fall_out_of_a_gate) {
  lw_assert_plays("", "r2",
                  "@>.  .>.\n"
                  "#..  #@.\n");
}

LW_TEST(a_switch_reverses_every_gate_when_he_enters_it) {
  lw_assert_plays("", "r",
                  "@/<>  .@><\n"
                  "####  ####\n");
}

LW_TEST(standing_on_a_switch_does_nothing_and_coming_back_does) {
  lw_assert_plays("", "r . u d",
                  "@/.<  .@.>\n"
                  "####  ####\n");
  lw_assert_plays("", "r2 l",
                  "@/.<  .@.<\n"
                  "####  ####\n");
}

LW_TEST(spikes_kill_from_every_side) {
  lw_assert_plays("", "r",
                  "@^  .D\n"
                  "##  ##\n");
  lw_assert_plays("", ".",
                  "@  .\n"
                  "^  D\n");
  lw_assert_plays("", "r u",
                  ".^  .D\n"
                  "@=  .=\n"
                  "##  ##\n");
}

LW_TEST(false_objects_and_markers_are_empty_space) {
  lw_assert_plays("numstages 0", "r11",
                  "@+*\"':~\\&_?.<  ...........@<\n"
                  "#############  #############\n");
  lw_assert_plays("", ".4 r",
                  "@.  ..\n"
                  "+.  ..\n"
                  "*.  ..\n"
                  "\".  ..\n"
                  "'.  ..\n"
                  ":.  @.\n");
  lw_assert_plays("", ".4 r",
                  "@.  ..\n"
                  "..  ..\n"
                  "..  ..\n"
                  "..  ..\n"
                  ":.  ..\n"
                  "..  @.\n");
}

LW_TEST(a_space_or_an_unknown_symbol_is_empty_space) {
  g_autoptr(LwTestRun) run = lw_test_py_start("", "@ Q.\n####\n", 1);
  lw_test_play(run, "r3");
  lw_assert_shows(run, "...@\n");
}
