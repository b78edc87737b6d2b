/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Working on a world as a whole: linked levels, kept maps, layouts' users and maps for Tiled. */
#include <glib/gstdio.h>

#include "engine/games/hworld/hworld.h"
#include "engine/games/hworld/module.h"
#include "engine/play/editing.h"
#include "formats/tiled/map.h"
#include "support/cli.h"
#include "support/levels.h"

#define CAVE "type = cave\nunseen = 0\nfloor = 50\n"
#define YARD                                                                        \
  "type = file\ntitle = Yard\nfile = yard.lvl\nwidth = 4\nheight = 1\nunseen = 0\n" \
  "random_chance = 0\nexits = 1\nexit[0].level = cellar.props\n"
#define LAYOUT(row) \
  "section description\nwidth = 4\nheight = 1\nend section\nsection map\n" row "\nend section\n"
#define CROWD                                                                                  \
  "unseen = 0\nfloor = 10\nwidth = 40\nheight = 30\nexits = 1\nexit[0].level = a.props\n"      \
  "monsters = 2\nmonster[0].type = rat\nmonster[0].chance = 2000\nmonster[1].type = red ant\n" \
  "monster[1].chance = 2000\nitems = 1\nitem[0].type = ring\nitem[0].chance = 1000\n"

static LwLevel *link_file(const char *path) {
  g_autoptr(LwSource) source = lw_test_load(path);
  return lw_hw_link_module(lw_test_level(source), path, lw_test_disk());
}

static LwMap *generate(const char *path, guint32 seed) {
  g_autoptr(LwLevel) level = link_file(path);
  LwMap *map = lw_hw_generate(level, seed, NULL);
  g_assert_nonnull(map);
  return map;
}

static const char *type_at(const LwMap *map, LwPlacedKind kind, LwPoint square) {
  for (guint i = 0; i < map->placed[kind]->len; i++)
    if (lw_point_equal(lw_map_placed(map, kind, i)->place, square))
      return lw_map_placed(map, kind, i)->type;
  return NULL;
}

static void assert_alike(const LwMap *before, const LwMap *after) {
  g_assert_true(lw_point_equal(before->start, after->start));
  g_assert_cmpuint(after->placed[LW_PLACED_MONSTER]->len, >, 0);
  for (int y = 0; y < before->height; y++)
    for (int x = 0; x < before->width; x++) {
      g_assert_cmpint(lw_map_blocks(before, x, y), ==, lw_map_blocks(after, x, y));
      gboolean is_door = *lw_map_square(before, x, y) == LW_HW_DOOR;
      g_assert_cmpint(is_door, ==, *lw_map_square(after, x, y) == LW_HW_DOOR);

      LwPoint at = {x, y};
      for (LwPlacedKind kind = 0; !is_door && kind < LW_PLACED_TRAP; kind++)
        if (kind != LW_PLACED_ITEM || !type_at(before, LW_PLACED_MONSTER, at))
          g_assert_cmpstr(type_at(before, kind, at), ==, type_at(after, kind, at));
    }
}

LW_TEST(a_kept_map_is_the_same_with_every_seed) {
  const char *kinds[] = {"cave\ndensity = 7000", "forest\ntowns = 1", "house\nfloors = 2",
                         "rooms\nrooms = 5"};
  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
    g_autofree char *text = g_strconcat("type = ", kinds[i], "\n" CROWD, NULL);
    lw_test_write("a.props", text);
    g_autoptr(LwMap) before = generate("a.props", 7);

    lw_assert_cli("convert a.props only.lvl --seed 7 --overwrite", 0, "Not carried over");
    lw_assert_file("a.props", text);
    lw_assert_cli("edit a.props --to-layout a.lvl --seed 7 --overwrite", 0, "Not carried over");
    g_autoptr(GString) only = lw_test_read("only.lvl");
    lw_assert_file("a.lvl", only->str);

    lw_assert_cli("check --strict a.props a.lvl", 0, "");
    g_autoptr(LwMap) after = generate("a.props", 99);
    assert_alike(before, after);
  }
}

LW_TEST(a_linked_level_leads_back_from_any_folder) {
  lw_test_write("a.props", CAVE);
  g_mkdir("deep", 0700);
  lw_assert_cli("edit a.props --add-linked b.props", 0, "");
  lw_assert_cli("edit a.props --add-linked deep/c.props", 0, "");
  lw_assert_file("a.props",
                 CAVE "exits = 2\nexit[0].level = ./b.props\nexit[1].level = ./deep/c.props\n");
  lw_assert_cli("check --strict a.props b.props deep/c.props", 0, "");
}

LW_TEST(a_refusal_writes_neither_file) {
  lw_test_write("a.props", CAVE);
  lw_test_write("b.props", "mine");
  lw_assert_cli("edit a.props --add-linked b.props", 2, "--overwrite");
  lw_assert_cli("edit a.props --add-linked a.props --overwrite", 2, "a name of its own");
  lw_assert_cli("edit a.props --add-linked none/c.props", 2, "c.props");
  lw_assert_cli("edit a.props --to-layout c.txt", 2, "ends in .lvl");
  lw_assert_cli("edit a.props --to-layout c.lvl --option title=C", 2, "a call of their own");
  lw_assert_cli("edit a.props --seed 3", 2, "--to-layout");
  lw_assert_file("a.props", CAVE);
  lw_assert_file("b.props", "mine");
}

LW_TEST(all_exits_to_one_level_are_removed) {
  lw_test_write("a.props", CAVE "exits = 3\nexit[0].level = b.props\nexit[1].level = c.props\n"
                                "exit[2].level = ./b.props\n");
  g_autoptr(LwLevel) level = link_file("a.props");
  g_autoptr(LwSource) source = lw_test_load("a.props");
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  lw_hw_remove_exits(command, level->links, 0, 1);
  lw_test_apply(source, command);
  g_assert_cmpstr(source->text->str, ==, CAVE "exits = 1\nexit[0].level = c.props\n");
}

LW_TEST(the_exits_of_a_layout_name_where_they_go) {
  lw_test_write("yard.props", YARD);
  lw_test_write("cellar.props", CAVE "title = The Cellar\n");
  lw_test_write("yard.lvl", LAYOUT("@.01"));
  g_autoptr(LwSource) source = lw_test_load("yard.lvl");
  g_autoptr(LwLevel) level = lw_hw_link(lw_test_level(source), "yard.lvl", lw_test_disk());
  g_autoptr(LwObjects) objects = lw_kind_objects(&lw_layout_file_kind, level);
  g_assert_cmpstr(lw_objects_find(objects, 0, '0')->name, ==, "Exit 0 to The Cellar");
  lw_assert_contains(lw_objects_find(objects, 0, '1')->help, "only floor");
}

LW_TEST(a_fault_in_a_layout_counts_for_its_template_and_stops_the_bundle) {
  lw_test_write("yard.props", YARD);
  lw_test_write("cellar.props", CAVE "exits = 1\nexit[0].level = yard.props\n");
  lw_test_write("yard.lvl", LAYOUT("@x.0"));
  g_autoptr(LwLevel) level = link_file("cellar.props");
  g_autoptr(GPtrArray) problems = lw_hw_check_node(level->links, 1);
  g_assert_cmpuint(problems->len, ==, 1);
  lw_assert_contains(((LwProblem *)problems->pdata[0])->elsewhere, "yard.lvl");
  lw_assert_cli("pack cellar.props -o world.zip", 1, "yard.lvl:6:2: error");
}

static const char *property_at(const LwTiledMap *map, const char *layer_name, LwPoint square,
                               const char *name) {
  for (guint i = 0; i < map->layers->len; i++) {
    const LwTiledLayer *layer = map->layers->pdata[i];
    guint32 cell = lw_tiled_layer_get(layer, lw_tiled_map_locate(map, square.x, square.y));
    if (cell && g_str_equal(layer->name, layer_name))
      return lw_tiled_properties_get(lw_tiled_tileset_find_tile(map->tilesets->pdata[0], cell),
                                     name);
  }
  return NULL;
}

LW_TEST(a_generated_map_goes_to_tiled_square_by_square) {
  lw_test_write("a.props", "type = forest\n" CROWD);
  lw_assert_cli("convert a.props a.tmj --seed 5", 0, "");
  g_autoptr(LwMap) map = generate("a.props", 5);
  g_autoptr(LwTiledMap) tiled = lw_tiled_map_load("a.tmj", NULL);
  g_assert_cmpstr(property_at(tiled, "Start", map->start, "kind"), ==, "start");
  for (LwPoint at = {0, 0}; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++) {
      g_assert_cmpstr(property_at(tiled, "Terrain", at, "blocks"), ==,
                      lw_map_blocks(map, at.x, at.y) ? "true" : "false");
      g_assert_cmpstr(property_at(tiled, "Monsters", at, "type"), ==,
                      type_at(map, LW_PLACED_MONSTER, at));
      g_assert_cmpstr(property_at(tiled, "Exits", at, "leads_to"), ==,
                      type_at(map, LW_PLACED_EXIT, at));
    }
  lw_assert_cli("check a.tmj", 2, "generated H-World map");

  lw_test_write("game.txt", "rooms : 3\nmonster : 2\n");
  lw_assert_cli("convert game.txt game.tmx --json", 0, "game-tiles.png");
}
