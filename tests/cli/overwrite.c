/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a command may replace without --overwrite. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "support/cli.h"

#define LEVEL "exitattop false\nmap @.$0\nmap ####\n"
#define OTHER_LEVEL "exitattop false\nmap 0$.@\nmap ####\n"
#define COVE "{\"layers\":{\"layout\":[\"S.E\",\"###\"]}}"

static void run_quietly(const char *call) {
  g_autoptr(LwTestOutput) output = lw_test_cli("%s", call);
  g_assert_cmpstr(output->err, ==, "");
  g_assert_cmpint(output->status, ==, 0);
}

/* @call leaves @victim as it is and says @why, and with --overwrite it replaces it. */
static void assert_needs_consent(const char *call, const char *victim, const char *why) {
  g_autoptr(GString) before = lw_test_read(victim);
  g_autoptr(LwTestOutput) refused = lw_test_cli("%s", call);
  g_assert_cmpint(refused->status, ==, 2);
  lw_assert_contains(refused->err, victim);
  lw_assert_contains(refused->err, why);
  lw_assert_contains(refused->err, "--overwrite");
  lw_assert_file_bytes(victim, before->str, before->len);

  g_autoptr(LwTestOutput) allowed = lw_test_cli("%s --overwrite", call);
  g_assert_cmpint(allowed->status, ==, 0);
  g_autoptr(GString) after = lw_test_read(victim);
  g_assert_false(g_string_equal(before, after));
}

LW_TEST(a_level_is_not_replaced) {
  lw_test_write("1.lev", LEVEL);
  lw_test_write("2.lev", OTHER_LEVEL);
  assert_needs_consent("render 1.lev -o 2.lev", "2.lev", "another kind");

  lw_test_write("a.json", COVE);
  lw_test_write("b.json", "{\"layers\":{\"layout\":[\"E.S\"]}}");
  assert_needs_consent("convert a.json b.json", "b.json", "other content");

  lw_test_write("edited-in-tiled.tmx", "<map/>");
  assert_needs_consent("convert 1.lev edited-in-tiled.tmx", "edited-in-tiled.tmx", "other content");
}

LW_TEST(a_file_that_is_read_is_not_replaced_by_any_name) {
  lw_test_write("1.lev", LEVEL);
  lw_test_write("all.gam", "1.lev\n");
  assert_needs_consent("render all.gam --sheet -o all.gam", "all.gam", "being read");
  g_assert_cmpint(symlink("1.lev", "link.png"), ==, 0);
  assert_needs_consent("render 1.lev -o link.png", "link.png", "being read");
}

LW_TEST(a_file_that_was_not_named_is_not_replaced) {
  lw_test_write("1.lev", LEVEL);
  run_quietly("render 1.lev -o map-tiles.png");
  lw_assert_cli("convert 1.lev map.tmx", 2, "map-tiles.png");
  g_assert_false(g_file_test("map.tmx", G_FILE_TEST_EXISTS));
  assert_needs_consent("convert 1.lev map.tmx", "map-tiles.png", "other content");
}

LW_TEST(a_picture_replaces_a_picture_but_no_bitmap_or_namesake) {
  lw_test_write("1.lev", LEVEL);
  run_quietly("render 1.lev -o shot.png --tile 4");
  lw_assert_cli("render 1.lev -o shot.png --tile 8 --json", 0, "\"width\":320");
  run_quietly("convert 1.lev shot.png");

  lw_test_write("notes.png", "These are notes, whatever the name says.");
  assert_needs_consent("render 1.lev -o notes.png", "notes.png", "another kind");

  lw_assert_cli("artwork new set", 0, "Copied");
  assert_needs_consent("render 1.lev -o set/ladder.bmp", "set/ladder.bmp", "another kind");
}

LW_TEST(what_loses_nothing_needs_no_consent) {
  lw_test_write("a.json", COVE);
  run_quietly("convert a.json copy.tmx");
  run_quietly("convert a.json copy.tmx");

  lw_test_write("empty.json", "");
  run_quietly("convert a.json empty.json");
  run_quietly("convert a.json /dev/null --to anemone");
}

LW_TEST(a_zip_replaces_a_zip_and_nothing_else) {
  lw_test_write("1.lev", LEVEL);
  lw_test_write("2.lev", OTHER_LEVEL);
  lw_assert_cli("pack 1.lev -o out.zip", 0, "Packed");
  lw_assert_cli("pack 2.lev -o out.zip", 0, "Packed");
  assert_needs_consent("render 1.lev -o out.zip", "out.zip", "another kind");
  assert_needs_consent("pack 1.lev -o 2.lev", "2.lev", "another kind");
}

LW_TEST(edit_works_in_place_and_replaces_no_other_file) {
  lw_test_write("1.lev", LEVEL);
  lw_test_write("2.lev", OTHER_LEVEL);
  lw_test_write("all.gam", "1.lev\n");
  run_quietly("edit 1.lev --cell map:1,0=$");
  run_quietly("edit 1.lev --cell map:1,0=. -o ./1.lev");
  lw_assert_file("1.lev", LEVEL);
  assert_needs_consent("edit 1.lev --cell map:1,0=$ -o 2.lev", "2.lev", "other content");
  assert_needs_consent("edit all.gam --level 1 --cell map:1,0=$ -o all.gam", "all.gam",
                       "being read");
}

LW_TEST(a_new_set_goes_into_a_used_folder_only_with_consent) {
  lw_assert_cli("artwork new set", 0, "Copied");
  lw_test_write("set/ladder.bmp", "An artist’s work");
  lw_assert_cli("artwork new set", 2, "not empty");
  lw_assert_file("set/ladder.bmp", "An artist’s work");
  lw_assert_cli("artwork new set --overwrite", 0, "Copied");
  lw_assert_cli("artwork check set --strict", 0, "set:");
}
