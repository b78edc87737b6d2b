/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is said about a faulty cave, and how it is mended. */
#include "engine/games/boulderdash/boulderdash.h"
#include "engine/games/boulderdash/world.h"
#include "formats/boulderdash/maps.h"
#include "support/levels.h"

#define SOUND_MAP "MAPSTART\nWWWWW\nWPdXW\nWWWWW\nMAPEND\n"

/* @inside is the rows between the walls, each ended by `|`. */
static LwSource *walled(const char *commands, const char *inside) {
  g_auto(GStrv) rows = g_strsplit(inside, "|", -1);
  g_autofree char *wall = g_strnfill(strlen(rows[0]) + 2, 'W');
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "LEVEL\nNAME A\n%s\nMAPSTART\n%s\n", commands, wall);
  for (char **row = rows; **row; row++)
    g_string_append_printf(text, "W%sW\n", *row);
  g_string_append_printf(text, "%s\nMAPEND\nEND\n", wall);
  return lw_test_source(text->str);
}

static void assert_problems(const LwSource *source, const char *expected) {
  g_autofree char *found = lw_test_list_problems(source);
  if (!g_str_equal(found, expected))
    lw_test_fail(LW_HERE, "expected\n%s\nbut found\n%s\nin\n%s", expected, found,
                 source->text->str);
}

static void assert_cave(const char *commands, const char *inside, const char *expected) {
  g_autoptr(LwSource) source = walled(commands, inside);
  assert_problems(source, expected);
}

/* The fix of the first problem must leave none. Takes @source. */
static void assert_mended(LwSource *source, const char *expected) {
  assert_problems(source, expected);
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  lw_test_apply(source, ((LwProblem *)problems->pdata[0])->fix);
  assert_problems(source, "");
  lw_source_free(source);
}

LW_TEST(a_new_cave_has_no_problem) {
  g_autoptr(LwSource) source = lw_source_create(&lw_maps_format);
  assert_problems(source, "");
}

LW_TEST(a_cave_has_one_start_and_one_exit) {
  assert_mended(walled("", "..X|"), "error player-start 4:1");
  assert_mended(walled("", "PPX|"), "error player-start 6:3 at 2,1");
  assert_mended(walled("", "P..|"), "error no-exit 4:1");
  assert_mended(walled("", "PXX|"), "error extra-exit 6:4 at 3,1");
}

LW_TEST(missing_and_misplaced_lines_are_named) {
  static const char *const cases[][2] = {
      {"LEVEL\n" SOUND_MAP "END\n", "error missing-name 1:1"},
      {"LEVEL\nNAME\n" SOUND_MAP "END\n", "error missing-name 2:1"},
      {"LEVEL\nNAME A\n" SOUND_MAP, "error missing-end 7:1"},
      {"LEVEL\nNAME A\nMAPSTART\nWWWW\nWPXW\nWWWW\nEND\n", "error missing-end 6:1"},
      {"NAME A\n" SOUND_MAP "END\n", "error bad-option 1:1"},
      {"LEVEL\nNAME A\n" SOUND_MAP "TIME 5\nEND\n", "error bad-option 8:1"},
      {"LEVEL\nNAME A\n" SOUND_MAP "END\nLEVEL\n", "warning level-after-end 9:1"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_mended(lw_test_source(cases[i][0]), cases[i][1]);
}

LW_TEST(bad_values_are_errors) {
  assert_mended(walled("DIAMOND 10", "P.X|"), "error bad-option 3:9");
  assert_mended(walled("DICOLOR fff", "P.X|"), "error bad-option 3:9");
  assert_mended(walled("BFMODE 3 up", "P.X|"), "error bad-option 3:8");
  assert_mended(walled("WIDTH wide", "P.X|"), "error bad-option 3:7");
  assert_mended(walled("SPEED 3", "P.X|"), "warning unknown-option 3:1");
}

LW_TEST(the_map_must_have_its_size) {
  assert_mended(walled("WIDTH 99999", "P.X|"), "error map-size 3:7");
  assert_mended(walled("", "PX...............................................................|"),
                "error map-size 4:1");
  assert_mended(walled("WIDTH 5", "P.X|...W.|"), "error map-size 7:6");
  assert_mended(walled("HEIGHT 4", "P.X|"), "error map-size 8:1\nerror open-border 8:1 at 0,3");
}

LW_TEST(spaces_past_the_width_are_no_fault) {
  g_autoptr(LwSource) source =
      lw_test_source("LEVEL\nNAME A\nWIDTH 4\nMAPSTART\nWWWW  \nWPXW\t\nWWWW\nMAPEND\nEND\n");
  assert_problems(source, "");
}

LW_TEST(an_open_border_is_walled_in_and_the_exit_kept) {
  assert_mended(lw_test_source("LEVEL\nNAME A\nMAPSTART\nWWWWW\nWP..X\nWWW\nMAPEND\nEND\n"),
                "error open-border 5:5 at 4,1\nwarning short-row 6:4 at 3,2");
}

LW_TEST(an_unknown_symbol_is_erased) {
  assert_mended(walled("", "PZ.ZX|"), "error unknown-symbol 6:3 at 2,1");
}

LW_TEST(diamonds_are_counted_from_every_source) {
  assert_mended(walled("REQUIRE 2", "PdX|"), "error too-few-diamonds 3:9");
  assert_cave("REQUIRE 1", "PXwd|", "error too-few-diamonds 3:9 at 4,1");
  assert_cave("REQUIRE 9", "P..r.|X...b|", "");
  assert_cave("REQUIRE 10", "P..r.|X...b|", "error too-few-diamonds 3:9");
  assert_cave("REQUIRE 4", "P..a|X...|", "");
  assert_cave("REQUIRE 1", "P.r|...|..m|X. |", "");
  assert_cave("REQUIRE 2", "P.r|...|..m|X. |", "error too-few-diamonds 3:9");
  assert_cave("REQUIRE 1", "PWd|.Ws|X. |", "");
}

LW_TEST(only_what_can_explode_opens_brick) {
  assert_cave("", "P.r.wX|....ww|", "error unreachable-exit 6:7 at 6,1");
  assert_cave("", "P.r.wX|...qww|", "");
  assert_cave("", "P..rww|....ww|...twX|", "");
  assert_cave("", "P..rWW|....WW|...tWX|", "error unreachable-exit 8:7 at 6,3");
}

LW_TEST(a_rock_may_be_pushed_away_but_not_a_monolith) {
  assert_cave("", "P.r  |WWXWW|", "");
  assert_cave("", "P.i  |WWXWW|", "error unreachable-exit 7:4 at 3,2");
}

LW_TEST(open_edges_wrap) {
  g_autoptr(LwSource) source =
      lw_test_source("LEVEL\nNAME A\nMAPSTART\nWWWWW\n.PWX.\nWWWWW\nMAPEND\nEND\n");
  assert_problems(source, "error open-border 5:1 at 0,1");
}

LW_TEST(a_fly_beside_the_start_is_deadly) {
  assert_cave("", "Pq...X|", "warning dies-at-start 6:2 at 1,1");
}

LW_TEST(the_clock_must_allow_the_shortest_way) {
  assert_cave("TIME 2", "P........X|", "");
  assert_mended(walled("TIME 2", "P.........X|"), "warning too-little-time 3:6");
  assert_mended(walled("TIME 2\nREQUIRE 1", "XP.......d|"), "warning too-little-time 3:6");
}

LW_TEST(a_sealed_exit_is_a_proof) {
  g_autoptr(LwSource) source = walled("", "P.WX|");
  g_autoptr(LwCave) cave = lw_maps_build(lw_test_level(source), 1);
  g_autoptr(LwSolution) solution = lw_solution_new();
  g_assert_true(lw_cave_refute(cave, solution));
  g_assert_cmpint(solution->verdict, ==, LW_VERDICT_UNWINNABLE);
  g_assert_cmpstr(solution->refutation, ==, "unreachable-exit");
}

LW_TEST(a_bdcff_cave_may_have_open_edges_and_several_doors) {
  g_autoptr(LwSource) source =
      lw_test_source("[BDCFF]\n[game]\n[cave]\nSize=5 3\nDiamondsRequired=1\nCaveTime=soon\n[map]\n"
                     ".....\nPPdXX\n.....\n[/map]\n[/cave]\n[/game]\n[/BDCFF]\n");
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  g_assert_cmpuint(problems->len, ==, 1);
  g_assert_cmpint(((LwProblem *)problems->pdata[0])->line, ==, 6);
}

static LwCave *random_cave(GRand *random) {
  static const char symbols[] = "   ....wwwwWWrrrddmsgtiqba";
  LwCave *cave = lw_cave_new(6, 6, 1);
  cave->rules = lw_maps_rules;
  cave->rules.hatching_ticks = 1;
  cave->rules.time = 15;
  cave->rules.line_shift = g_rand_boolean(random);
  cave->rules.diamonds_required = g_rand_int_range(random, 0, 4);
  for (int cell = 0; cell < 36; cell++)
    cave->cells[cell] = lw_element_for_symbol(
        LW_DIALECT_MAPS, symbols[g_rand_int_range(random, 0, sizeof symbols - 1)]);
  cave->cells[g_rand_int_range(random, 0, 36)] = LW_BD_EXIT;
  for (int starts = g_rand_int_range(random, 1, 3); starts > 0; starts--)
    cave->cells[g_rand_int_range(random, 0, 36)] = LW_BD_START;
  return cave;
}

static gboolean wins_by_luck(const LwCaveWorld *world, GRand *random) {
  g_autofree LwCaveState *state = g_malloc0(world->state_size);
  LwTwister twister = world->cave.random;
  LwCaveDice dice = {.twister = &twister};
  lw_cave_start(world, state);
  while (state->outcome == LW_OUTCOME_PLAYING)
    lw_cave_tick(world, state, &dice, g_rand_int_range(random, 0, LW_BD_SUICIDE), NULL);
  return state->outcome == LW_OUTCOME_WON;
}

LW_TEST(random_play_never_wins_a_refuted_cave) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  int wins = 0;
  int refuted = 0;
  for (int i = 0; i < 3000; i++) {
    g_autoptr(LwCaveWorld) world = lw_cave_world_new(random_cave(random));
    g_autoptr(LwSolution) solution = lw_solution_new();
    gboolean is_refuted = lw_cave_refute(&world->cave, solution);
    refuted += is_refuted;
    for (int attempt = 0; attempt < (is_refuted ? 30 : 1); attempt++) {
      gboolean won = wins_by_luck(world, random);
      g_assert_false(won && is_refuted);
      wins += won;
    }
  }
  g_assert_cmpint(wins, >, 50);
  g_assert_cmpint(refuted, >, 50);
}

LW_TEST(a_magic_wall_needs_room_beneath_it) {
  assert_mended(walled("", "P..X|.mm.|.ww.|"), "warning blocked-magic-wall 7:3 at 2,2");
  assert_cave("", "P..X|.mm.|..w.|", "");
  assert_cave("", "P..X|.ww.|.mm.|", "");
}

LW_TEST(a_doll_that_collects_counts_towards_the_diamonds) {
  const char *format = "[BDCFF]\nVersion=0.5\n[cave]\nSize=7 4\nDiamondsRequired=1\n"
                       "DummyProperties.diamondcollector=%s\n"
                       "[map]\nWWWWWWW\nWPHWWdW\nWWWWW W\nWWWWWFW\n[/map]\n[/cave]\n";
  g_autofree char *helped = g_strdup_printf(format, "true");
  g_autofree char *alone = g_strdup_printf(format, "false");
  g_autoptr(LwSource) winnable = lw_test_source(helped);
  g_autoptr(LwSource) unwinnable = lw_test_source(alone);
  assert_problems(winnable, "");
  assert_problems(unwinnable, "error too-few-diamonds 5:1 at 5,1");
}
