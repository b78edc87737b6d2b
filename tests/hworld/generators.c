/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>

#include "engine/games/hworld/hworld.h"
#include "engine/generate/flood-fill.h"
#include "support/files.h"
#include "support/levels.h"
#include "support/sample.h"

#define SEEDS (1000 / THINNING)
#define TWO_EXITS "exits = 2\nexit[0].level = a.props\nexit[1].level = b.props\n"

static const char *const generated_types[] = {"forest\ntowns = 2", "house\nchamber = vault.lvl",
                                              "cave", "rooms"};

static void write_layout(const char *path, const char *rows) {
  int width = (int)strcspn(rows, "\n");
  g_autofree char *text = g_strdup_printf(
      "section description\nwidth = %d\nheight = %d\n"
      "chest-0.ident = ruby\nchest-0.chance = 25\nchest-1.ident = coin\nchest-1.chance = 100\n"
      "end section\nsection legend\nc = chest\nend section\nsection map\n%send section\n",
      width, (int)strlen(rows) / (width + 1), rows);
  lw_test_write(path, text);
}

static void write_vault(void) {
  write_layout("vault.lvl", "#####\n#c#.#\n#...#\n##+##\n");
}

G_GNUC_PRINTF(1, 2) static LwLevel *template(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *lines = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *text = g_strdup_printf("type = %s\nunseen = 0\nfloor = 1\n", lines);
  lw_test_write("level.props", text);
  g_autoptr(LwSource) source = lw_test_load("level.props");
  g_autofree char *path = g_canonicalize_filename("level.props", NULL);
  return lw_hw_link(lw_test_level(source), path, lw_test_disk());
}

static LwMap *generate(const LwLevel *level, guint32 seed) {
  g_autoptr(GError) error = NULL;
  LwMap *map = lw_hw_generate(level, seed, &error);
  g_assert_no_error(error);
  return map;
}

static void assert_refused(const LwLevel *level, const char *part) {
  g_autoptr(GError) error = NULL;
  g_assert_null(lw_hw_generate(level, 1, &error));
  g_assert_nonnull(strstr(error->message, part));
}

static const LwPlaced *placed(const LwMap *map, LwPlacedKind kind, guint index) {
  return &g_array_index(map->placed[kind], LwPlaced, index);
}

static int count_type(const LwMap *map, LwPlacedKind kind, const char *type) {
  int count = 0;
  for (guint i = 0; i < map->placed[kind]->len; i++)
    count += g_str_equal(placed(map, kind, i)->type, type);
  return count;
}

static int count_squares(const LwMap *map, guint8 square) {
  int count = 0;
  for (int i = 0; i < map->width * map->height; i++)
    count += map->squares[i] == square;
  return count;
}

/* All is in reach, and nothing shares a square with the start, an exit or its own kind. */
static void assert_sound(const LwMap *map, guint exits) {
  g_assert_false(lw_map_blocks(map, map->start.x, map->start.y));
  g_assert_cmpint(lw_map_count_sealed(map, map->start), ==, 0);
  g_assert_cmpuint(map->placed[LW_PLACED_EXIT]->len, ==, exits);
  g_autoptr(LwMap) taken = lw_map_new(map->width, map->height, 0, 0);
  *lw_map_square(taken, map->start.x, map->start.y) = 1 << LW_PLACED_EXIT;
  for (int kind = 0; kind < LW_N_PLACED_KINDS; kind++)
    for (guint i = 0; i < map->placed[kind]->len; i++) {
      LwPoint place = placed(map, kind, i)->place;
      g_assert_false(lw_map_blocks(map, place.x, place.y));
      g_assert_false(*lw_map_square(taken, place.x, place.y) & (1 << LW_PLACED_EXIT | 1 << kind));
      *lw_map_square(taken, place.x, place.y) |= 1 << kind;
    }
}

/* Within four standard deviations. */
static void assert_likely(int successes, int rolls, double chance) {
  g_assert_cmpint(rolls, >, 0);
  g_assert_cmpfloat_with_epsilon(successes, rolls * chance,
                                 4 * sqrt(rolls * chance * (1 - chance)));
}

static void assert_keeps_its_chances(const char *type) {
  g_autoptr(LwLevel) level =
      template("%s\nwidth = 32\nheight = 24\n" TWO_EXITS
               "ILevel = 5\nIRange = 4\nmagic.max = 2\nmagic.chance = 40\n"
               "monsters = 2\nmonster[0].type = rat\nmonster[0].chance = 20000\n"
               "monster[1].type = bat\nmonster[1].chance = 3000\n"
               "items = 1\nitem[0].type = key\nitem[0].chance = 2500\n"
               "traps = 1\ntrap[0].type = 7\ntrap[0].chance = 150",
               type);
  int squares = 0, rats = 0, bats = 0, keys = 0, traps = 0, items = 0;
  int of_level[4] = {0}, with_magic[3] = {0};
  for (guint32 seed = 1; seed <= SEEDS; seed++) {
    g_autoptr(LwMap) map = generate(level, seed);
    assert_sound(map, 2);
    squares += lw_hw_count_rolled_squares(map);
    rats += count_type(map, LW_PLACED_MONSTER, "rat");
    bats += count_type(map, LW_PLACED_MONSTER, "bat");
    keys += count_type(map, LW_PLACED_ITEM, "key");
    traps += count_type(map, LW_PLACED_TRAP, "7");
    for (guint i = 0; i < map->placed[LW_PLACED_ITEM]->len; i++, items++) {
      const LwPlaced *item = placed(map, LW_PLACED_ITEM, i);
      g_assert_true(item->level >= 5 && item->level <= 8 && item->magic <= 2);
      of_level[item->level - 5]++;
      with_magic[item->magic]++;
    }
  }
  assert_likely(rats, squares, 0.2);
  assert_likely(bats, squares, 0.03);
  assert_likely(keys, squares, 0.025);
  assert_likely(traps, squares, 0.015);
  for (int i = 0; i < 4; i++)
    assert_likely(of_level[i], items, 0.25);
  assert_likely(with_magic[1], items, 0.4 * 0.6);
  assert_likely(with_magic[2], items, 0.4 * 0.4);
}

LW_TEST(every_seed_is_connected_and_keeps_its_chances) {
  write_vault();
  for (guint i = 0; i < G_N_ELEMENTS(generated_types); i++)
    assert_keeps_its_chances(generated_types[i]);
  g_autoptr(GString) rows = g_string_new(NULL);
  for (int y = 0; y < 24; y++)
    g_string_append(rows, y % 2 ? "#....###....###....###....###..#\n"
                                : "#..............................#\n");
  write_layout("hall.lvl", rows->str);
  assert_keeps_its_chances("file\nfile = hall.lvl");
}

LW_TEST(odd_sizes_and_values_are_connected_too) {
  static const char *const types[] = {"forest",
                                      "forest\ntowns = 1",
                                      "forest\ntowns = 40\noffset.x = -9999",
                                      "house",
                                      "house\nchamber = vault.lvl",
                                      "cave\ndensity = 0",
                                      "cave\ndensity = 90000",
                                      "rooms\nrooms = 1",
                                      "rooms",
                                      "rooms\nrooms = 500"};
  static const LwPoint sizes[] = {{8, 8}, {9, 8}, {8, 61}, {75, 9}, {17, 13}, {64, 64}};
  write_vault();
  g_autoptr(GString) exits = g_string_new("exits = 20");
  for (int i = 0; i < 20; i++)
    g_string_append_printf(exits, "\nexit[%d].level = level.props", i);
  for (guint type = 0; type < G_N_ELEMENTS(types); type++)
    for (guint size = 0; size < G_N_ELEMENTS(sizes); size++) {
      g_autoptr(LwLevel) level = template("%s\nwidth = %d\nheight = %d\n%s", types[type],
                                          sizes[size].x, sizes[size].y, exits->str);
      for (guint32 seed = 0; seed < SEEDS / 40; seed++) {
        g_autoptr(LwMap) map = generate(level, seed);
        assert_sound(map, 20);
      }
    }
}

LW_TEST(a_chance_leaves_the_terrain_and_the_exits_alone) {
  write_vault();
  for (guint i = 0; i < G_N_ELEMENTS(generated_types); i++) {
    g_autoptr(LwLevel) quiet = template("%s\n" TWO_EXITS, generated_types[i]);
    g_autoptr(LwLevel) full =
        template("%s\n" TWO_EXITS "monsters = 1\nmonster[0].type = rat\nmonster[0].chance = 100000",
                 generated_types[i]);
    g_autoptr(LwMap) before = generate(quiet, 3);
    g_autoptr(LwMap) after = generate(full, 3);
    g_assert_cmpmem(before->squares, 64 * 64, after->squares, 64 * 64);
    g_assert_true(lw_point_equal(placed(before, LW_PLACED_EXIT, 1)->place,
                                 placed(after, LW_PLACED_EXIT, 1)->place));
    g_assert_cmpint(count_type(after, LW_PLACED_MONSTER, "rat"), ==,
                    lw_hw_count_rolled_squares(after) - 3);
  }
}

LW_TEST(openness_falls_as_density_rises) {
  static const int densities[] = {1000, 4000, 7000, 7500, 8000, 8500, 9000, 12000, 20000};
  for (guint32 seed = 1; seed <= 3; seed++) {
    int before = G_MAXINT;
    for (guint i = 0; i < G_N_ELEMENTS(densities); i++) {
      g_autoptr(LwLevel) level = template("cave\ndensity = %d", densities[i]);
      g_autoptr(LwMap) map = generate(level, seed);
      g_assert_cmpint(lw_hw_count_rolled_squares(map), <, before);
      before = lw_hw_count_rolled_squares(map);
    }
  }
}

LW_TEST(neighbouring_forests_match_along_their_edge) {
  const char *forest = "forest\nwidth = 30\nheight = 20";
  g_autoptr(LwLevel) here = template("%s\noffset.x = -1\noffset.y = 7\ntowns = 2", forest);
  g_autoptr(LwLevel) east = template("%s\noffset.x = 0\noffset.y = 7", forest);
  g_autoptr(LwLevel) south = template("%s\noffset.x = -1\noffset.y = 8\ntowns = 1", forest);
  int blocked = 0, alike = 0;
  for (guint32 seed = 1; seed <= SEEDS / 5; seed++) {
    g_autoptr(LwMap) map = generate(here, seed);
    g_autoptr(LwMap) right = generate(east, seed);
    g_autoptr(LwMap) below = generate(south, seed);
    for (int x = 0; x < 30; x++)
      g_assert_cmpint(*lw_map_square(map, x, 19), ==, *lw_map_square(below, x, 0));
    for (int y = 0; y < 20; y++) {
      g_assert_cmpint(*lw_map_square(map, 29, y), ==, *lw_map_square(right, 0, y));
      blocked += lw_map_blocks(map, 29, y);
      alike += *lw_map_square(map, 0, y) == *lw_map_square(right, 0, y);
    }
  }
  int compared = SEEDS / 5 * 20;
  g_assert_true(blocked > compared / 10 && blocked < compared / 2);
  g_assert_cmpint(alike, <, compared / 2);
}

LW_TEST(towns_bring_huts_and_roads) {
  g_autoptr(LwLevel) wild = template("forest");
  g_autoptr(LwLevel) settled = template("forest\ntowns = 3");
  g_autoptr(LwMap) without = generate(wild, 1);
  g_autoptr(LwMap) with = generate(settled, 1);
  g_assert_cmpint(count_squares(without, LW_HW_ROAD) + count_squares(without, LW_HW_DOOR), ==, 0);
  g_assert_cmpint(count_squares(with, LW_HW_ROAD), >, 64);
  g_assert_cmpint(count_squares(with, LW_HW_DOOR), >=, 6);
}

LW_TEST(floors_is_the_side_of_the_pattern) {
  for (int side = 1; side <= 3; side++) {
    g_autoptr(LwLevel) level = template("house\nfloors = %d", side);
    g_autoptr(LwMap) map = generate(level, 1);
    for (int i = 0; i < 9; i++)
      g_assert_cmpint(count_squares(map, LW_HW_FLOOR + i) > 0, ==, i < side * side);
    g_assert_cmpint(count_squares(map, LW_HW_COLUMN), >, 0);
  }
}

LW_TEST(rooms_are_as_many_as_asked_for) {
  for (guint rooms = 1; rooms <= 100; rooms += 11) {
    g_autoptr(LwLevel) level = template("rooms\nrooms = %u", rooms);
    g_autoptr(LwMap) map = generate(level, rooms);
    g_assert_cmpuint(map->rooms->len, ==, rooms);
  }
}

static void assert_drawn(const LwMap *map, LwPoint corner, const char *rows) {
  int width = (int)strcspn(rows, "\n") + 1;
  for (int i = 0; rows[i]; i++)
    if (rows[i] != '\n')
      g_assert_cmpint(*lw_map_square(map, corner.x + i % width, corner.y + i / width), ==,
                      rows[i] == '#'   ? LW_HW_WALL
                      : rows[i] == '+' ? LW_HW_DOOR
                                       : LW_HW_FLOOR);
}

LW_TEST(a_chamber_appears_with_its_chain) {
  write_vault();
  g_autoptr(LwLevel) level = template("house\nwidth = 30\nheight = 30\nchamber = vault.lvl");
  int rubies = 0;
  for (guint32 seed = 1; seed <= SEEDS; seed++) {
    g_autoptr(LwMap) map = generate(level, seed);
    g_assert_cmpuint(map->placed[LW_PLACED_ITEM]->len, ==, 1);
    LwPoint chest = placed(map, LW_PLACED_ITEM, 0)->place;
    assert_drawn(map, (LwPoint){chest.x - 1, chest.y - 1}, "#####\n#.#.#\n#...#\n##+##\n");
    rubies += count_type(map, LW_PLACED_ITEM, "ruby");
  }
  assert_likely(rubies, SEEDS, 0.25);
}

LW_TEST(a_file_level_is_its_layout) {
  write_layout("hall.lvl", "########\n#1.+.@0#\n########\n");
  g_autoptr(LwLevel) level =
      template("file\nfile = hall.lvl\nwidth = 8\nheight = 3\n" TWO_EXITS
               "random_chance = 200\nitems = 1\nitem[0].type = key\nitem[0].chance = 0");
  int keys = 0;
  for (guint32 seed = 1; seed <= SEEDS; seed++) {
    g_autoptr(LwMap) map = generate(level, seed);
    assert_drawn(map, (LwPoint){0, 0}, "########\n#..+...#\n########\n");
    g_assert_cmpint(map->start.x, ==, 5);
    g_assert_cmpint(placed(map, LW_PLACED_EXIT, 0)->place.x, ==, 6);
    g_assert_cmpint(placed(map, LW_PLACED_EXIT, 1)->place.x, ==, 1);
    keys += count_type(map, LW_PLACED_ITEM, "key");
  }
  assert_likely(keys, 6 * SEEDS, 0.02);
}

LW_TEST(what_cannot_be_made_is_refused_with_the_reason) {
  write_layout("hall.lvl", "#########\n#1.#.@.0#\n#########\n");
  g_autoptr(LwLevel) sealed = template("file\nfile = hall.lvl\n" TWO_EXITS);
  assert_refused(sealed, "Exit 1 of the layout, at 1,1, cannot be reached");
  g_autoptr(LwLevel) cramped = template("house\nwidth = 8\nchamber = hall.lvl");
  assert_refused(cramped, "is 9 × 3, and does not fit");
  g_autoptr(LwLevel) missing = template("file\nfile = gone.lvl");
  assert_refused(missing, "“gone.lvl” cannot be used");
  g_autoptr(LwLevel) unknown = template("desert");
  assert_refused(unknown, "needs a type");
}
