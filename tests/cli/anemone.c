/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command line on JSON levels and packs. */
#include "support/anemone.h"
#include "support/cli.h"

#define PACK(row) \
  "{'one': {'layers': {'layout': ['S.E']}},\n 'two': {'layers': {'layout': ['" row "']}}}"

static void write_json(const char *path, const char *json) {
  g_autofree char *text = lw_test_quotes(json);
  lw_test_write(path, text);
}

static void write_shaft(void) {
  g_autoptr(LwSource) source = lw_test_sea("S.\n..\n..\n.E\n");
  lw_test_write("shaft.json", source->text->str);
}

static cJSON *info(const char *path) {
  g_autoptr(LwTestOutput) output = lw_test_cli("info --json %s", path);
  return lw_test_json_line(output, 0);
}

LW_TEST(info_pads_and_cuts_every_layer) {
  write_json("level", "{'layers': {'layout': ['S.E', '#'], 'currents': ['aaaa']}, 'tileSize': 8}");
  g_autoptr(cJSON) json = info("level");
  lw_assert_json(json, "format", "'anemone'");
  lw_assert_json(json, "levels[0].grids",
                 "{'layout':['S.E','#..'],'currents':['aaa','...'],"
                 "'hazards':['...','...'],'entities':['...','...']}");
  lw_assert_json(json, "levels[0].options.tileSize", "8");
}

LW_TEST(check_gives_places_and_a_status) {
  write_shaft();
  write_json("pack.json", PACK("S.."));
  write_json("bad.json", "{'layers': {},\n}");
  g_autoptr(LwTestOutput) sound = lw_test_cli("check --strict shaft.json");
  g_assert_cmpint(sound->status, ==, 0);
  lw_assert_cli("check pack.json --level two", 1, "pack.json:2:21: error: ");
  lw_assert_cli("check bad.json", 2, "bad.json:1:14: A trailing comma");
}

LW_TEST(edit_changes_the_level_that_is_named) {
  write_json("pack.json", PACK("E.S"));
  lw_assert_cli("edit pack.json --json --level two --resize 5x1:right --cell layout:0,0=#", 0,
                "true");
  g_autoptr(GString) text = lw_test_read("pack.json");
  lw_test_text_is(LW_HERE, text->str, PACK("#.E.S"));
  lw_assert_cli("edit pack.json --cell map:0,0=#", 2, "layout, currents, hazards, entities");
  lw_assert_cli("edit pack.json --resize 5", 2, "WIDTHxHEIGHT");
  lw_assert_cli("edit pack.json --resize 5x5:north", 2, "top-left");
  lw_assert_cli("edit pack.json --resize 4097x5", 2, "from 1 to 4096");
  lw_assert_cli("edit pack.json --level two --unset layers --cell layout:0,0=.", 2,
                "not be a level");
  lw_assert_file("pack.json", text->str);
}

LW_TEST(play_and_render) {
  write_shaft();
  lw_assert_cli("play shaft.json --rule calm=true --moves d200", 0, "won after");
  lw_assert_cli("play shaft.json --moves .9", 0, "playing after 9 ticks at 0.5,0.5");
  lw_assert_cli("play shaft.json --moves l", 2, "“l”");
  lw_assert_cli("render shaft.json -o shaft.png --tile 10 --json", 0, "\"width\":20,\"height\":40");
}

LW_TEST(convert_takes_a_level_out_of_a_pack) {
  write_json("pack.json", PACK("E.S"));
  lw_assert_cli("convert pack.json two.json --level two --json", 0, "anemone");
  g_autoptr(cJSON) json = info("two.json");
  lw_assert_json(json, "levels[0].grids.layout", "['E.S']");
  g_autoptr(LwTestOutput) checked = lw_test_cli("check --strict two.json");
  g_assert_cmpint(checked->status, ==, 0);
}

LW_TEST(convert_makes_a_pack_of_several_files) {
  write_shaft();
  write_json("pack.json", PACK("E.S"));
  lw_assert_cli("convert pack.json shaft.json pack.json --json --overwrite", 0, "anemone");
  g_autoptr(cJSON) json = info("pack.json");
  lw_assert_json(json, "levels[1].id", "'two'");
  lw_assert_json(json, "levels[2].id", "'shaft'");
}

LW_TEST(convert_refuses_wrong_calls_and_never_cuts_down_its_input) {
  write_json("pack.json", PACK("E.S"));
  lw_assert_cli("convert pack.json", 2, "Name the file to write");
  lw_assert_cli("convert pack.json out", 2, "--to");
  lw_assert_cli("convert pack.json out.lev --pack", 2, "holds only one level");
  lw_assert_cli("convert pack.json out.json --level three", 2, "no level “three”");
  lw_assert_cli("convert pack.json ./pack.json --json", 2, "being read");
}
