/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/cli.h"

/* The gate must be turned by the switch, unless the second ladder leads round it. */
#define TOLL_GATE(rung)   \
  "exitattop no\n"        \
  "map /...<.$0%\n"       \
  "map %%=%%" rung "%%\n" \
  "map @.=.." rung ".%\n" \
  "map %%%%%%%%\n"
/* The way to the gold leads over the top of a ladder. */
#define BRIDGE "exitattop no\nmap @.$0\nmap %=%%\nmap %%%%\n"
#define DEEP_GOAL "{\"layers\": {\"layout\": [\".S.\", \"...\", \"...\", \"...\", \".E.\"]}}"
#define HIGH_GOAL "{\"layers\": {\"layout\": [\".E.\", \"...\", \"...\", \"...\", \".S.\"]}}"
#define NODES " --nodes 200000"

LW_TEST(a_study_tells_needed_from_avoidable_and_lists_what_is_idle) {
  lw_test_write("before.lev", TOLL_GATE("%"));
  lw_test_write("after.lev", TOLL_GATE("="));
  g_autoptr(LwTestOutput) output = lw_test_cli("study before.lev after.lev --json" NODES);
  g_assert_cmpint(output->status, ==, 0);

  g_autoptr(cJSON) before = lw_test_json_line(output, 0);
  lw_assert_json(before, "moves", "'r2 u2 l2 r7'");
  lw_assert_json(before, "ticks", "13");
  lw_assert_json(before, "shortest", "true");
  lw_assert_json(before, "mechanics",
                 "[{'name':'ladder','need':'needed'},{'name':'gate','need':'needed'},"
                 "{'name':'switch','need':'needed'}]");
  lw_assert_json(before, "measures.digs", "0");

  g_autoptr(cJSON) after = lw_test_json_line(output, 1);
  lw_assert_json(after, "mechanics[2]", "{'name':'switch','need':'avoidable','moves':'r5 u2 r2'}");
  lw_assert_json(after, "idle[0].what", "'switch'");
  lw_assert_json(after, "idle[0].cells", "[[0,0]]");
  lw_assert_cli("study after.lev" NODES, 0, "Gate at 4,0: the level can be won without it");
  lw_assert_cli("study after.lev" NODES, 0, "Area at 0,21: out of reach");

  g_autoptr(LwTestOutput) again = lw_test_cli("study before.lev after.lev --json" NODES);
  g_assert_cmpstr(again->out, ==, output->out);
}

LW_TEST(the_tightest_timing_is_how_late_the_runner_may_step_into_his_hole) {
  lw_test_write("shaft.lev", "exitattop no\nnumstages 0\nmap @.%\nmap %#%\nmap %0%\nmap %%%\n");
  g_autoptr(LwTestOutput) output = lw_test_cli("study shaft.lev --measures --json" NODES);
  g_autoptr(cJSON) study = lw_test_json_line(output, 0);
  lw_assert_json(study, "measures.digs", "1");
  lw_assert_json(study, "measures.tightest_timing", "77");
  lw_assert_json(study, "mechanics", NULL);
}

LW_TEST(what_may_not_be_entered_can_still_be_stood_on) {
  lw_test_write("bridge.lev", BRIDGE);
  lw_assert_cli("solve bridge.lev --without ladder --avoid 1,1" NODES, 0, "winnable");
  lw_assert_cli("solve bridge.lev --avoid 1,0" NODES, 1, "unwinnable");
  lw_assert_cli("solve bridge.lev --avoid 0,0" NODES, 1, "avoided-start");
}

LW_TEST(a_saved_run_does_not_count_against_restrictions) {
  lw_test_write("before.lev", TOLL_GATE("%"));
  lw_assert_cli("solve before.lev --save-proof" NODES, 0, "winnable");
  lw_assert_cli("solve before.lev --without switch --json" NODES, 1, "\"verdict\":\"unwinnable\"");
}

LW_TEST(bad_restrictions_are_named) {
  lw_test_write("bridge.lev", BRIDGE);
  lw_assert_cli("solve bridge.lev --without sink", 2, "(dig, ladder, ");
  lw_assert_cli("solve bridge.lev --avoid 3", 2, "X,Y");
  lw_assert_cli("solve bridge.lev --avoid 40,0", 2, "not inside the level");
}

LW_TEST(json_levels_obey_restrictions) {
  lw_test_write("deep.json", DEEP_GOAL);
  lw_test_write("high.json", HIGH_GOAL);
  lw_assert_cli("study deep.json" NODES, 0, "Sinking: needed");
  lw_assert_cli("study high.json" NODES, 0, "Sinking: avoidable");
  lw_assert_cli("solve high.json --avoid 0,2 --avoid 1,2 --avoid 2,2" NODES, 1, "unwinnable");
}

LW_TEST(a_win_that_gets_round_a_mark_is_a_shortcut) {
  lw_test_write("toll.lev", TOLL_GATE("%"));
  lw_assert_cli("edit toll.lev --mark 0,0 --mark gate", 0, "");
  lw_assert_cli("solve toll.lev --save-proof --json" NODES, 0, "\"problems\":[]");

  /* The saved run still wins, and follows the intent. */
  lw_test_write("toll.lev", TOLL_GATE("="));
  g_autoptr(LwTestOutput) output = lw_test_cli("solve toll.lev --json" NODES);
  g_autoptr(cJSON) solved = lw_test_json_line(output, 0);
  lw_assert_json(solved, "moves", "'r2 u2 l2 r7'");
  lw_assert_json(solved, "problems[0].rule", "'shortcut'");
  lw_assert_json(solved, "problems[0].moves", "'r5 u2 r2'");
  lw_assert_json(solved, "problems[1]", NULL);
  lw_assert_cli("solve toll.lev" NODES, 0,
                "without passing a gate, without entering the marked cell at 0,0");
}

LW_TEST(a_mark_on_an_unknown_mechanic_is_reported) {
  lw_test_write("toll.lev", TOLL_GATE("%"));
  lw_assert_cli("edit toll.lev --mark gate", 0, "");
  g_autoptr(GString) design = lw_test_read("toll.design");
  g_string_replace(design, "\"gate\"", "\"gaet\"", 1);
  lw_test_write("toll.design", design->str);
  lw_assert_cli("check toll.lev", 0, "“gaet” is marked as part of the solution");
}

LW_TEST(a_small_cave_has_a_proved_shortest_win) {
  lw_test_write("cave.bd", "[BDCFF]\n[game]\n[cave]\nSize=5 3\nDiamondsRequired=1\nCaveTime=50\n"
                           "[map]\nWWWWW\nWPdXW\nWWWWW\n[/map]\n[/cave]\n[/game]\n[/BDCFF]\n");
  g_autoptr(LwTestOutput) output = lw_test_cli("study cave.bd --json --nodes 2000000");
  g_autoptr(cJSON) study = lw_test_json_line(output, 0);
  lw_assert_json(study, "shortest", "true");
  lw_assert_json(study, "mechanics[0].name", "'grab'");
  lw_assert_json(study, "mechanics[0].need", "'avoidable'");
}

LW_TEST(a_win_under_restrictions_is_not_shortened_past_them) {
  lw_test_write("a.lev", "exitattop no\nmap 0=..=\nmap %=%%=\nmap @=..=\nmap %%%%%\n");
  lw_assert_cli("solve a.lev --avoid 1,1 --shorten" NODES, 2, "--shorten cannot");
}

/* Without its bars, this level is won sooner than by the best run that so few nodes find. */
LW_TEST(a_shorter_win_that_the_study_comes_upon_leaves_the_best_run_as_it_is) {
  g_autofree char *path = lw_test_project_path("data/examples/ascent/04-pithead.lev");
  g_autoptr(GString) text = lw_test_read(path);
  lw_test_write("a.lev", text->str);
  g_autoptr(LwTestOutput) solved = lw_test_cli("solve a.lev --rule enemies=false" NODES);
  g_autoptr(LwTestOutput) studied = lw_test_cli("study a.lev" NODES);

  g_autofree char *line = g_strconcat("Best run:", strrchr(solved->out, ' '), NULL);
  lw_assert_contains(studied->out, line);
  lw_assert_contains(studied->out, "came upon a shorter win");
}
