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

static void write_shafts(const char *path, int count) {
  g_autoptr(GString) pack = g_string_new("{");
  for (int i = 1; i <= count; i++)
    g_string_append_printf(
        pack,
        "%s'own%d': {'name': 'Own %d', 'layers': {'layout': ['S', '.', '.', 'E'], "
        "'currents': [], 'hazards': [], 'entities': []}}",
        i > 1 ? ",\n" : "", i, i);
  write_json(path, g_string_append_c(pack, '}')->str);
}

LW_TEST(a_pack_for_the_game_has_every_slot_and_its_spare_levels_can_be_won) {
  write_shaft();
  lw_assert_cli("convert shaft.json levels.json", 0, "12 × Spare level");
  g_autoptr(cJSON) json = info("levels.json");
  lw_assert_json(json, "levels[0].id", "'level1'");
  lw_assert_json(json, "levels[0].width", "2");
  lw_assert_json(json, "levels[12].id", "'menu'");
  lw_assert_json(json, "levels[13].id", "'demo'");
  lw_assert_cli("check --strict levels.json", 0, "");
  lw_assert_cli("solve levels.json --rule calm=true --nodes 20000", 0, "");
}

LW_TEST(a_pack_for_the_game_is_filled_in_play_order_and_lists_what_does_not_fit) {
  write_shafts("own.json", 13);
  lw_assert_cli("convert own.json game.json --to anemone-game", 0,
                "1 × Level “Own 13”, since the game plays only 12");
  g_autoptr(cJSON) json = info("game.json");
  lw_assert_json(json, "levels[8].id", "'level8b'");
  lw_assert_json(json, "levels[8].options.name", "'Own 9'");

  /* A level of the game's pack keeps its slot. */
  lw_assert_cli("convert game.json levels.json --level level8", 0, "");
  g_autoptr(cJSON) again = info("levels.json");
  lw_assert_json(again, "levels[9].options.name", "'Own 10'");
}

LW_TEST(an_empty_slot_or_a_spare_level_is_filled_without_overwrite) {
  write_shaft();
  write_json("few.json", "{'level2':{'name':'Old','layers':{}}}");
  lw_assert_cli("convert shaft.json few.json --slot level1", 0, "");
  lw_assert_cli("convert shaft.json levels.json", 0, "");
  lw_assert_cli("convert shaft.json levels.json --slot level7", 0, "");
  lw_assert_cli("convert shaft.json levels.json --slot menu", 0, "");
}

LW_TEST(a_level_is_put_into_one_slot_and_nothing_else_changes) {
  write_shaft();
  write_json("levels.json", "{ 'note' :1.50, 'level2':{'name':'Old','layers':{}},\r\n'menu' : 2 }");
  g_autoptr(GString) before = lw_test_read("levels.json");
  lw_assert_cli("convert shaft.json levels.json --slot level2 --json", 2, "holds another level");
  lw_assert_cli("convert shaft.json levels.json --slot menu --json", 2, "holds another level");
  lw_assert_file("levels.json", before->str);

  lw_assert_cli("convert shaft.json levels.json --slot level2 --overwrite", 0, "Level “Old”");
  lw_assert_cli("convert shaft.json levels.json --slot level2", 0, "");
  g_autoptr(GString) text = lw_test_read("levels.json");
  g_assert_true(g_str_has_prefix(text->str, "{ \"note\" :1.50, \"level2\":{"));
  g_assert_true(g_str_has_suffix(text->str, "},\r\n\"menu\" : 2 }"));
  g_assert_null(strstr(text->str, "Old"));

  lw_assert_cli("convert shaft.json levels.json --slot level11", 2, "level5b, level6");
  lw_assert_cli("convert shaft.json absent.json --slot level1", 2, "absent.json");
  lw_assert_cli("convert levels.json shaft.json --slot level1", 2, "not a pack");
  lw_assert_file("levels.json", text->str);
}

LW_TEST(check_warns_of_ids_that_the_game_never_shows_or_lacks) {
  write_shafts("own.json", 2);
  write_shafts("levels.json", 2);
  g_autoptr(LwTestOutput) own = lw_test_cli("check own.json");
  g_assert_null(strstr(own->out, "slot"));
  lw_assert_cli("check levels.json", 0, "no level called “own2” [never-shown]");
  lw_assert_cli("check levels.json", 0, "“menu”, so the game crashes at the start [missing-slot]");

  lw_assert_cli("edit levels.json --level own2 --option 'levelwright.ignore=[\"never-shown\"]'", 0,
                "");
  g_autoptr(LwTestOutput) silenced = lw_test_cli("check levels.json");
  g_assert_null(strstr(silenced->out, "own2"));
}

LW_TEST(check_warns_of_a_level_that_would_stall_the_game) {
  write_shaft();
  lw_assert_cli("edit shaft.json --resize 60x40", 0, "");
  lw_assert_cli("check --strict shaft.json", 0, "");
  lw_assert_cli("edit shaft.json --resize 100x60", 0, "");
  lw_assert_cli("check shaft.json", 0, "[slow-to-load]");
}
