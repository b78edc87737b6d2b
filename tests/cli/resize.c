/* SPDX-License-Identifier: GPL-3.0-or-later */
/* `levelwright-cli edit --resize`: what moves with the cells, and what may be cut off. */
#include "support/anemone.h"
#include "support/cli.h"

#define SEA(layout, hazards, entry)                                              \
  "{'hazardLegend':{'x':{'type':'spike'," entry "}},'layers':{'layout':[" layout \
  "],'hazards':[" hazards "]}}"
#define CAVE(rows) "LEVEL\nMAPSTART\n" rows "MAPEND\nEND\n"
#define LAYOUT \
  "section description\nwidth = 4\nheight = 1\nend section\nsection map\n@.+1\nend section\n"

static void write_json(const char *json) {
  g_autofree char *text = lw_test_quotes(json);
  lw_test_write("a.json", text);
}

static void assert_json_is(const char *json) {
  g_autoptr(GString) text = lw_test_read("a.json");
  lw_test_text_is(LW_HERE, text->str, json);
}

static void assert_cuts_off(const char *arguments, const char *lost) {
  g_autoptr(LwTestOutput) output = lw_test_cli("edit %s", arguments);
  g_assert_cmpint(output->status, ==, 0);
  lw_assert_contains(output->err, lost);
}

LW_TEST(an_entrys_own_place_moves_with_the_cells) {
  write_json(SEA("'S..E'", "'.x..'", "'y':0,'x':2.1"));
  lw_assert_cli("edit a.json --resize 6x2:bottom-right", 0, "");
  assert_json_is(SEA("'......','..S..E'", "'......','...x..'", "'y':1,'x':4.1"));
  lw_assert_cli("edit a.json --resize 4x1:bottom-right", 0, "");
  assert_json_is(SEA("'S..E'", "'.x..'", "'y':0,'x':2.1"));
}

LW_TEST(an_entry_whose_place_is_cut_off_loses_its_cells) {
  write_json(SEA("'S.E','...'", "'.x.','...'", "'y':1"));
  assert_cuts_off("a.json --resize 3x1", "Spike, up at 1,0");
  assert_json_is(SEA("'S.E'", "'...'", "'y':1"));
}

LW_TEST(the_start_and_the_goal_are_not_cut_off_unasked) {
  write_json(SEA("'S.##E'", "'.....'", "'z':0"));
  lw_assert_cli("edit a.json --resize 2x1", 2, "Goal at 4,0; Wall (2 cells)");
  lw_assert_cli("edit a.json --resize 4x1:right", 2, "Start at 0,0");
  assert_json_is(SEA("'S.##E'", "'.....'", "'z':0"));

  assert_cuts_off("a.json --resize 3x1 --cell layout:1,0=E", "Wall at 3,0");
  assert_json_is(SEA("'SE#'", "'...'", "'z':0"));

  g_autoptr(LwTestOutput) output = lw_test_cli("edit a.json --resize 1x1 --force --json");
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  lw_assert_json(json, "cut_off[0]", "{'name':'Goal','symbol':'E','cells':1}");
  assert_json_is(SEA("'S'", "'.'", "'z':0"));
}

LW_TEST(a_caves_new_wall_does_not_bury_its_exit) {
  lw_test_write("maps", CAVE("WWWWWW\nWP..XW\nW....W\nWWWWWW\n"));
  lw_assert_cli("edit maps --resize 5x4", 2, "Exit at 4,1");
  lw_assert_cli("edit maps --option width=5", 2, "Exit at 4,1");
}

LW_TEST(an_exit_in_a_caves_wall_stays) {
  lw_test_write("maps", CAVE("WWWW\nXP.W\nW..W\nWWWW\n"));
  lw_assert_cli("edit maps --resize 5x4", 0, "");
  lw_assert_file("maps", CAVE("WWWWW\nXP..W\nW...W\nWWWWW\n"));
}

LW_TEST(a_layout_keeps_its_start_and_its_exits) {
  lw_test_write("a.lvl", LAYOUT);
  lw_assert_cli("edit a.lvl --resize 2x1", 2, "Exit 1 at 3,0; Door at 2,0");
  lw_assert_cli("edit a.lvl --resize 3x1:right", 2, "Start at 0,0");
  lw_assert_file("a.lvl", LAYOUT);
}
