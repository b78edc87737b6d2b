/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/rules/picture.h"
#include "engine/games/boulderdash/boulderdash.h"
#include "engine/play/editing.h"
#include "support/levels.h"

#define TILE 32
#define REDS "100 200 300 400 500 600 700 800 900 a00 b00 c00 d00 e00 f00 000"

/* A cave of one row between walls. */
static LwSource *cave(const char *commands, const char *row) {
  g_autofree char *wall = g_strnfill(strlen(row) + 2, 'W');
  g_autofree char *text = g_strdup_printf(
      "LEVEL\nNAME A\n%s\nMAPSTART\n%s\nW%sW\n%s\nMAPEND\nEND\n", commands, wall, row, wall);
  return lw_test_source(text);
}

static LwPainter *begin(const LwLevel *level) {
  LwPainter *painter = lw_test_painter(&lw_maps_file_kind);
  lw_painter_begin(painter, level->width * TILE, level->height * TILE, TILE, (LwPoint){0, 0});
  return painter;
}

static cairo_surface_t *draw(const char *commands, const char *row, guint beat) {
  g_autoptr(LwSource) source = cave(commands, row);
  const LwLevel *level = lw_test_level(source);
  g_autoptr(LwObjects) objects = lw_kind_objects(&lw_maps_file_kind, level);
  g_autoptr(LwPainter) painter = begin(level);
  lw_painter_set_beat(painter, beat);
  lw_draw_level(painter, &lw_maps_file_kind, level, objects, &(LwView){0});
  return lw_painter_finish(painter);
}

static guint64 hash_cell(cairo_surface_t *picture, double x) {
  return lw_test_hash_pixels(picture, (LwRect){(int)((x + 1) * TILE), TILE, TILE, TILE});
}

static guint64 look_of(const char *commands, const char *symbol, guint beat) {
  g_autoptr(cairo_surface_t) picture = draw(commands, symbol, beat);
  return hash_cell(picture, 0);
}

static void assert_all_differ(const guint64 *hashes, int count) {
  for (int i = 0; i < count; i++)
    for (int j = 0; j < i; j++)
      g_assert_cmpuint(hashes[i], !=, hashes[j]);
}

LW_TEST(every_symbol_has_a_picture_of_its_own) {
  const char symbols[] = " /abBcCdgioOqQ.mPrst-wWX";
  g_autoptr(cairo_surface_t) picture = draw("", symbols, 0);
  guint64 hashes[sizeof symbols - 1];
  for (guint x = 0; x < G_N_ELEMENTS(hashes); x++)
    hashes[x] = hash_cell(picture, x);
  assert_all_differ(hashes, G_N_ELEMENTS(hashes));
}

LW_TEST(ten_diamonds_take_the_diamond_colours_and_three_the_butterflies_too) {
  guint64 hashes[LW_CAVE_DIAMOND_PICTURES];
  for (int i = 0; i < LW_CAVE_DIAMOND_PICTURES; i++) {
    g_autofree char *plain = g_strdup_printf("DIAMOND %d", i);
    g_autofree char *diamonds = g_strconcat(plain, "\nDICOLOR " REDS, NULL);
    g_autofree char *butterflies = g_strconcat(plain, "\nBFCOLOR " REDS, NULL);
    hashes[i] = look_of(plain, "d", 0);
    g_assert_cmpuint(look_of(diamonds, "d", 0), !=, hashes[i]);
    g_assert_cmpint(look_of(butterflies, "d", 0) != hashes[i], ==, i >= 7);
  }
  assert_all_differ(hashes, LW_CAVE_DIAMOND_PICTURES);
}

LW_TEST(dirt_has_the_colour_that_the_cave_names) {
  g_autoptr(cairo_surface_t) picture = draw("DIRTCOLOR 0f0", ".", 0);
  guint32 pixel = lw_test_pixel(picture, TILE + TILE / 2, TILE + TILE / 2);
  g_assert_cmphex(pixel & 0xff00ff, ==, 0);
  g_assert_cmphex(pixel & 0x00ff00, >, 0xb000);
}

LW_TEST(colours_scroll_through_the_window) {
  const char *one_on =
      "DIMODE 16 stop\nDICOLOR 200 300 400 500 600 700 800 900 a00 b00 c00 d00 e00 f00 000 100";
  g_assert_cmpuint(look_of("DIMODE 16 up\nDICOLOR " REDS, "d", 1), ==, look_of(one_on, "d", 0));
  g_assert_cmpuint(look_of("DIMODE 16 down\nDICOLOR " REDS, "d", 15), ==, look_of(one_on, "d", 0));
  g_assert_cmpuint(look_of(one_on, "d", 5), ==, look_of(one_on, "d", 0));

  const char *pairs =
      "DIMODE 16 stop\nDICOLOR 400 500 400 500 400 500 400 500 400 500 400 500 400 500 400 500";
  g_assert_cmpuint(look_of("DIMODE 2 up\nDICOLOR " REDS, "d", 3), ==, look_of(pairs, "d", 0));
}

static char turned(char symbol, LwTurn turn) {
  g_autoptr(LwSource) source = cave("", "PX");
  g_autoptr(LwObjects) objects = lw_kind_objects(&lw_maps_file_kind, lw_test_level(source));
  g_autoptr(LwObject) object =
      lw_cave_transform(objects, lw_objects_find(objects, 0, symbol), turn);
  return (char)object->symbol;
}

LW_TEST(flies_turn_and_flip) {
  const LwTurn clockwise = {0, -1, 1, 0};
  const LwTurn mirror = {-1, 0, 0, 1};
  g_assert_cmpint(turned('o', clockwise), ==, 'O');
  g_assert_cmpint(turned('C', clockwise), ==, 'b');
  g_assert_cmpint(turned('B', mirror), ==, 'C');
  g_assert_cmpint(turned('q', mirror), ==, 'q');
  g_assert_cmpint(turned('r', clockwise), ==, 'r');
}

/* In a cave of three cells in a row. */
static cairo_surface_t *draw_scene(LwCaveScene scene, double blend) {
  g_autoptr(LwCave) row = lw_cave_new(3, 1, 0);
  g_autoptr(LwPainter) painter = lw_test_painter(&lw_maps_file_kind);
  scene.cave = row;
  scene.before = scene.cells;
  lw_painter_begin(painter, 3 * TILE, TILE, TILE, (LwPoint){0, 0});
  lw_cave_draw_scene(&scene, blend, lw_painter_drawing(painter));
  return lw_painter_finish(painter);
}

static guint32 pixel_in_scene(LwCaveScene scene, double blend, int x) {
  g_autoptr(cairo_surface_t) picture = draw_scene(scene, blend);
  return lw_test_pixel(picture, x, TILE / 2);
}

LW_TEST(a_rock_glides_from_cell_to_cell) {
  LwCaveScene scene = {
      .cells = (guint8[]){0, LW_BD_ROCK, 0}, .came = (guint8[]){0, 2, 0}, .gate_seconds = -1};
  guint32 middle = pixel_in_scene(scene, 1, TILE + TILE / 2);
  g_assert_cmphex(pixel_in_scene(scene, 0.5, TILE), ==, middle);
  g_assert_cmphex(pixel_in_scene(scene, 0, TILE / 2), ==, middle);
  g_assert_cmphex(pixel_in_scene(scene, 0, TILE + TILE / 2), !=, middle);
}

LW_TEST(the_cave_flashes_when_the_gate_opens) {
  LwCaveScene scene = {.cells = (guint8[3]){0}, .came = (guint8[3]){0}, .gate_seconds = -1};
  guint32 dark = pixel_in_scene(scene, 1, 0);
  scene.gate_seconds = 0;
  g_assert_cmphex(pixel_in_scene(scene, 1, 0), >, dark + 0x800000);
  scene.gate_seconds = 1;
  g_assert_cmphex(pixel_in_scene(scene, 1, 0), ==, dark);
}

/* Drawing a picture that the set lacks is fatal. */
LW_TEST(every_element_shows_in_every_frame) {
  g_autoptr(LwCave) all = lw_cave_new(LW_BD_N_ELEMENTS, 1, 0);
  for (int x = 0; x < all->width; x++)
    all->cells[x] = x;
  g_autoptr(LwPainter) painter = lw_test_painter(&lw_maps_file_kind);
  for (int moment = 0; moment < 16 * 8; moment++) {
    LwCaveScene scene = {all,
                         all->cells,
                         all->cells,
                         (guint8[LW_BD_N_ELEMENTS]){0},
                         .seconds = moment % 16 * 2.1 / LW_BEATS_A_SECOND,
                         .gate_seconds = -1,
                         .magic_wall_active = moment / 64,
                         .heading = moment / 16 % 4 - 1,
                         .pushing = moment / 64};
    lw_painter_begin(painter, all->width * 8, 8, 8, (LwPoint){0, 0});
    lw_cave_draw_scene(&scene, 1, lw_painter_drawing(painter));
    g_autoptr(cairo_surface_t) picture = lw_painter_finish(painter);
    for (int x = 1; x < all->width; x++)
      g_assert_cmpuint(lw_test_hash_pixels(picture, (LwRect){x * 8, 0, 8, 8}), !=,
                       lw_test_hash_pixels(picture, (LwRect){0, 0, 8, 8}));
  }
}
