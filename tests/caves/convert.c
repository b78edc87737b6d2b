/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Caves between BDCFF, `maps` files and Tiled. */
#include "engine/games/boulderdash/boulderdash.h"
#include "engine/games/boulderdash/world.h"
#include "support/cli.h"
#include "support/levels.h"

#define CAVES                                                                                  \
  "[BDCFF]\nVersion=0.5\n[game]\n[cave]\nName=Haunted\n[map]\ng\n[/map]\n[/cave]\n"            \
  "[cave]\nName=Leaky\nSize=6 4\nCaveTime=30 20\nDiamondsRequired=0\nMagicWallTime=5\n"        \
  "[map]\nWWWWWW\nWPMDxX\nWPd..X\nWWWWWW\n[/map]\n[demo]\nr\n[/demo]\n[/cave]\n"               \
  "[cave]\nSize=200 3\nDiamondsRequired=0\n[objects]\nPoint=150 1 INBOX\nPoint=100 1 OUTBOX\n" \
  "[/objects]\n[/cave]\n"

#define BUSY_MAPS                                                    \
  "LEVEL\nNAME Busy\nTIME 90\nMAPSTART\n"                            \
  "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW\nWP r   WrdrWrrdWo  W g  Wa   W\n" \
  "W......WsssW   W r W    W    W\nWXWWWWWW   WmmmWc  W    W    W\n" \
  "WdWWWWWW   W   WWWWWWWWWW    W\nW                            W\n" \
  "W                            W\nW                            W\n" \
  "W                            W\nW                            W\n" \
  "W                            W\nW                            W\n" \
  "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW\nMAPEND\n"                         \
  "LEVEL\nNAME Odd\n# A note\nDIAMOND 3\nMAPSTART\nWWWWWWW\nWPit-XW\nWWWWWWW\nMAPEND\nEND\n"

static void assert_row(const LwSource *source, guint index, int y, const char *row) {
  const LwLevel *level = lw_source_level(source, index);
  g_autofree char *text = lw_grid_row_text(&level->grids[0], y, level->width);
  g_assert_cmpstr(text, ==, row);
}

LW_TEST(every_cave_goes_to_a_sound_maps_file) {
  lw_test_write("set.bd", CAVES);
  g_autoptr(LwTestOutput) output = lw_test_cli("convert set.bd maps --rule difficulty=2");
  g_assert_cmpint(output->status, ==, 0);
  lw_assert_contains(output->out, "1 × Cave 1, “Haunted”, is skipped");
  lw_assert_contains(output->out, "1 × Extra start");
  lw_assert_contains(output->out, "1 × Falling rock or diamond");
  lw_assert_contains(output->out, "1 × Open border");
  lw_assert_contains(output->out, "1 × Recorded game");
  lw_assert_contains(output->out, "1 × How long the magic wall lasts");
  lw_assert_contains(output->out, "136 × Cell beyond the largest size");
  g_assert_null(strstr(output->out, "amoeba"));

  g_autoptr(LwSource) maps = lw_test_load("maps");
  g_assert_cmpuint(maps->levels->len, ==, 2);
  assert_row(maps, 0, 1, "WPmdgWW");
  assert_row(maps, 0, 2, "W d..XW");
  g_assert_cmpfloat(lw_test_value(maps, "time")->number, ==, 20);
  g_assert_cmpfloat(lw_test_value(maps, "require")->number, ==, 2);
  g_assert_cmpint(lw_source_level(maps, 1)->width, ==, 64);
  lw_assert_cli("check maps", 0, "");
  lw_assert_cli("convert set.bd one.maps --level 1", 2, "GHOST");
}

LW_TEST(a_maps_level_plays_the_same_from_bdcff) {
  lw_test_write("maps", BUSY_MAPS);
  g_autoptr(LwTestOutput) output = lw_test_cli("convert maps out.bd");
  lw_assert_contains(output->out, "1 × TNT");
  lw_assert_contains(output->out, "1 × Picture of the diamonds");
  lw_assert_contains(output->out, "1 × Comment");
  g_autoptr(LwSource) maps = lw_test_load("maps");
  g_autoptr(LwSource) bdcff = lw_test_load("out.bd");
  assert_row(bdcff, 1, 1, "WPrrWXW");

  lw_source_set_difficulty(bdcff, 4);
  g_autoptr(LwCaveWorld) ours = lw_cave_world_new(lw_cave_build(lw_test_level(maps), 9, NULL));
  g_autoptr(LwCaveWorld) theirs = lw_cave_world_new(lw_cave_build(lw_test_level(bdcff), 9, NULL));
  g_autofree LwCaveState *a = g_malloc0(ours->state_size);
  g_autofree LwCaveState *b = g_malloc0(theirs->state_size);
  lw_cave_start(ours, a);
  lw_cave_start(theirs, b);
  while (a->outcome == LW_OUTCOME_PLAYING) {
    LwInput input = a->ticks < 60 ? LW_BD_STEP + LW_BD_RIGHT : LW_BD_WAIT;
    lw_cave_tick(ours, a, &(LwCaveDice){.twister = &ours->cave.random}, input, NULL);
    lw_cave_tick(theirs, b, &(LwCaveDice){.twister = &theirs->cave.random}, input, NULL);
    g_assert_cmpmem(a->cells, ours->n_cells, b->cells, theirs->n_cells);
    g_assert_true(a->clock_ms == b->clock_ms && a->score == b->score && a->outcome == b->outcome);
  }
  g_assert_cmpint(a->ticks, ==, 21 + 600);
  g_assert_true(b->gate_open && b->amoeba_is_fast && b->magic == LW_MAGIC_EXPIRED);
}

LW_TEST(an_exported_cave_is_visible_from_corner_to_corner) {
  lw_test_write("maps", BUSY_MAPS);
  lw_assert_cli("edit maps --level 1 --resize 60x30", 0, "");
  lw_assert_cli("convert maps out.bd", 0, "");
  g_autoptr(GString) caves = lw_test_read("out.bd");
  lw_assert_contains(caves->str, "\nSize=60 30 0 0 59 29\n");
  lw_assert_contains(caves->str, "\nSize=7 3 0 0 6 2\n");
}

LW_TEST(picked_levels_make_a_new_maps_file) {
  lw_test_write("maps", "# Mine\n" BUSY_MAPS);
  lw_assert_cli("convert maps all.maps", 0, "");
  lw_assert_file("all.maps", "# Mine\n" BUSY_MAPS);
  lw_assert_cli("convert maps picked --to boulderdash --level 2", 0, "");
  g_autoptr(LwSource) picked = lw_test_load("picked");
  g_assert_cmpuint(picked->levels->len, ==, 1);
  lw_assert_contains(picked->text->str, "NAME Odd\n# A note\n");
  lw_assert_cli("convert maps maps --level 2", 2, "being read");
}

LW_TEST(caves_come_back_from_tiled) {
  lw_test_write("maps", BUSY_MAPS);
  lw_assert_cli("convert maps odd.tmx --level 2", 0, "");
  lw_assert_cli("convert odd.tmx odd.maps", 0, "");
  g_autoptr(LwSource) odd = lw_test_load("odd.maps");
  lw_assert_contains(odd->text->str, "# A note\nDIAMOND 3\nMAPSTART\nWWWWWWW\nWPit-XW\n");

  lw_test_write("set.bd", CAVES);
  lw_assert_cli("convert set.bd leaky.tmj", 0, "Open border");
  lw_assert_cli("convert leaky.tmj leaky.maps", 0, "");
  g_autoptr(LwSource) leaky = lw_test_load("leaky.maps");
  assert_row(leaky, 0, 2, "W d..XW");
}

LW_TEST(more_caves_than_a_bdcff_file_holds_are_refused) {
  g_autoptr(GString) maps = g_string_new(NULL);
  for (int i = 0; i < 1001; i++)
    g_string_append(maps, "LEVEL\nNAME A\nWIDTH 4\nHEIGHT 3\nMAPSTART\nWWWW\nWPXW\nWWWW\nMAPEND\n");
  lw_test_write("many.maps", g_string_append(maps, "END\n")->str);

  g_autoptr(LwTestOutput) output = lw_test_cli("convert many.maps many.bd");
  g_assert_cmpint(output->status, ==, 2);
  lw_assert_contains(output->err, "too many caves: the limit is 1000");
  g_assert_false(g_file_test("many.bd", G_FILE_TEST_EXISTS));
}
