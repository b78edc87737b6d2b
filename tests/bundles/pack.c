/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>
#include <unistd.h>
#include <utime.h>

#include "engine/catalogue/artwork-folder.h"
#include "engine/publish/bundle/bundle.h"
#include "engine/render/artwork-check.h"
#include "support/cli.h"
#include "support/pyrunner.h"

#define SOUND_LEVEL "@.$.^\n#####\n"

static void write_file(const char *path, const char *text) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0700);
  lw_test_write(path, text);
}

static void write_level(const char *path, const char *options) {
  g_autofree char *text = lw_test_lev_text((LwPoint){0, 0}, options, SOUND_LEVEL);
  write_file(path, text);
}

static void assert_same(const char *path, const char *original) {
  g_autoptr(GString) bytes = lw_test_read(original);
  lw_assert_file_bytes(path, bytes->str, bytes->len);
}

static void assert_says(const char *path, const char *part) {
  g_autoptr(GString) text = lw_test_read(path);
  lw_assert_contains(text->str, part);
}

/* Packs, and installs into "game". Returns what `pack --json` said. */
static cJSON *send(const char *arguments) {
  g_autoptr(LwTestOutput) output = lw_test_cli("pack %s -o out.zip --json", arguments);
  g_assert_cmpstr(output->err, ==, "");
  g_assert_cmpint(output->status, ==, 0);
  lw_assert_cli("install out.zip game", 0, "Installed");
  return lw_test_json_line(output, 0);
}

LW_TEST(the_example_arrives_whole_and_winnable) {
  g_autofree char *example = lw_test_project_path("data/examples/ascent.gam");
  g_autofree char *quoted = g_shell_quote(example);
  cJSON_Delete(send(quoted));
  assert_same("game/ascent.gam", example);
  assert_says("game/ascent/README.txt", "Ascent");
  lw_assert_cli("check game/ascent.gam --strict", 0, "");
  lw_assert_cli("solve game/ascent.gam --rule enemies=false", 0, "winnable");

  g_autofree char *said = NULL;
  int status = 0;
  g_assert_true(g_spawn_command_line_sync("unzip -t out.zip", &said, NULL, &status, NULL));
  g_assert_cmpint(status, ==, 0);
  lw_assert_contains(said, "ascent/08-the-sky-foundry.proof");
}

LW_TEST(the_adventure_holds_only_the_new_paths) {
  write_level("home/one/map.lev", "name One\n");
  write_level("home/two/Map.lev", "name Two\n");
  write_file("home/two/Map.proof", "the second’s");
  write_level("far.lev", "");
  write_file("home/caves.sco", "scores");
  write_file("home/caves.gam",
             "\ufeff; Mine\r\n one\\map.lev \r\n\r\nTWO/map.lev\r\n../far.lev\r\n./one/map.lev");
  g_autoptr(cJSON) json = send("home/caves.gam");
  lw_assert_json(
      json, "files",
      "['caves.gam','caves/Map-2.lev','caves/Map-2.proof','caves/far.lev','caves/map.lev']");
  lw_assert_file("game/caves.gam",
                 "caves/map.lev\ncaves/Map-2.lev\ncaves/far.lev\ncaves/map.lev\n");
  assert_same("game/caves/Map-2.lev", "home/two/Map.lev");
  g_autoptr(LwTestOutput) output = lw_test_cli("pack home/caves.gam -o out.zip");
  lw_assert_contains(output->out, "[repeated-level]");
  g_assert_null(strstr(output->out, "[path-"));
}

LW_TEST(readmes_and_licences_go_with_the_levels) {
  write_level("m/a.lev", "");
  write_file("caves.gam", "m/a.lev\n");
  const char *both[] = {"LICENSE",   "m/LICENSE",   "caves.txt",
                        "notes.txt", "README.txt~", "readme.sco"};
  for (guint i = 0; i < G_N_ELEMENTS(both); i++)
    write_file(both[i], "same");
  write_file("README.txt", "outer");
  write_file("m/README.txt", "inner");
  g_autoptr(cJSON) json = send("caves.gam");
  lw_assert_json(json, "files",
                 "['caves.gam','caves/LICENSE','caves/README-2.txt','caves/README.txt',"
                 "'caves/a.lev','caves/caves.txt']");
  lw_assert_file("game/caves/README-2.txt", "inner");
}

LW_TEST(the_same_input_gives_the_same_bytes) {
  write_level("höhle.lev", "");
  lw_assert_cli("pack höhle.lev -o first.zip", 0, "Packed 2 files in first.zip");
  g_assert_no_errno(g_utime("höhle.lev", &(struct utimbuf){1, 1000000000}));
  g_assert_no_errno(g_chmod("höhle.lev", 0700));
  /* This process has the C locale, where the command line has a UTF-8 one. */
  g_setenv("TZ", "FAR-13", TRUE);
  tzset();
  g_autoptr(LwLevelFile) file = lw_level_file_open("höhle.lev", NULL);
  g_autoptr(LwBundle) bundle =
      lw_bundle_new_for_level(lw_level_file_get(file, 0), file->path, LW_USUAL_SEARCH, NULL);
  g_autoptr(LwOutputs) outputs = lw_bundle_to_outputs(bundle, "second.zip", NULL);
  g_assert_true(lw_outputs_write(outputs, LW_CONSENT_NONE, NULL));
  g_unsetenv("TZ");
  assert_same("second.zip", "first.zip");

  g_autoptr(GString) zip = lw_test_read("first.zip");
  g_assert_cmphex(zip->str[7] & 0x08, ==, 0x08); /* the flag for names in UTF-8 */
  lw_assert_cli("install first.zip game", 0, "Installed 2 files");
  lw_assert_file("game/höhle.gam", "höhle/höhle.lev\n");
}

LW_TEST(errors_stop_it_unless_forced) {
  write_level("a.lev", "");
  write_file("caves.gam", "gone.lev\n; end\na.lev\ngone.lev\n");
  lw_assert_cli("pack caves.gam -o out.zip", 1, "caves.gam:1:1: error: gone.lev");
  g_assert_false(g_file_test("out.zip", G_FILE_TEST_EXISTS));
  lw_assert_cli("pack caves.gam -o out.zip --force", 0,
                "gone.lev cannot be read, and was left out");
  lw_assert_cli("install out.zip game", 0, "Installed 2 files");
  lw_assert_file("game/caves.gam", "caves/a.lev\n");
}

LW_TEST(a_wrong_call_writes_nothing) {
  write_level("a.lev", "");
  write_level("copy.lev", "");
  write_file("caves.gam", "a.lev\n");
  write_file("empty/readme.txt", "");
  write_file("reef.json", "{\"layers\": {\"layout\": [\"S.E\"]}}");
  lw_assert_cli("pack caves.gam", 2, "-o OUT.zip");
  lw_assert_cli("pack none.gam -o out.zip", 2, "none.gam: The file is missing");
  lw_assert_cli("pack empty -o out.zip", 2, "empty: The folder holds no BMP file");
  lw_assert_cli("pack reef.json -o out.zip", 2, "have no bundles");
  lw_assert_cli("pack caves.gam -o no/out.zip", 2, "the folder does not exist");
  lw_assert_cli("pack caves.gam -o empty/../a.lev", 2, "being read");
  lw_assert_cli("pack caves.gam -o caves.gam", 2, "being read");
  assert_same("a.lev", "copy.lev");
  g_assert_false(g_file_test("out.zip", G_FILE_TEST_EXISTS));
}

/* The built-in @picture, at @side pixels a side. */
static void write_bitmap(const char *path, const char *picture, int side) {
  g_autofree char *relative = g_strconcat("data/artwork/mines/", picture, NULL);
  g_autofree char *original = lw_test_project_path(relative);
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(lw_test_read(original));
  g_autoptr(GBytes) scaled = lw_bitmap_scale(bytes, side);
  write_file(path, "");
  lw_test_write_bytes(path, g_bytes_get_data(scaled, NULL), g_bytes_get_size(scaled));
}

/* A set of one bitmap, which is the built-in @picture under another's name. */
static void write_set(const char *folder, const char *picture) {
  g_autofree char *path = g_build_filename(folder, "ladder.bmp", NULL);
  write_bitmap(path, picture, 32);
}

static void assert_complete(const char *folder) {
  g_autofree char *built_in = lw_test_project_path("data/artwork/mines");
  g_autoptr(GPtrArray) expected = lw_test_list(built_in, ".bmp");
  g_autoptr(GPtrArray) found = lw_test_list(folder, ".bmp");
  g_assert_cmpuint(found->len, ==, expected->len);
}

LW_TEST(the_warning_about_names_is_about_the_game_of_the_set) {
  g_autoptr(LwTestOutput) copied = lw_test_cli("artwork new --from reef lagoon");
  g_assert_cmpstr(copied->err, ==, "");
  lw_assert_cli("pack lagoon/ -o out.zip", 0, "Anemone may expect others. If you have");
}

LW_TEST(a_set_alone_is_made_complete) {
  write_set("neon", "pole.bmp");
  lw_assert_cli("pack neon/ -o out.zip", 0, "PyRunner may expect others. If you have");
  lw_assert_cli("install out.zip game", 0, "Installed");
  assert_complete("game/neon");
  assert_same("game/neon/ladder.bmp", "neon/ladder.bmp");

  write_file("neon/pole.bmp", "BM");
  lw_assert_cli("pack neon -o out.zip", 1, "neon/pole.bmp:1:1: error: ");
}

LW_TEST(every_set_in_use_gets_a_folder) {
  write_set("one/caves", "pole.bmp");
  write_set("two/caves", "ladder.bmp");
  write_level("one/a.lev", "artwork caves\n");
  write_level("two/b.lev", "artwork caves\n");
  write_level("c.lev", "artwork skyworks\n");
  write_file("caves.gam", "one/a.lev\ntwo/b.lev\nc.lev\n");
  cJSON_Delete(send("caves.gam"));
  assert_same("game/caves/a.lev", "one/a.lev");
  assert_same("game/caves/ladder.bmp", "one/caves/ladder.bmp");
  assert_says("game/caves/b.lev", "artwork caves-2\n");
  assert_same("game/caves-2/ladder.bmp", "two/caves/ladder.bmp");
  assert_complete("game/skyworks");
  lw_assert_cli("check game/caves.gam --strict", 0, "");
}

LW_TEST(each_picture_goes_in_under_its_own_name) {
  write_bitmap("neon/Wall 2.bmp", "stone.bmp", 32);
  write_bitmap("neon/Rope.BMP", "pole.bmp", 32);
  write_bitmap("neon/gold.bmp", "exit.bmp", 32);
  write_bitmap("built-in-gold.bmp", "gold.bmp", 32);
  write_file("neon/levelwright-artwork.txt",
             "levelwright-artwork 1\nbrick Wall 2.bmp\ngold built-in\n");
  cJSON_Delete(send("neon"));
  assert_same("game/neon/brick.bmp", "neon/Wall 2.bmp");
  assert_same("game/neon/bar.bmp", "neon/Rope.BMP");
  assert_same("game/neon/gold.bmp", "built-in-gold.bmp");

  assert_same("game/neon/Wall 2.bmp", "neon/Wall 2.bmp");
  assert_same("game/neon/Rope.BMP", "neon/Rope.BMP");
  assert_same("game/neon/gold-2.bmp", "neon/gold.bmp");
  assert_same("game/neon/levelwright-artwork.txt", "neon/levelwright-artwork.txt");
}

LW_TEST(a_level_looks_the_same_after_its_bitmaps_were_renamed) {
  write_bitmap("neon/brick.bmp", "exit.bmp", 32);
  write_bitmap("neon/gold.bmp", "stone.bmp", 32);
  write_bitmap("neon/why?.bmp", "pole.bmp", 32);
  write_bitmap("neon/Background.bmp", "ladder.bmp", 32);
  write_bitmap("neon/background.bmp", "bar.bmp", 32);
  write_file("neon/levelwright-artwork.txt",
             "levelwright-artwork 1\nbrick gold.bmp\ngold brick.bmp\nspikes why?.bmp\n");
  write_level("a.lev", "artwork neon\n");
  cJSON_Delete(send("a.lev"));
  assert_same("game/neon/brick.bmp", "neon/gold.bmp");
  assert_same("game/neon/gold.bmp", "neon/brick.bmp");

  g_autoptr(LwTestOutput) drawn = lw_test_cli("render a.lev -o before.png");
  lw_assert_contains(drawn->err, "[artwork-incomplete]");
  lw_assert_cli("render game/a.gam -o after.png", 0, "");
  assert_same("after.png", "before.png");
  lw_assert_cli("artwork check game/neon --strict", 0, "");
}

static void assert_all_of_size(const char *folder, int side) {
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open_folder(folder, NULL);
  for (guint i = 0; i < set->n_pictures; i++) {
    g_assert_cmpint(set->pictures[i].info.width, ==, side);
    g_assert_cmpint(set->pictures[i].info.height, ==, side);
  }
}

LW_TEST(gaps_are_filled_at_the_size_of_the_set) {
  const int sides[] = {1, 16, 21, 48};
  for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
    g_autofree char *folder = g_strdup_printf("set%d", sides[i]);
    g_autofree char *bitmap = g_build_filename(folder, "ladder.bmp", NULL);
    write_bitmap(bitmap, "ladder.bmp", sides[i]);

    cJSON_Delete(send(folder));
    g_autofree char *installed = g_build_filename("game", folder, NULL);
    assert_all_of_size(installed, sides[i]);

    g_autofree char *copy = g_strconcat(folder, "-copy", NULL);
    g_autofree char *call = g_strdup_printf("artwork new %s --from %s", copy, folder);
    lw_assert_cli(call, 0, "Copied");
    assert_all_of_size(copy, sides[i]);
  }
}

LW_TEST(an_adventure_behind_a_link_takes_its_levels_and_documents) {
  write_level("home/m/a.lev", "");
  write_file("home/README.txt", "Mine");
  write_file("home/caves.gam", "m/a.lev\n");
  write_file("LICENSE", "of something else");
  g_assert_no_errno(symlink("home/caves.gam", "caves.gam"));
  g_autoptr(cJSON) json = send("caves.gam");
  lw_assert_json(json, "files", "['caves.gam','caves/README.txt','caves/a.lev']");
}

LW_TEST(namesakes_are_numbered_round_the_names_that_are_taken) {
  write_level("1/map.lev", "");
  write_level("2/map-3.lev", "");
  write_level("3/MAP.lev", "");
  write_level("4/map.lev", "");
  write_file("a.gam", "1/map.lev\n2/map-3.lev\n3/MAP.lev\n4/map.lev\n");
  cJSON_Delete(send("a.gam"));
  lw_assert_file("game/a.gam", "a/map.lev\na/map-3.lev\na/MAP-2.lev\na/map-4.lev\n");
}

#define CAVE "type = cave\nunseen = 0\nfloor = 10\n"

LW_TEST(a_template_takes_every_file_that_it_leads_to) {
  write_file("all/keep/data/gate.props",
             CAVE "exits = 1\nexit[0].level = ./data/deep/wood.props\n");
  write_file(
      "all/keep/data/deep/wood.props",
      "type = forest\nunseen = 0\nfloor = 10\nimages = 1\nimage[0] = [module]\\art\\tree.bmp\n"
      "exits = 2\nexit[0].level = ../gate.props\nexit[1].level = ../../../far/pit.props\n");
  write_file("all/far/pit.props", CAVE);
  write_bitmap("all/keep/art/tree.bmp", "pole.bmp", 32);
  write_file("all/keep/data/beings.sects", "begin section rat\nend section\n");
  write_file("all/keep/data/unreached.props", CAVE);

  g_autoptr(cJSON) json = send("all/keep/data/gate.props");
  lw_assert_json(json, "files",
                 "['all/far/pit.props','all/keep/art/tree.bmp','all/keep/data/beings.sects',"
                 "'all/keep/data/deep/wood.props','all/keep/data/gate.props']");
  lw_assert_cli("check game/all/keep/data/deep/wood.props --strict", 0, "");
  lw_assert_cli("pack all/keep/data/beings.sects -o part.zip", 2, "only a part of a world");
}

LW_TEST(the_example_world_makes_the_same_maps_after_the_journey) {
  g_autofree char *example = lw_test_project_path("data/examples/thornmere/data/crypt.props");
  g_autofree char *quoted = g_shell_quote(example);
  cJSON_Delete(send(quoted));
  g_autoptr(LwTestOutput) before = lw_test_cli("generate %s --seed 3", quoted);
  g_autoptr(LwTestOutput) after = lw_test_cli("generate game/thornmere/data/crypt.props --seed 3");
  g_assert_cmpint(after->status, ==, 0);
  g_assert_cmpstr(after->out, ==, before->out);
}

LW_TEST(a_fault_anywhere_in_the_world_stops_it) {
  write_file("keep/a.props", CAVE "exits = 1\nexit[0].level = b.props\n");
  write_file("keep/b.props", CAVE "exits = 1\nexit[0].level = diary.txt\n");
  write_file("keep/diary.txt", "Not for players");
  lw_assert_cli("pack keep/a.props -o out.zip", 1, "b.props:5:17: error: Exit 0 leads nowhere");
  g_autoptr(cJSON) json = send("keep/a.props --force");
  lw_assert_json(json, "files", "['keep/a.props','keep/b.props']");
  lw_assert_json(json, "left_out", "['diary.txt']");

  g_autofree char *absolute = g_canonicalize_filename("keep/a.props", NULL);
  g_autofree char *text = g_strconcat(CAVE "exits = 1\nexit[0].level = ", absolute, "\n", NULL);
  write_file("keep/b.props", text);
  lw_assert_cli("pack keep/a.props -o other.zip", 1, "[absolute-path]");
}
