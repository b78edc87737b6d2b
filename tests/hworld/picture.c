/* SPDX-License-Identifier: GPL-3.0-or-later */
/* H-World's numbered tiles, and its maps as pictures and in words. */
#include "engine/games/hworld/hworld.h"
#include "engine/games/hworld/tiles.h"
#include "support/levels.h"

#define TILE 32
#define SIDE 8
#define HOUSE "type = house\nunseen = 0\nexits = 1\nexit[0].level = ./data/cellar.props\n"

static guint64 look_of(cairo_surface_t *picture, int x, int y) {
  return lw_test_hash_pixels(picture, (LwRect){x * TILE, y * TILE, TILE, TILE});
}

static cairo_surface_t *draw(const char *template, const LwMap *map, double tile) {
  g_autoptr(LwSource) source = lw_test_source(template);
  g_autoptr(LwPainter) painter = lw_test_painter(&lw_props_file_kind);
  return lw_render_map(painter, &lw_props_file_kind, lw_test_level(source), map, tile);
}

LW_TEST(every_number_has_a_picture_of_its_own) {
  g_autoptr(LwPainter) painter = lw_test_painter(&lw_props_file_kind);
  guint64 last = 0;
  for (const LwHwTile *tile = lw_hw_tiles; tile->name; tile++) {
    LwSprite sprite = lw_hw_numbered_sprite(tile->number);
    g_autoptr(cairo_surface_t) swatch = lw_painter_swatch(painter, &sprite, NULL, TILE);
    g_assert_true(sprite.picture == tile->picture);
    g_assert_cmpuint(look_of(swatch, 0, 0), !=, last);
    last = look_of(swatch, 0, 0);
  }
}

LW_TEST(other_numbers_fit_their_use) {
  static const int numbers[] = {LW_HW_NO_IMAGE, 7, 4711, G_MAXINT};
  for (LwHwTileGroup use = 0; use < LW_HW_N_TILE_GROUPS; use++)
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
      g_assert_cmpint(lw_hw_tile_for(use, numbers[i])->group, ==, use);
  g_assert_cmpint(lw_hw_tile_for(LW_HW_TILES_EXITS, LW_HW_TILE_MEADOW)->group, ==,
                  LW_HW_TILES_EXITS);
  g_assert_cmpint(lw_hw_tile_for(LW_HW_TILES_ROADS, LW_HW_TILE_MEADOW)->number, ==,
                  LW_HW_TILE_MEADOW);
}

LW_TEST(names_suggest_pictures) {
  g_assert_cmpstr(lw_hw_tile_named(LW_HW_TILES_MONSTERS, "Giant_RAT")->picture, ==, "rat");
  g_assert_cmpstr(lw_hw_tile_named(LW_HW_TILES_MONSTERS, "pirate knight")->picture, ==, "knight");
  g_assert_cmpstr(lw_hw_tile_named(LW_HW_TILES_ITEMS, "longsword")->picture, ==, "sword");
  g_assert_cmpstr(lw_hw_tile_named(LW_HW_TILES_ITEMS, "potion of gold")->picture, ==, "potion");
  g_assert_cmpint(lw_hw_tile_named(LW_HW_TILES_ITEMS, "whatnot")->group, ==, LW_HW_TILES_ITEMS);
}

LW_TEST(squares_differ_at_every_size) {
  static const guint8 squares[] = {LW_HW_FLOOR,    LW_HW_GRASS, LW_HW_ROUGH_GRASS, LW_HW_SWAMP,
                                   LW_HW_EARTH,    LW_HW_ROAD,  LW_HW_CORRIDOR,    LW_HW_BOARDS,
                                   LW_HW_DOOR,     LW_HW_WALL,  LW_HW_ROCK,        LW_HW_TREE,
                                   LW_HW_HUT_WALL, LW_HW_WATER};
  guint64 looks[G_N_ELEMENTS(squares)];
  guint32 colours[G_N_ELEMENTS(squares)];
  for (guint i = 0; i < G_N_ELEMENTS(squares); i++) {
    g_autoptr(LwMap) map = lw_map_new(SIDE, SIDE, squares[i], 1);
    g_autoptr(cairo_surface_t) large = draw(HOUSE "floor = 10\n", map, TILE);
    g_autoptr(cairo_surface_t) small = draw(HOUSE "floor = 10\n", map, 1);
    looks[i] = look_of(large, SIDE - 1, SIDE - 1);
    colours[i] = lw_test_pixel(small, SIDE - 1, SIDE - 1);
    for (guint other = 0; other < i; other++) {
      g_assert_cmpuint(looks[i], !=, looks[other]);
      g_assert_cmphex(colours[i], !=, colours[other]);
    }
  }
}

LW_TEST(the_floor_and_the_wall_follow_the_template) {
  g_autoptr(LwMap) map = lw_map_new(SIDE, SIDE, LW_HW_FLOOR, 1);
  *lw_map_square(map, 2, 2) = LW_HW_FLOOR + 4;
  *lw_map_square(map, 6, 6) = LW_HW_WALL;
  g_autoptr(cairo_surface_t) first = draw(HOUSE "floor = 30\nwall = brick_wall\n", map, TILE);
  g_autoptr(cairo_surface_t) second = draw(HOUSE "floor = 34\nwall = log_wall\n", map, TILE);
  g_assert_cmpuint(look_of(first, 2, 2), ==, look_of(second, 3, 3));
  g_assert_cmpuint(look_of(first, 3, 3), !=, look_of(second, 3, 3));
  g_assert_cmpuint(look_of(first, 6, 6), !=, look_of(second, 6, 6));
}

LW_TEST(an_image_file_replaces_the_ground) {
  g_autoptr(LwSource) source = lw_test_source("type = forest\nunseen = 0\nfloor = 80\n");
  g_autoptr(LwHwWorld) world = lw_hw_world_of(lw_test_level(source));
  g_autoptr(LwPainter) painter = lw_test_painter(&lw_props_file_kind);
  g_autoptr(LwMap) map = lw_map_new(1, 1, LW_HW_GRASS, 1);
  g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 48, 20);
  g_autoptr(cairo_t) cr = cairo_create(image);
  cairo_set_source_rgb(cr, 1, 0, 0);
  cairo_paint(cr);
  g_autoptr(GPtrArray) images = g_ptr_array_new();
  g_ptr_array_add(images, image);
  LwHwNode node = *lw_hw_node(world, 0);
  node.images = images;

  lw_painter_begin(painter, TILE, TILE, TILE, (LwPoint){0, 0});
  lw_hw_draw_terrain(&node, map, (LwRect){-1, -1, 3, 3}, lw_painter_drawing(painter));
  g_autoptr(cairo_surface_t) picture = lw_painter_finish(painter);
  g_assert_cmphex(lw_test_pixel(picture, TILE - 1, TILE - 1) & 0xffffff, ==, 0xff0000);
}

LW_TEST(what_is_placed_is_shown_and_named) {
  g_autoptr(LwSource) source = lw_test_source(HOUSE "floor = 10\n");
  g_autoptr(LwMap) map = lw_map_new(SIDE, SIDE, LW_HW_FLOOR, 1);
  lw_map_place(map, LW_PLACED_EXIT, (LwPoint){0, 0}, "./data/cellar.props", 0);
  lw_map_place(map, LW_PLACED_ITEM, (LwPoint){1, 0}, "sword", 0)->level = 3;
  LwPlaced *enchanted = lw_map_place(map, LW_PLACED_ITEM, (LwPoint){2, 0}, "sword", 0);
  enchanted->level = 4;
  enchanted->magic = 2;
  lw_map_place(map, LW_PLACED_TRAP, (LwPoint){3, 0}, "1", 0);
  lw_map_place(map, LW_PLACED_MONSTER, (LwPoint){3, 0}, "rat", 0);
  static const char *const expected[] = {
      "Start · Exit 0 to ./data/cellar.props · Floor", "sword, level 3 · Floor",
      "sword, level 4, 2 magic attributes · Floor", "rat · Trap of type 1 · Floor", "Floor"};
  g_autoptr(cairo_surface_t) picture = draw(HOUSE "floor = 10\n", map, TILE);
  for (int x = 0; x < (int)G_N_ELEMENTS(expected); x++) {
    g_autofree char *words = lw_hw_describe_square(lw_test_level(source), map, (LwPoint){x, 0});
    g_assert_cmpstr(words, ==, expected[x]);
    g_assert_true(x == 0 || look_of(picture, x, 0) != look_of(picture, x - 1, 0));
  }
  g_assert_null(lw_hw_describe_square(lw_test_level(source), map, (LwPoint){SIDE, 0}));
}
