/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/cli.h"
#include "support/pyrunner.h"

#define BUDGET " --nodes 1000000"

static void write_level(const char *path, const char *drawing) {
  g_autofree char *text = lw_test_lev_text((LwPoint){0, 0}, "", drawing);
  lw_test_write(path, text);
}

static void write_broken(const char *path) {
  write_level(path, "$..0%\n#=##%\n....%\n@=..%\n%%%%%\n");
}

LW_TEST(mends_are_listed_with_their_cells_and_wins) {
  write_broken("a.lev");
  lw_assert_cli("mend a.lev" BUDGET, 0, "  1. Extend the ladder at 1,2\n");

  g_autoptr(LwTestOutput) output = lw_test_cli("mend a.lev --json" BUDGET);
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  lw_assert_json(json, "verdict", "'unwinnable'");
  lw_assert_json(json, "mends[0].kind", "'terrain'");
  lw_assert_json(json, "mends[0].cells", "[{'grid':'map','x':1,'y':2,'symbol':'='}]");
  lw_assert_json(json, "mends[0].options", "{}");
  lw_assert_json(json, "mends[0].moves", "'r u3 l'");
}

LW_TEST(a_new_ladder_is_straight) {
  write_level("a.lev", "......$......%\n....#####....%\n.............%\n.............%\n"
                       ".............%\n@...........0%\n%%%%%%%%%%%%%%\n");
  g_autoptr(LwTestOutput) output = lw_test_cli("mend a.lev --json" BUDGET);
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  lw_assert_json(json, "mends[0].words", "'Add a ladder at 3,1 to 3,5'");
}

LW_TEST(applying_changes_one_byte_in_place_or_in_a_copy) {
  write_broken("a.lev");
  g_autoptr(GString) before = lw_test_read("a.lev");
  lw_assert_cli("mend a.lev --apply 1 -o b.lev" BUDGET, 0, "Made mend 1");
  lw_assert_file("a.lev", before->str);

  lw_assert_cli("mend a.lev --apply 1" BUDGET, 0, "Made mend 1");
  g_string_replace(before, "map  ....%", "map  .=..%", 1);
  lw_assert_file("a.lev", before->str);
  lw_assert_file("b.lev", before->str);
  lw_assert_cli("mend a.lev" BUDGET, 0, "winnable: There is nothing to mend");
}

LW_TEST(a_level_that_cannot_be_mended_is_left_alone) {
  write_level("a.lev", "%%%%%\n%@%0%\n%%%%%\n");
  g_autoptr(GString) before = lw_test_read("a.lev");
  lw_assert_cli("mend a.lev --keep 0,0,40x22 --apply 1" BUDGET, 1, "No mend was found");
  lw_assert_file("a.lev", before->str);
}

LW_TEST(a_generated_game_needs_no_mend) {
  g_autofree char *game = lw_test_project_path("data/examples/drowned-chapel.txt");
  g_autoptr(LwTestOutput) output = lw_test_cli("mend '%s'", game);
  g_assert_cmpint(output->status, ==, 0);
  lw_assert_contains(output->out, "There is nothing to mend");
}

LW_TEST(wrong_calls_are_refused) {
  write_broken("a.lev");
  lw_assert_cli("mend a.lev --keep 3,4", 2, "--keep takes X,Y,WxH");
  lw_assert_cli("mend a.lev -o b.lev", 2, "-o needs --apply");
  lw_assert_cli("mend a.lev --apply 5", 2, "--apply");
  lw_assert_cli("mend a.lev --apply 1 -o b.json", 2, "another kind of file");
}
