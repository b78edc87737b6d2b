/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>
#include <math.h>

#include "engine/games/pyrunner/pyrunner.h"
#include "engine/render/artwork-set.h"
#include "engine/render/painter.h"
#include "support/cli.h"

#define SIDE 32
#define MAGENTA 0xff00ffU
#define GOLD 0xf0c020U

typedef guint32 (*Brush)(int x, int y, guint32 colour);

static void paint(const char *path, Brush brush, guint32 colour) {
  g_autoptr(cairo_surface_t) picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  guint32 *pixels = (guint32 *)cairo_image_surface_get_data(picture);
  for (int i = 0; i < SIDE * SIDE; i++)
    pixels[i] = 0xff000000U | brush(i % SIDE, i / SIDE, colour);

  g_autoptr(GBytes) bytes = lw_bitmap_encode(picture);
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0700);
  lw_test_write_bytes(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* A transparent pixel is 0. */
static guint32 pixel_in(const char *folder, const char *file, int x, int y) {
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open(&lw_pyrunner_game, NULL, folder);
  g_autoptr(cairo_surface_t) picture = lw_artwork_set_decode(set, file, NULL, NULL);
  g_assert_nonnull(picture);
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(picture);
  return pixels[y * cairo_image_surface_get_width(picture) + x] & 0xffffff;
}

static double radius_of(int x, int y) {
  return hypot(x - 15.5, y - 15.5);
}

static guint32 plain(int x, int y, guint32 colour) {
  return colour;
}

static guint32 ball(int x, int y, guint32 colour) {
  return radius_of(x, y) < 11 ? colour : MAGENTA;
}

static guint32 shaded_ball(int x, int y, guint32 colour) {
  return ball(x, y, colour + (x + y) / 2 * 0x0100 - y * 0x010000);
}

static guint32 shaded_wings(int x, int y, guint32 colour) {
  return x > 10 && x < 21 ? ball(x, y, GOLD) : shaded_ball(x, y, colour);
}

static guint32 ringed_coin(int x, int y, guint32 colour) {
  return radius_of(x, y) < 9.8 ? GOLD : ball(x, y, colour);
}

/* It has a white glint. */
static guint32 coin_on(int x, int y, guint32 colour) {
  if (radius_of(x, y) < 2)
    return 0xffffff;
  return radius_of(x, y) < 11 ? GOLD : colour;
}

static guint32 sky(int x, int y, guint32 colour) {
  return colour + y * 0x030303;
}

static guint32 bevelled_block(int x, int y, guint32 colour) {
  int steps = MAX(3 - MIN(x, y), 0) - MAX(MAX(x, y) - 28, 0);
  return colour + steps * 0x181818;
}

static guint32 stripes(int x, int y, guint32 colour) {
  return x < SIDE / 2 ? colour : GOLD;
}

/* @expected has the rules that are reported, each followed by a space. */
static void assert_rules(const char *expected) {
  g_autoptr(LwTestOutput) output = lw_test_cli("artwork check art --json");
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  g_autoptr(GString) rules = g_string_new(NULL);
  const cJSON *problem = NULL;
  cJSON_ArrayForEach(problem, cJSON_GetObjectItem(json, "problems"))
      g_string_append_printf(rules, "%s ", cJSON_GetObjectItem(problem, "rule")->valuestring);
  g_assert_cmpstr(rules->str, ==, expected);
}

static void start_set(void) {
  lw_assert_cli("artwork new art", 0, "art");
}

LW_TEST(built_in_sets_pass) {
  static const char *const sets[] = {"mines", "skyworks", "reef", "cavern", "hworld"};
  for (gsize i = 0; i < G_N_ELEMENTS(sets); i++) {
    g_autoptr(LwTestOutput) made = lw_test_cli("artwork new art --from %s", sets[i]);
    assert_rules("");
    g_assert_cmpint(g_rename("art", sets[i]), ==, 0);
  }
}

LW_TEST(a_smoothed_set_has_fringes_until_it_is_fixed) {
  start_set();
  int status = 0;
  g_assert_true(
      g_spawn_command_line_sync("mogrify -resize 16x16 art/*.bmp", NULL, NULL, &status, NULL));
  g_assert_cmpint(status, ==, 0);
  lw_assert_cli("artwork check art --strict", 1, "[artwork-fringe]");

  lw_assert_cli("artwork fix art", 0, "made 40 fixes. The set as it was is in art/before-fix");
  assert_rules("");
  lw_assert_cli("artwork check art/before-fix --strict", 1, "[artwork-fringe]");
}

LW_TEST(honest_art_raises_no_alarm) {
  start_set();
  paint("art/gold.bmp", ball, 0xff1493);
  paint("art/regen.bmp", ball, 0xe010e0);
  paint("art/runner-dig.bmp", shaded_ball, 0xff10f0);
  paint("art/runner-fall.bmp", shaded_ball, 0xe040c0);
  paint("art/runner-slide.bmp", shaded_wings, 0xe010e0);
  paint("art/runner-dead.bmp", ringed_coin, 0xff69b4);
  paint("art/enemy-fall.bmp", ringed_coin, 0x800080);
  paint("art/enemy-slide.bmp", ball, 0xffffff);
  paint("art/spikes.bmp", coin_on, 0x203060);
  paint("art/exit.bmp", plain, 0xffffff);
  paint("art/brick.bmp", stripes, 0x803020);
  paint("art/stone.bmp", bevelled_block, 0x808080);
  assert_rules("");
  paint("art/stone.bmp", coin_on, 0xffffff);
  assert_rules("");
  lw_assert_cli("artwork fix art", 0, "nothing to fix");
}

LW_TEST(a_fix_changes_only_the_pixels_at_fault) {
  start_set();
  paint("art/gold.bmp", ringed_coin, 0xe619e6);
  paint("art/regen.bmp", coin_on, 0xffffff);
  paint("art/runner-dig.bmp", coin_on, 0xfe00fe);
  paint("art/background.bmp", sky, 0x102040);
  assert_rules("artwork-seam artwork-fringe artwork-opaque artwork-opaque ");
  lw_assert_cli("artwork check art", 0, "Its background is #fe00fe");
  lw_assert_cli("artwork check art", 0, "top and bottom edges");

  lw_assert_cli("artwork fix art --only artwork-seam --json", 0, "\"picture\":\"background\"");
  assert_rules("artwork-fringe artwork-opaque artwork-opaque ");
  g_assert_cmphex(pixel_in("art", "background.bmp", 3, 16), ==, sky(3, 16, 0x102040));

  lw_assert_cli("artwork fix art", 0, "art/before-fix-2");
  assert_rules("");
  g_assert_cmphex(pixel_in("art", "gold.bmp", 5, 15), ==, 0);
  g_assert_cmphex(pixel_in("art", "gold.bmp", 6, 15), ==, GOLD);
  g_assert_cmphex(pixel_in("art", "regen.bmp", 0, 0), ==, 0);
  g_assert_cmphex(pixel_in("art", "regen.bmp", 15, 15), ==, 0xffffff);
  g_assert_cmphex(pixel_in("art/before-fix-2", "regen.bmp", 0, 0), ==, 0xffffff);
  lw_assert_cli("artwork fix art --only fringe", 2, "artwork-fringe");
}

LW_TEST(things_that_look_alike_get_a_note) {
  start_set();
  paint("art/brick.bmp", plain, 0xc02010);
  paint("art/stone.bmp", plain, 0x607000);
  paint("art/enemy-stand.bmp", ball, GOLD);
  paint("art/enemy-run-1.bmp", ball, GOLD);
  paint("art/gold.bmp", ball, GOLD);
  lw_assert_cli("artwork check art --strict", 0, "as “brick” to a player with red–green colour");
  lw_assert_cli("artwork check art --strict", 0,
                "note: gold.bmp: “gold” looks the same as “enemy-");
  lw_assert_cli("artwork fix art", 0, "nothing to fix");
  lw_assert_cli("artwork fix art --only artwork-alike", 0, "made 2 fixes");
  assert_rules("");
}

static guint32 colour_at_turn(unsigned turn) {
  g_autoptr(LwPainter) painter = lw_painter_new(lw_artwork_new(&lw_pyrunner_game, "art"));
  lw_painter_begin(painter, SIDE, SIDE, SIDE, (LwPoint){0, 0});
  LwDrawing *drawing = lw_painter_drawing(painter);
  drawing->sprite(drawing, &(LwSprite){"runner-run-1", .turn = turn}, 0, 0, 1);
  g_autoptr(cairo_surface_t) picture = lw_painter_finish(painter);
  return *(const guint32 *)cairo_image_surface_get_data(picture) & 0xffffff;
}

LW_TEST(extra_frames_lengthen_a_loop) {
  for (guint32 frame = 1; frame <= 6; frame++) {
    g_autofree char *path = g_strdup_printf("art/HeroWalk%u.bmp", frame);
    paint(path, plain, frame);
  }
  g_assert_cmpuint(colour_at_turn(6), ==, 6);
  g_assert_cmpuint(colour_at_turn(7), ==, 1);

  paint("art/runner-run-7.bmp", plain, 7);
  g_assert_cmpuint(colour_at_turn(7), ==, 7);
  g_assert_cmpuint(colour_at_turn(9), ==, 2);
}

LW_TEST(a_missing_bitmap_is_a_warning_that_fails_the_check) {
  start_set();
  g_unlink("art/pole.bmp");
  lw_assert_cli("artwork check art", 1, "warning: pole.bmp is missing");
}

LW_TEST(a_set_is_exported_under_the_games_names) {
  start_set();
  paint("art/gold.bmp", ball, GOLD);
  paint("game/Coin.BMP", plain, 1);
  paint("game/x17.bmp", plain, 2);
  paint("game/title.bmp", plain, 3);
  lw_test_write("game/levelwright-artwork.txt", "levelwright-artwork 1\nbrick x17.bmp\n");
  lw_assert_cli("artwork export art --names-from game -o out", 0, "copied as it is: title.bmp");
  g_assert_cmphex(pixel_in("out", "Coin.BMP", 15, 15), ==, GOLD);
  g_assert_cmphex(pixel_in("out", "x17.bmp", 4, 4), ==, pixel_in("art", "brick.bmp", 4, 4));
  g_assert_cmphex(pixel_in("out", "title.bmp", 0, 0), ==, 3);
  g_assert_false(g_file_test("out/gold.bmp", G_FILE_TEST_EXISTS));

  lw_assert_cli("artwork export art --names-from game -o game --overwrite", 2, "a new folder");
  paint("strange/x17.bmp", plain, 2);
  lw_assert_cli("artwork export art --names-from strange -o other", 2, "No bitmap in this folder");
}
