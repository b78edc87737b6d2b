/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "engine/catalogue/catalogue.h"
#include "engine/games/pyrunner/pyrunner.h"
#include "engine/project/artwork-lookup.h"
#include "engine/render/artwork-assignments.h"
#include "engine/render/artwork-built-in.h"
#include "engine/render/artwork-change.h"
#include "support/cli.h"
#include "support/pyrunner.h"

#define RED 0xff0000U
#define GREEN 0x00ff00U
#define ASSIGNMENTS "art/" LW_ASSIGNMENTS_FILE

static void make_parent(const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0700);
}

/* All of one colour. */
static void paint(const char *path, guint32 width, guint32 height, guint32 colour) {
  const guint32 header[] = {0, 0, 54, 40, width, height, 1 | 32 << 16, 0, 0, 0, 0, 0, 0};
  g_autoptr(GString) bytes = g_string_new("BM");
  for (guint i = 0; i < G_N_ELEMENTS(header) + (gsize)width * height; i++) {
    guint32 little = GUINT32_TO_LE(i < G_N_ELEMENTS(header) ? header[i] : colour);
    g_string_append_len(bytes, (const char *)&little, sizeof little);
  }
  make_parent(path);
  lw_test_write_bytes(path, bytes->str, bytes->len);
}

/* @names have spaces between them. */
static void paint_set(const char *names) {
  g_auto(GStrv) each = g_strsplit(names, " ", -1);
  for (char **name = each; *name; name++) {
    g_autofree char *path = g_build_filename("art", *name, NULL);
    paint(path, 4, 4, RED);
  }
}

static void write_level(const char *path, const char *options) {
  g_autofree char *text = lw_test_lev_text((LwPoint){0, 0}, options, "@.$.^\n#####\n");
  make_parent(path);
  lw_test_write(path, text);
}

static const LwFileKind *kind(void) {
  g_autoptr(LwSource) source = lw_test_lev("", "@\n");
  return lw_kind_for_format(source->format);
}

/* @expected is a folder, a built-in set's name, or NULL. */
static void assert_finds(const char *name, const char *expected) {
  g_autoptr(LwArtworkSet) set =
      lw_artwork_set_find(kind(), name, (LwLevelHome){"top/far/levels/a.lev", "top/near/a.gam"});
  g_autofree char *path = set && set->folder ? g_canonicalize_filename(expected, NULL) : NULL;
  g_assert_cmpstr(!set ? NULL : path ? set->folder : set->base, ==, path ? path : expected);
}

/* @pairs are such as "brick=Wall.bmp gold=", where nothing means the built-in picture. */
static void assert_matches(const char *pairs) {
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open(kind()->game, NULL, "art");
  g_auto(GStrv) each = g_strsplit(pairs, " ", -1);
  for (char **pair = each; *pair; pair++) {
    g_autofree char *name = g_strndup(*pair, strcspn(*pair, "="));
    const char *file = lw_artwork_set_picture(set, name)->file;
    g_autofree char *found = g_strconcat(name, "=", file, NULL);
    g_assert_cmpstr(found, ==, *pair);
  }
}

static guint32 draw_cell(int x, int y) {
  g_autoptr(LwSource) source = lw_test_lev("artwork art\n", "#$\n");
  g_autoptr(LwPainter) painter = lw_painter_new(
      lw_artwork_for_level(kind(), lw_test_level(source), (LwLevelHome){.level_path = "a.lev"}));
  lw_painter_begin(painter, 20, 10, 10, (LwPoint){0, 0});
  lw_draw_picture(lw_painter_drawing(painter), "brick", 0, 0);
  lw_draw_picture(lw_painter_drawing(painter), "stone", 1, 0);
  g_autoptr(cairo_surface_t) picture = lw_painter_finish(painter);
  return lw_test_pixel(picture, x, y) & 0xffffff;
}

LW_TEST(the_nearest_folder_wins_in_any_letter_case) {
  paint("neon/brick.bmp", 4, 4, RED);
  assert_finds("neon", NULL);
  const char *folders[] = {"top/NEON", "top/far/neon", "top/near/Neon", "top/far/levels/nEon"};
  for (guint i = 0; i < G_N_ELEMENTS(folders); i++) {
    g_autofree char *path = g_build_filename(folders[i], "brick.bmp", NULL);
    paint(path, 4, 4, RED);
    assert_finds("neon", folders[i]);
  }
  assert_finds("../../neon", NULL);
}

LW_TEST(a_built_in_set_is_found_unless_a_folder_of_bitmaps_has_its_name) {
  assert_finds(NULL, "mines");
  assert_finds("reef", NULL);
  write_level("top/near/skyworks/a.lev", "");
  assert_finds("SkyWorks", "skyworks");
  paint("top/skyworks/brick.bmp", 4, 4, RED);
  assert_finds("SkyWorks", "top/skyworks");
}

LW_TEST(any_tile_size_fills_the_cell_and_the_rest_falls_back) {
  guint32 brick = draw_cell(5, 5);
  guint32 stone = draw_cell(15, 5);
  const int sides[] = {1, 7, 10, 48, 300};
  for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
    guint32 colour = i % 2 ? RED : GREEN;
    paint("art/BRICK.BMP", sides[i], sides[i], colour);
    g_assert_cmphex(draw_cell(0, 0), ==, colour);
    g_assert_cmphex(draw_cell(9, 9), ==, colour);
    g_assert_cmphex(draw_cell(15, 5), ==, stone);
  }
  lw_test_write("art/BRICK.BMP", "BM");
  g_assert_cmphex(draw_cell(5, 5), ==, brick);
}

LW_TEST(other_names_are_matched_by_their_words) {
  paint_set("RedBricks.BMP LADDER01.bmp my_rope.bmp Treasure.bmp barrel.bmp hole1.bmp hole2.bmp "
            "GUARD.bmp guardrun1.bmp guardrun2.bmp player_left_1.bmp Player-Right-1.bmp "
            "door_open.bmp Door.bmp permfloor.bmp floor.bmp ._gate-left.bmp");
  assert_matches(
      "ladder=LADDER01.bmp bar=my_rope.bmp gold=Treasure.bmp exit=Door.bmp "
      "exit-open=door_open.bmp brick-dug-2=hole2.bmp enemy-run-1=guardrun1.bmp "
      "enemy-run-4=guardrun2.bmp enemy-climb-1=GUARD.bmp runner-run-1=Player-Right-1.bmp "
      "brick=floor.bmp stone=permfloor.bmp gate-left= pole=");
  g_unlink("art/floor.bmp");
  assert_matches("brick=RedBricks.BMP");
}

LW_TEST(a_figure_with_few_poses_never_turns_into_ours) {
  paint_set("guard_run1.bmp guard_run2.bmp guard_climb.bmp");
  assert_matches("enemy-stand=guard_run1.bmp enemy-fall=guard_run1.bmp enemy-hang-2=guard_run2.bmp "
                 "enemy-climb-2=guard_climb.bmp runner-stand=");
}

static LwSetChange *start_change(void) {
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open(&lw_pyrunner_game, NULL, "art");
  return lw_set_change_new(set);
}

static gboolean assign(const char *picture, const char *file) {
  g_autoptr(LwSetChange) change = start_change();
  return lw_set_change_assign(change, picture, file, NULL) && lw_set_change_write(change, NULL);
}

LW_TEST(a_change_reaches_only_its_picture_and_is_not_taken_back_over_later_work) {
  paint_set("guard.bmp brick.bmp");
  g_assert_true(assign("stone", "brick.bmp"));
  g_autoptr(LwSetChange) change = start_change();
  g_assert_true(
      lw_set_change_put_picture(change, "enemy-fall", lw_built_in_bitmap("mines", "gold"), NULL));
  g_assert_true(
      lw_set_change_put_picture(change, "brick", lw_built_in_bitmap("mines", "gold"), NULL));
  g_assert_true(lw_set_change_write(change, NULL));
  assert_matches("enemy-fall=enemy-fall.bmp enemy-stand=guard.bmp stone=brick.bmp");
  g_assert_true(g_file_test("art/brick (2).bmp", G_FILE_TEST_EXISTS));

  g_assert_true(lw_set_change_reverse(change, NULL));
  assert_matches("enemy-fall=guard.bmp brick=brick.bmp");
  g_assert_true(lw_set_change_reverse(change, NULL));
  lw_test_write("art/enemy-fall.bmp", "mine");
  g_assert_false(lw_set_change_reverse(change, NULL));
  lw_assert_file("art/enemy-fall.bmp", "mine");
}

LW_TEST(an_assignment_wins_and_changes_only_its_own_line) {
  paint_set("brick.bmp gold.bmp x17.bmp é.bmp");
  g_assert_true(assign("brick", "x17.bmp"));
  assert_matches("brick=x17.bmp");

  lw_test_write(ASSIGNMENTS,
                "; Mine\r\nLEVELWRIGHT-ARTWORK 1\r\n\tPole  \xe9.bmp \r\nbrick X17.BMP");
  g_assert_true(assign("gold", LW_ASSIGN_BUILT_IN));
  assert_matches("pole=é.bmp brick=x17.bmp gold=");
  g_assert_true(assign("brick", NULL));
  lw_assert_file(ASSIGNMENTS,
                 "; Mine\r\nLEVELWRIGHT-ARTWORK 1\r\n\tPole  \xe9.bmp \r\ngold built-in\r\n");
  assert_matches("brick=brick.bmp");
}

LW_TEST(bad_assignments_are_named_and_a_newer_file_is_left_alone) {
  paint_set("a.bmp");
  lw_test_write(ASSIGNMENTS, "levelwright-artwork 1\rbrik a.bmp\rgold b.bmp\rpole a.bmp\r");
  assert_matches("pole=a.bmp");
  lw_assert_cli("artwork check art", 0, ASSIGNMENTS ":2:1: warning: ");
  lw_assert_cli("artwork check art --strict", 1, "no bitmap called “b.bmp” [artwork-assignment]");
  lw_test_write(ASSIGNMENTS, "levelwright-artwork 2\n");
  g_assert_false(assign("pole", "a.bmp"));
  lw_assert_file(ASSIGNMENTS, "levelwright-artwork 2\n");
}

LW_TEST(check_tells_of_a_missing_or_incomplete_set) {
  write_level("game/levels/a.lev", "artwork art\n");
  lw_test_write("a.gam", "game/levels/a.lev\n");
  lw_assert_cli("check game/levels/a.lev", 0, "a.lev:23:9: warning: There is no artwork folder");
  lw_assert_cli("check a.gam --strict", 1, "[artwork-missing]");
  lw_assert_cli("artwork new art", 0, "from “mines” to art");
  lw_assert_cli("check a.gam --strict", 0, "");
  g_unlink("art/pole.bmp");
  lw_test_write("art/gold.bmp", "");
  lw_assert_cli("check a.gam", 0, "2 pictures: gold (unreadable), pole [artwork-incomplete]");
}

LW_TEST(artwork_check_names_each_fault) {
  lw_assert_cli("artwork new art --from Skyworks", 0, "from “skyworks”");
  lw_assert_cli("artwork check art --strict", 0, "art: 43 of 43 pictures, 32 × 32 pixels");
  paint("art/bar.bmp", 16, 16, RED);
  lw_assert_cli("artwork check art", 0, "16 × 16 pixels, and the set’s tiles are 32 × 32");
  paint("art/brick.bmp", 32, 30, RED);
  lw_test_write("art/title.bmp", "\x89PNG\r\n");
  g_unlink("art/pole.bmp");
  g_autoptr(LwTestOutput) output = lw_test_cli("artwork check art --json");
  g_assert_cmpint(output->status, ==, 1);
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  lw_assert_json(
      json, "pictures[1]",
      "{'name':'bar','match':'name','file':'bar.bmp','width':16,'height':16,'depth':32}");
  lw_assert_json(json, "problems[0].rule", "'artwork-size'");
  lw_assert_json(json, "problems[0].file", "'art/brick.bmp'");
  lw_assert_json(json, "problems[3].rule", "'artwork-incomplete'");
  lw_assert_json(json, "problems[3].picture", "'pole'");
  lw_assert_json(json, "problems[1].rule", "'artwork-unreadable'");
  lw_assert_json(json, "problems[1].file", "'art/title.bmp'");
}

LW_TEST(artwork_new_completes_a_folder_and_overwrites_nothing) {
  paint_set("Rope.bmp");
  lw_assert_cli("artwork new copy --from art --json", 0, "\"count\":43");
  lw_assert_cli("artwork check copy --strict", 0, "43 of 43 pictures");
  lw_assert_cli("artwork new art", 2, "art: The folder exists and is not empty");
  lw_assert_cli("artwork new other --from neon", 2, "mines, skyworks, reef");
  lw_assert_cli("artwork check other", 2, "other: The folder is missing");
  lw_assert_cli("artwork mend art", 2, "Usage");
  lw_assert_cli("artwork check", 2, "Usage");
}
