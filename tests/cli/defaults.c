/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A command says so when it works from a default in place of a bad value. */
#include "support/cli.h"

static void assert_tells(const char *call, const char *part) {
  g_autoptr(LwTestOutput) output = lw_test_cli("%s", call);
  g_assert_cmpint(output->status, ==, 0);
  lw_assert_contains(output->err, part);
  lw_assert_contains(output->err, "so its default is used");
}

LW_TEST(generate_names_the_errors_that_change_its_maps) {
  lw_test_write("wide.props", "type = cave\nunseen = 0\nfloor = 50\nwidth = 3000\n");
  assert_tells("generate wide.props", "wide.props:4:9: error: width must be");
  lw_test_write("orcs.txt", "map_type : 2\nrooms : 3\norc : 5\n");
  assert_tells("generate orcs.txt --json", "orcs.txt:3:1: error:");
}

LW_TEST(every_command_that_uses_a_level_names_its_bad_values) {
  lw_test_write("a.lev", "exitattop false\ndiglimit lots\nmap @.$0\nmap ####\n");
  const char *calls[] = {"info a.lev", "render a.lev -o a.png", "convert a.lev a.json",
                         "play a.lev --moves r", "solve a.lev"};
  for (guint i = 0; i < G_N_ELEMENTS(calls); i++)
    assert_tells(calls[i], "a.lev:2:10: error:");
}

LW_TEST(a_picture_in_other_artwork_than_the_level_names_is_told) {
  lw_test_write("a.lev", "artwork neon\nexitattop false\nmap @.$0\nmap ####\n");
  assert_tells("render a.lev -o a.png", "[artwork-missing]");
  lw_assert_cli("info a.lev", 0, "neon");
}

LW_TEST(a_legend_field_that_is_not_a_number_is_named) {
  lw_test_write("a.json", "{\"layers\": {\"layout\": [\"SE\"], \"entities\": [\"g.\"]},\n"
                          "\"entityLegend\": {\"g\": {\"type\": \"grass\", \"count\": \"3\"}}}");
  assert_tells("info a.json", "The count of “g” in the entities legend is not a number");
}

LW_TEST(edit_names_the_problems_that_it_brings_in_and_no_others) {
  lw_test_write("a.txt", "map_type : 1\nrooms : 4\ndefine player\nhp : 9\n");
  g_autoptr(LwTestOutput) first = lw_test_cli("edit a.txt --option rooms=26");
  g_assert_cmpint(first->status, ==, 0);
  lw_assert_contains(first->err, "more than 25 rooms [dungen-compatibility]");

  g_autoptr(LwTestOutput) second = lw_test_cli("edit a.txt --option player.hp=8");
  g_assert_cmpstr(second->err, ==, "");
}
