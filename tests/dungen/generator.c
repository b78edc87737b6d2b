/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/dungen/dungen.h"
#include "engine/generate/flood-fill.h"
#include "support/cli.h"
#include "support/levels.h"

static LwMap *generate(const char *text, guint32 seed) {
  g_autoptr(LwSource) source = lw_test_source(text);
  g_autoptr(GError) error = NULL;
  LwMap *map = lw_dg_generate(lw_test_level(source), seed, &error);
  g_assert_no_error(error);
  return map;
}

static LwRect room_of(const LwMap *map, guint index) {
  return g_array_index(map->rooms, LwRect, index);
}

static void assert_rooms_are_apart(const LwMap *map) {
  g_autoptr(LwMap) cover = lw_map_new(map->width, map->height, 0, 0);
  for (guint i = 0; i < map->rooms->len; i++) {
    LwRect room = room_of(map, i);
    for (int y = room.y; y < room.y + room.height; y++)
      for (int x = room.x; x < room.x + room.width; x++)
        g_assert_true(lw_map_contains(map, x, y) && (*lw_map_square(cover, x, y))++ == 0);
  }
}

static void assert_sound(const char *text, guint rooms, guint monsters, guint32 seeds) {
  g_test_message("%s", text);
  for (guint32 seed = 1; seed <= seeds; seed++) {
    g_autoptr(LwMap) map = generate(text, seed);
    g_assert_cmpuint(map->rooms->len, ==, rooms);
    assert_rooms_are_apart(map);
    g_assert_cmpint(lw_map_count_sealed(map, map->start), ==, 0);
    g_assert_cmpuint(map->placed[LW_PLACED_EXIT]->len, ==, 1);
    g_assert_cmpuint(map->placed[LW_PLACED_MONSTER]->len, ==, monsters);
    /* The start, the exit and each monster have a square of floor to themselves. */
    guint floor = 0;
    for (int i = 0; i < map->width * map->height; i++)
      floor += map->squares[i] == LW_DG_FLOOR;
    g_autoptr(GArray) left = lw_map_free_squares(map, lw_map_bounds(map));
    g_assert_cmpuint(floor - left->len, ==, monsters + 2);
  }
}

LW_TEST(every_seed_gives_a_connected_map) {
  assert_sound("rooms: 10\nmonster: 40\n", 10, 40, 100);
  assert_sound("rooms: 30\nmonster: 40\n", 30, 40, 50);
  assert_sound("rooms: 12\nmap_type: 2\nmonster: 9\n", 12, 9, 50);
  assert_sound("rooms: 1000\nmap_type: 2\n", 1000, 0, 1);
}

LW_TEST(what_only_just_fits_never_fails) {
  assert_sound("rooms: 78\n", 78, 0, 5);
  assert_sound("large: 18\n", 18, 0, 10);
  assert_sound("rooms: 45\nlarge: 6\nmedium: 10\nmonster: 900\n", 45, 900, 5);
  assert_sound("small: 2\nmonster: 126\n", 2, 126, 10);
  assert_sound("small: 2\nmap_type: 2\nmonster: 126\n", 2, 126, 10);
}

LW_TEST(odd_sizes_are_generated) {
  assert_sound("rooms: 1\n", 1, 0, 20);
  assert_sound("rooms: 1\nmap_type: 2\n", 1, 0, 20);
  assert_sound("small: 2\nsmall_min: 3\nsmall_max: 3\n", 2, 0, 20);
  assert_sound("small: 1\nsmall_min: 3\nsmall_max: 4\n", 1, 0, 20);
  assert_sound("large: 2\nlarge_min: 40\nlarge_max: 200\n", 2, 0, 5);
  assert_sound("rooms: 9\nlarge_min: 50\nlarge_max: 60\n", 9, 0, 5);
}

LW_TEST(given_counts_and_sides_are_kept) {
  const char *text = "rooms: 24\nmedium: 5\nlarge: 2\nsmall_min: 4\nsmall_max: 7\nmedium_min: 8\n"
                     "medium_max: 11\nlarge_min: 14\nlarge_max: 15\n";
  for (guint32 seed = 1; seed <= 20; seed++) {
    g_autoptr(LwMap) map = generate(text, seed);
    int counts[LW_DG_N_SIZES] = {0};
    for (guint i = 0; i < map->rooms->len; i++) {
      int least = MIN(room_of(map, i).width, room_of(map, i).height);
      int most = MAX(room_of(map, i).width, room_of(map, i).height);
      counts[LW_DG_SMALL] += least >= 4 && most <= 7;
      counts[LW_DG_MEDIUM] += least >= 8 && most <= 11;
      counts[LW_DG_LARGE] += least >= 14 && most <= 15;
    }
    g_assert_cmpmem(counts, sizeof counts, ((int[]){17, 5, 2}), sizeof counts);
  }
}

LW_TEST(type_2_is_a_grid_of_cells) {
  g_autoptr(LwMap) map = generate("rooms: 10\nmap_type: 2\n", 1);
  g_assert_cmpint(map->width, ==, 80);
  g_assert_cmpint(map->height, ==, 48);
}

LW_TEST(a_seed_decides_the_map) {
  g_autoptr(LwMap) map = generate("rooms: 20\n", 7);
  g_autoptr(LwMap) again = generate("rooms: 20\n", 7);
  g_autoptr(LwMap) other = generate("rooms: 20\n", 8);
  gsize size = (gsize)map->width * map->height;
  g_assert_cmpmem(map->squares, size, again->squares, size);
  g_assert_true(lw_point_equal(map->start, again->start));
  g_assert_cmpint(memcmp(map->squares, other->squares, size), !=, 0);
}

static void assert_refused(const char *text, const char *problem, const char *reason) {
  g_autoptr(LwSource) source = lw_test_source(text);
  g_autoptr(GError) error = NULL;
  g_assert_null(lw_dg_generate(lw_test_level(source), 1, &error));
  lw_assert_refused(error, reason);
  g_autofree char *problems = lw_test_list_problems(source);
  lw_assert_contains(problems, problem);
}

LW_TEST(what_cannot_fit_is_refused_with_figures) {
  assert_refused("name: Big\nrooms: 79\n", "error room-count 2:", "at most 78");
  assert_refused("rooms: 100\n", "error room-count 1:", "need 3600 squares");
  assert_refused("large: 1\nlarge_min: 41\nlarge_max: 50\n", "error room-count", "41 squares");
  assert_refused("rooms: 10001\nmap_type: 2\n", "error room-count", "at most 10000");
  assert_refused("small: 2\nmonster: 127\n", "error too-many-monsters 2:", "hold 126");
}

LW_TEST(pockets_are_filled) {
  g_autoptr(LwMap) map = lw_map_new(12, 9, LW_DG_WALL, 0);
  lw_map_fill(map, (LwRect){1, 1, 2, 2}, LW_DG_FLOOR);
  lw_map_fill(map, (LwRect){7, 1, 3, 1}, LW_DG_FLOOR);
  lw_map_fill(map, (LwRect){4, 7, 1, 1}, LW_DG_FLOOR);
  LwPoint start = {1, 1};
  g_assert_cmpint(lw_map_count_sealed(map, start), ==, 4);

  lw_map_fill_pockets(map, start, LW_DG_WALL);
  g_autofree int *distances = lw_map_distances(map, start);
  g_assert_cmpint(lw_map_count_sealed(map, start), ==, 0);
  g_assert_cmpint(distances[map->width + 9], ==, LW_UNREACHED);
}

LW_TEST(the_command_line_generates_and_draws) {
  lw_test_write("den.txt", "rooms: 6\nmonster: 2\n");
  lw_assert_cli("generate den.txt --seed 4 --count 2", 0, "Seed 5: 80 × 40, 6 rooms, 2 monsters");
  lw_assert_cli("generate den.txt --json", 0, "\"rooms\":6,\"exits\":[[");
  lw_assert_cli("render den.txt -o den.png --tile 8 --json", 0, "\"width\":640,\"height\":320");
  lw_assert_cli("render den.txt -o den.png --tile 2 --sheet --json", 0, "\"width\"");
}

LW_TEST(the_command_line_says_what_does_not_apply) {
  lw_test_write("den.txt", "rooms: 6\n");
  lw_assert_cli("solve den.txt", 1, "no solver");
  lw_assert_cli("convert den.txt den.lvl", 2, "Cannot convert");
  lw_assert_cli("edit den.txt --cell map:1,1=#", 2, "no grid");
  lw_assert_cli("render den.txt -o den.png --artwork .", 2, "no artwork");
  g_autofree char *drawn = lw_test_project_path("data/examples/lantern-mine.lev");
  g_autofree char *call = g_strdup_printf("generate '%s'", drawn);
  lw_assert_cli(call, 2, "drawn, not generated");
}
