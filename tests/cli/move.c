/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Moving files with all that names them. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "support/cli.h"

#define ROWS "map @..$\nmap ####\n"
#define JSON_LEVEL "{\"layers\": {\"layout\": [\".E.\", \"...\", \"...\", \"...\", \".S.\"]}}"

static void put(const char *path, const char *text) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_assert_no_errno(g_mkdir_with_parents(folder, 0755));
  lw_test_write(path, text);
}

static gboolean exists(const char *path) {
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

static gboolean has(const char *path, const char *part) {
  g_autoptr(GString) text = lw_test_read(path);
  return strstr(text->str, part) != NULL;
}

LW_TEST(every_adventure_that_lists_a_level_follows_in_its_own_spelling) {
  put("game/caves/a.lev", ROWS);
  put("game/caves/b.lev", ROWS);
  put("game/caves.gam", "; Mine\r\nCAVES\\A.LEV\r\ncaves\\b.lev\r\n./caves/a.lev\r\n");
  put("game/lists/best.gam", "../caves/a.lev\ngone.lev\n");
  put("game/other/a.lev", ROWS);
  put("game/other/own.gam", "a.lev\n");

  lw_assert_cli("move game/caves/a.lev game/caves/c.lev --dry-run", 0,
                "Would update game/lists/best.gam");
  g_assert_true(exists("game/caves/a.lev"));

  g_autoptr(LwTestOutput) output = lw_test_cli("move game/caves/a.lev game/new/c.lev --json");
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  lw_assert_json(json, "moved", "[{'from':'game/caves/a.lev','to':'game/new/c.lev'}]");
  lw_assert_json(json, "changed", "['game/caves.gam','game/lists/best.gam']");
  lw_assert_file("game/new/c.lev", ROWS);
  lw_assert_file("game/caves.gam", "; Mine\r\nnew\\c.lev\r\ncaves\\b.lev\r\nnew/c.lev\r\n");
  lw_assert_file("game/lists/best.gam", "../new/c.lev\ngone.lev\n");
  lw_assert_file("game/other/own.gam", "a.lev\n");
}

LW_TEST(an_adventure_keeps_its_levels_and_its_scores) {
  put("game/levels/a.lev", ROWS);
  put("game/one.gam", "levels/a.lev\nlevels/gone.lev\n");
  put("game/one.sco", "100");

  lw_assert_cli("move game/one.gam game/levels/two.gam", 0, "Moved game/one.sco");
  lw_assert_file("game/levels/two.gam", "a.lev\ngone.lev\n");
  lw_assert_file("game/levels/two.sco", "100");

  lw_assert_cli("edit game/levels/two.gam --unset 'level[1]' -o game/copy.gam", 0, "");
  lw_assert_file("game/copy.gam", "levels/a.lev\n");
}

LW_TEST(a_path_through_a_linked_folder_keeps_its_way) {
  put("store/a.lev", ROWS);
  put("game/one.gam", "levels/a.lev\n");
  g_assert_no_errno(symlink("../store", "game/levels"));

  lw_assert_cli("move game/levels/a.lev game/levels/b.lev", 0, "Updated game/one.gam");
  lw_assert_file("game/one.gam", "levels/b.lev\n");
}

LW_TEST(runs_and_notes_go_along_and_those_of_a_namesake_stay) {
  put("a.lev", ROWS);
  put("a.json", JSON_LEVEL);
  lw_assert_cli("solve a.lev a.json --save-proof --nodes 20000", 0, "a.json");
  lw_assert_cli("edit a.lev --note 1,0=Runner", 0, "");
  lw_assert_cli("edit a.json --note 1,0=Fish", 0, "");

  lw_assert_cli("move a.lev b.lev", 0, "Updated b.proof");
  g_assert_true(has("b.proof", "pyrunner") && !has("b.proof", "anemone"));
  g_assert_true(has("a.proof", "anemone") && !has("a.proof", "pyrunner"));
  g_assert_true(has("b.design", "Runner") && !has("b.design", "Fish"));
  g_assert_true(has("a.design", "Fish") && !has("a.design", "Runner"));

  lw_assert_cli("move a.json b.json", 0, "Updated b.design");
  g_assert_true(has("b.proof", "pyrunner") && has("b.proof", "anemone"));
  g_assert_true(has("b.design", "Runner") && has("b.design", "Fish"));
  g_assert_false(exists("a.proof") || exists("a.design"));

  lw_assert_cli("move b.lev b.json both", 0, "Moved b.json to both/b.json");
  g_assert_true(has("both/b.proof", "pyrunner") && has("both/b.proof", "anemone"));
  g_assert_false(exists("b.proof") || exists("b.design"));
}

LW_TEST(a_damaged_file_of_runs_moves_as_it_is) {
  put("a.lev", ROWS);
  put("a.proof", "{\"levelwright-proof\": 99");
  lw_assert_cli("move a.lev b.lev", 0, "Moved a.proof to b.proof");
  lw_assert_file("b.proof", "{\"levelwright-proof\": 99");
}

LW_TEST(artwork_options_follow_a_set_and_a_level_does_not_leave_its_set) {
  put("game/caves/a.lev", "artwork NEON\n" ROWS);
  put("game/b.lev", "artwork mines\n" ROWS);
  put("game/c.json", JSON_LEVEL);
  put("game/c.design", "{\"levelwright-design\": 1, \"levels\": [{\"extension\": \"json\", "
                       "\"level\": \"1\", \"artwork\": \"neon\"}]}");
  lw_assert_cli("artwork new game/neon", 0, "neon");

  lw_assert_cli("move game/neon game/glow", 0, "Updated game/caves/a.lev");
  lw_assert_file("game/caves/a.lev", "artwork glow\n" ROWS);
  lw_assert_file("game/b.lev", "artwork mines\n" ROWS);
  g_assert_true(has("game/c.design", "\"glow\""));

  lw_assert_cli("move game/caves/a.lev game/caves/old/drafts/", 1, "no longer find its artwork");
  g_assert_false(exists("game/caves/old"));
  put("game/caves.gam", "caves/a.lev\n");
  lw_assert_cli("move game/caves/a.lev game/caves/old/drafts/", 0, "Updated game/caves.gam");

  lw_assert_cli("move game/glow game/art/", 0, "Moved game/glow to game/art/glow");
  lw_assert_file("game/caves/old/drafts/a.lev", "artwork art/glow\n" ROWS);
}

LW_TEST(nothing_is_replaced_and_no_format_is_changed) {
  put("a.lev", ROWS);
  put("b.lev", "");
  put("sub/a.lev", ROWS);
  put("c.design", "{\"levelwright-design\": 1, \"levels\": [{\"extension\": \"lev\", "
                  "\"level\": \"1\", \"cells\": [\"1,1\"]}]}");
  lw_assert_cli("edit a.lev --note 1,0=Runner", 0, "");

  lw_assert_cli("move a.lev b.lev", 2, "b.lev: That name is taken");
  lw_assert_cli("move a.lev c.lev", 2, "c.design: It has the notes of an earlier level");
  lw_assert_cli("move a.lev a.json", 2, "has to end in .lev");
  lw_assert_cli("move a.lev sub/a.lev new", 2, "Two of the files would get this name");
  lw_assert_cli("move sub sub/inner", 2, "itself being moved");
  lw_assert_cli("move gone.lev d.lev", 2, "gone.lev: There is no such file");
  lw_assert_cli("move a.lev", 2, "Give the new name");
  lw_assert_file("a.lev", ROWS);
}

LW_TEST(a_failure_half_way_leaves_every_file_as_it_was) {
  put("a.lev", ROWS);
  put("b.lev", ROWS);
  put("one.gam", "a.lev\nb.lev\n");
  put("wall", "");
  lw_assert_cli("move a.lev b.lev wall/inside", 2, "Nothing was moved");

  put("two.gam", "; caf\xe9\na.lev\n");
  lw_assert_cli("move a.lev 洞.lev", 2, "two.gam");
  lw_assert_file("one.gam", "a.lev\nb.lev\n");
  g_assert_true(exists("a.lev") && exists("b.lev"));
}

LW_TEST(a_missing_level_is_told_from_the_files_that_nobody_lists) {
  put("one.gam", "map01.lev\nmap02.lev\nmap03.lev\nmap04.lev\n");
  put("map01.lev", ROWS);
  put("old/MAP02.lev", ROWS);
  put("map03-final.lev", ROWS);
  put("map05.lev", ROWS);

  g_autoptr(LwTestOutput) output = lw_test_cli("check one.gam");
  g_assert_nonnull(strstr(output->out, "“map02.lev” is missing; it may be “old/MAP02.lev”"));
  g_assert_nonnull(strstr(output->out, "“map03.lev” is missing; it may be “map03-final.lev”"));
  g_assert_null(strstr(output->out, "map05"));
}

LW_TEST(a_world_keeps_its_exits_and_layouts) {
  put("mod/data/beings.sects", "");
  put("mod/data/town.props", "type = file\nfile = town.lvl\nexits = 2\n"
                             "exit[0].level = [module]\\data\\cave.props\n"
                             "exit[1].level = ./data/Cave.props\n");
  put("mod/data/cave.props", "type = cave\nexits = 1\nexit[0].level = town.props\n");
  put("mod/data/town.lvl", "");
  put("mod/data/deep/town.props", "type = cave\n");

  lw_assert_cli("move mod/data/cave.props mod/data/deep/pit.props", 0,
                "Updated mod/data/town.props");
  lw_assert_cli("move mod/data/town.lvl mod/data/maps/square.lvl", 0,
                "Updated mod/data/town.props");
  lw_assert_file("mod/data/town.props", "type = file\nfile = maps/square.lvl\nexits = 2\n"
                                        "exit[0].level = [module]\\data\\deep\\pit.props\n"
                                        "exit[1].level = ./data/deep/pit.props\n");
  lw_assert_file("mod/data/deep/pit.props",
                 "type = cave\nexits = 1\nexit[0].level = ../town.props\n");

  lw_assert_cli("move mod/data/town.props away/", 1, "outside its module");
  g_autoptr(LwTestOutput) output = lw_test_cli("move mod renamed");
  g_assert_cmpstr(output->out, ==, "Moved mod to renamed\n");
}

LW_TEST(a_set_stays_linked_to_its_sheet_whichever_moves) {
  put("game/drawn/notes.txt", "");
  lw_assert_cli("artwork export reef -o game/drawn/sea.png", 0, "");
  lw_assert_cli("artwork import game/drawn/sea.png game/sea", 0, "");

  lw_assert_cli("move game/sea game/sets/sea", 0, "");
  g_assert_true(has("game/sets/sea/levelwright-sheets.txt", "file=../../drawn/sea.png\n"));
  lw_assert_cli("move game/drawn/sea.png game/drawn/deep.png", 0, "");
  lw_assert_cli("move game/drawn game/sets/drawn", 0, "");
  g_assert_true(has("game/sets/sea/levelwright-sheets.txt", "file=../drawn/deep.png\n"));
}

LW_TEST(a_sheet_takes_its_guide_and_its_frames_along) {
  put("game/sea.json", "{\"frames\": []}");
  lw_assert_cli("artwork export reef -o game/sea.png", 0, "");
  lw_assert_cli("move game/sea.png game/drawn/deep.png", 0, "");
  g_assert_true(exists("game/drawn/deep-guide.png") && exists("game/drawn/deep.json"));
  g_assert_false(exists("game/sea-guide.png") || exists("game/sea.json"));

  put("game/taken.json", "{}");
  lw_assert_cli("move game/drawn/deep.png game/taken.png", 2, "");
  g_assert_true(exists("game/drawn/deep.png"));

  put("game/drawn/deep.gif", "");
  lw_assert_cli("move game/drawn/deep.png game/new/both.png", 0, "");
  g_assert_true(has("game/new/both.json", "frames") && has("game/drawn/deep.json", "frames"));
}

LW_TEST(a_picture_leaves_other_json_of_its_name_behind) {
  put("game/reef.json", "{\"layers\": {\"layout\": [\"S.E\"]}}");
  put("game/reef.png", "");
  lw_assert_cli("move game/reef.png game/shot.png", 0, "");
  g_assert_true(exists("game/reef.json"));
}

LW_TEST(a_broken_file_holds_up_a_move_only_if_it_has_the_whole_name) {
  put("game/art/notes.txt", "");
  put("game/broken.json", "{\"start\": \"party\"");
  put("game/broken.lev", "start the party\n");
  lw_assert_cli("move game/art game/paint", 0, "");

  put("game/broken.lev", "use PAINT.\n");
  lw_assert_cli("move game/paint game/art", 1, "");
}
