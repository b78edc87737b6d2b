/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/caves.h"
#include "support/cli.h"

#include "engine/analysis/solving.h"
#include "engine/catalogue/catalogue.h"
#include "engine/games/boulderdash/boulderdash.h"
#include "engine/games/boulderdash/solver/mechanic-list.h"
#include "engine/play/moves.h"

#define NODES 20000
#define HARD_NODES 100000

static LwSolution *solve_source(const LwSource *source, guint64 nodes) {
  return lw_solve(lw_kind_for_format(source->format), lw_test_level(source), 1,
                  (LwBudget){.nodes = nodes});
}

static LwSolution *solve(const char *commands, const char *drawing) {
  g_autoptr(LwSource) source = lw_test_maps(commands, drawing);
  return solve_source(source, NODES);
}

/* lw_solve() has played the win through. */
#define assert_winnable(commands, drawing)                    \
  G_STMT_START {                                              \
    g_autoptr(LwSolution) found = solve(commands, drawing);   \
    g_assert_cmpstr(found->reason, ==, NULL);                 \
    g_assert_cmpint(found->verdict, ==, LW_VERDICT_WINNABLE); \
  }                                                           \
  G_STMT_END

LW_TEST(an_easy_cave_is_won_without_a_wasted_move) {
  g_autoptr(LwSolution) solution = solve("REQUIRE 2", "P..d..\n"
                                                      "wwwww.\n"
                                                      "X..d..\n");
  g_autofree char *moves =
      lw_moves_to_text(&lw_maps_file_kind, solution->inputs->data, solution->inputs->len);
  g_assert_cmpstr(moves, ==, ".25 r5 d2 l5");
}

LW_TEST(a_rock_is_pushed_out_of_the_way) {
  assert_winnable("", "Pr___w\n"
                      "www.ww\n"
                      "wwwXww\n");
}

LW_TEST(a_butterfly_is_killed_for_its_diamonds) {
  assert_winnable("REQUIRE 6", "P...r....\n"
                               ".........\n"
                               ".........\n"
                               "...___...\n"
                               "...c__...\n"
                               "........X\n");
}

LW_TEST(a_magic_wall_is_fed) {
  assert_winnable("REQUIRE 2", "P..rr...\n"
                               "........\n"
                               "........\n"
                               "..MMMM..\n"
                               "........\n"
                               ".......X\n");
}

LW_TEST(an_amoeba_is_enclosed) {
  assert_winnable("REQUIRE 4", "P.....X\n"
                               "www.www\n"
                               "waa.aaw\n"
                               "waaaaaw\n");
}

/* A BDCFF cave, whose @properties can say more than a `maps` file's commands. */
static LwSource *draw_bdcff(const char *properties, const char *drawing) {
  g_autoptr(LwCave) cave = lw_test_cave(drawing);
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "[BDCFF]\n[game]\n[cave]\nSize=%d %d\n%s\n[map]\n", cave->width,
                  cave->height, properties);
  lw_cave_append_rows(text, cave, LW_DIALECT_BDCFF);
  g_string_append(text, "[/map]\n[/cave]\n[/game]\n[/BDCFF]\n");
  return lw_test_source(text->str);
}

#define assert_won_in_time(properties, drawing)                     \
  G_STMT_START {                                                    \
    g_autoptr(LwSource) source = draw_bdcff(properties, drawing);   \
    g_autoptr(LwSolution) found = solve_source(source, HARD_NODES); \
    g_assert_cmpstr(found->reason, ==, NULL);                       \
  }                                                                 \
  G_STMT_END

LW_TEST(rocks_are_brought_to_a_magic_wall_before_it_is_set_going) {
  assert_won_in_time("DiamondsRequired=7\nMagicWallTime=10\nCaveTime=200",
                     "P.r.....r....r....r..r\n"
                     "....r.....r.....r.....\n"
                     ".r.....r....r.......r.\n"
                     "......................\n"
                     "......................\n"
                     "........MMMMMM........\n"
                     "......................\n"
                     "......................\n"
                     ".....................X\n");
}

LW_TEST(the_gaps_round_an_amoeba_are_stopped_with_rocks) {
  assert_won_in_time("DiamondsRequired=30\nAmoebaThreshold=0.16\nAmoebaTime=60\nCaveTime=200",
                     "P.r....r.....r....r..X\n"
                     "......................\n"
                     ".....r....r.....r.....\n"
                     "......................\n"
                     "......................\n"
                     "......................\n"
                     "......................\n"
                     "..www.www.w.w.www.www.\n"
                     "..w.................w.\n"
                     "..w.......a.........w.\n");
}

LW_TEST(a_butterfly_is_lured_to_the_amoeba) {
  assert_won_in_time("DiamondsRequired=8\nAmoebaTime=200\nCaveTime=60", "P....................X\n"
                                                                        ".c_...................\n"
                                                                        ".__...................\n"
                                                                        "......................\n"
                                                                        "................w.w...\n"
                                                                        ".c_.............w.w...\n"
                                                                        ".__.............waw...\n"
                                                                        "................www...\n");
}

LW_TEST(a_fly_is_lured_to_a_wall_and_blown_up_there) {
  assert_won_in_time("DiamondsRequired=2\nCaveTime=200", "P.......r.........r..........X\n"
                                                         "..............................\n"
                                                         "..............................\n"
                                                         "..............................\n"
                                                         "..............................\n"
                                                         "......................wwwwwww.\n"
                                                         ".Q____________........w.d.d.w.\n"
                                                         "......................wwwwwww.\n");
}

LW_TEST(a_wall_is_blown_up_with_tnt) {
  assert_winnable("", "P..r.w.\n"
                      ".....w.\n"
                      ".....w.\n"
                      "...t.wX\n"
                      "..twww.\n"
                      "....tw.\n"
                      ".....w.\n");
}

LW_TEST(what_plainly_cannot_be_won_is_not_searched) {
  g_autoptr(LwSolution) solution = solve("", "P.WX\n");
  g_assert_cmpstr(solution->refutation, ==, "unreachable-exit");
}

LW_TEST(a_small_cave_is_searched_to_its_end_whatever_the_pushes_do) {
  g_autoptr(LwSolution) solution = solve("", "Pr_X\n");
  g_assert_cmpint(solution->verdict, ==, LW_VERDICT_UNWINNABLE);
  g_assert_cmpstr(solution->refutation, ==, "exhausted-search");
}

LW_TEST(the_clock_is_part_of_the_proof) {
  assert_winnable("TIME 1", "P.X\n");
  g_autoptr(LwSolution) solution = solve("TIME 1", "P..X\n");
  g_assert_cmpint(solution->verdict, ==, LW_VERDICT_UNWINNABLE);
}

LW_TEST(with_chance_in_the_cave_a_failure_proves_nothing) {
  g_autoptr(LwSource) source = lw_test_maps("TIME 1\nREQUIRE 3", "Pd....ddXWs\n");
  g_autoptr(LwSolution) solution = solve_source(source, 500);
  g_assert_cmpint(solution->verdict, ==, LW_VERDICT_UNKNOWN);
  lw_assert_contains(solution->reason, "took 1 of 3 diamonds");
  g_assert_cmpuint(solution->cells->len, ==, 2);
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = 1});
  for (guint i = 0; i < solution->inputs->len; i++)
    lw_test_step(run, solution->inputs->data[i]);
  g_assert_cmpint(lw_test_counter(run, "diamonds"), ==, 1);
}

LW_TEST(nothing_is_proved_about_a_cave_that_the_seed_fills) {
  g_autoptr(LwSource) source = lw_test_source("[BDCFF]\n[game]\n[cave]\nSize=6 3\nRandSeed=-1\n"
                                              "RandomFill=STEELWALL 255\n[objects]\n"
                                              "Point=1 1 INBOX\nPoint=4 1 OUTBOX\n"
                                              "[/objects]\n[/cave]\n[/game]\n[/BDCFF]\n");
  g_autoptr(LwSolution) solution = solve_source(source, NODES);
  g_assert_cmpint(solution->verdict, ==, LW_VERDICT_UNKNOWN);
  lw_assert_contains(solution->reason, "as this seed builds it");
}

LW_TEST(a_hidden_exit_is_found_past_a_voodoo_doll_and_growing_walls) {
  assert_won_in_time("DiamondsRequired=2", "P..r...d.v\n"
                                           ".x.d..w...\n"
                                           "...F..w.e.\n"
                                           "......w..H\n");
}

static const char *refute(LwSource *drawn, LwRestrictions restrictions) {
  g_autoptr(LwSource) source = drawn;
  LwSolveRequest request = {lw_kind_for_format(source->format), lw_test_level(source), .seed = 1,
                            .restrictions = restrictions};
  g_autoptr(LwSolution) solution = lw_solve_restricted(&request, &(LwBudget){.nodes = NODES});
  return solution->refutation ? solution->refutation : lw_verdict_name(solution->verdict);
}

#define WITHOUT(mechanic) ((LwRestrictions){.without = LW_MECHANIC_BIT(LW_BD_USES_##mechanic)})
#define AVOIDING(x, y) ((LwRestrictions){.avoid = &(LwPoint){x, y}, .n_avoid = 1})

LW_TEST(a_win_keeps_to_the_restrictions) {
  const char *two_ways = "Pr__X\n"
                         ".www.\n"
                         ".....\n";
  g_assert_cmpstr(refute(lw_test_maps("", two_ways), WITHOUT(PUSH)), ==, "winnable");
  g_assert_cmpstr(refute(lw_test_maps("", "P...X\n.....\n"), AVOIDING(3, 1)), ==, "winnable");

  const char *two_sources = "P...r....rr..\n"
                            ".............\n"
                            ".............\n"
                            "...___..MMMM.\n"
                            "...c__.......\n"
                            "............X\n";
  const LwRestrictions each[] = {WITHOUT(BUTTERFLY), WITHOUT(MAGIC_WALL), WITHOUT(GRAB)};
  for (gsize i = 0; i < G_N_ELEMENTS(each); i++)
    g_assert_cmpstr(refute(lw_test_maps("REQUIRE 2", two_sources), each[i]), ==, "winnable");
}

LW_TEST(the_bounds_know_what_is_ruled_out) {
  const char *door = "Pr___w\nwww.ww\nwwwXww\n";
  g_assert_cmpstr(refute(lw_test_maps("", door), WITHOUT(PUSH)), ==, "unreachable-exit");
  g_assert_cmpstr(refute(lw_test_maps("", "P..X\n"), AVOIDING(2, 1)), ==, "unreachable-exit");
  g_assert_cmpstr(refute(lw_test_maps("", "P..X\n"), AVOIDING(4, 1)), ==, "unreachable-exit");

  const char *butterfly = "P.r.X\n.....\n.....\n.c_..\n";
  const char *wall = "P.r.X\n.....\n..M..\n.....\n";
  const char *amoeba = "P...X\n..a..\n";
  g_assert_cmpstr(refute(lw_test_maps("REQUIRE 1", butterfly), WITHOUT(BUTTERFLY)), ==,
                  "too-few-diamonds");
  g_assert_cmpstr(refute(lw_test_maps("REQUIRE 1", wall), WITHOUT(MAGIC_WALL)), ==,
                  "too-few-diamonds");
  g_assert_cmpstr(refute(lw_test_maps("REQUIRE 1", amoeba), WITHOUT(AMOEBA)), ==,
                  "too-few-diamonds");
}

LW_TEST(a_diamond_in_an_avoided_cell_can_be_grabbed) {
  g_assert_cmpstr(refute(lw_test_maps("REQUIRE 1", "dP.X\n"), AVOIDING(1, 1)), ==, "winnable");
}

LW_TEST(exhaustion_shows_that_a_grab_is_needed) {
  /* There is no time to step to the diamond and back. */
  g_assert_cmpstr(refute(lw_test_maps("REQUIRE 1\nTIME 1", "dPX\n"), (LwRestrictions){0}), ==,
                  "winnable");
  g_assert_cmpstr(refute(lw_test_maps("REQUIRE 1\nTIME 1", "dPX\n"), WITHOUT(GRAB)), ==,
                  "exhausted-search");
}

static LwReliability *try_seeds(const LwSource *source, guint64 nodes) {
  g_autoptr(LwSolution) solution = solve_source(source, NODES);
  g_assert_cmpint(solution->verdict, ==, LW_VERDICT_WINNABLE);
  return lw_try_seeds(lw_kind_for_format(source->format), lw_test_level(source), solution->inputs,
                      1, (LwBudget){.nodes = nodes});
}

LW_TEST(a_win_is_repaired_for_the_seeds_with_which_pushes_take_longer) {
  g_autoptr(LwSource) source = lw_test_maps("", "Pr_______\n"
                                                "wwwwwww.w\n"
                                                "wwwwwwwXw\n");
  g_autoptr(LwReliability) reliability = try_seeds(source, NODES);
  g_assert_cmpint(reliability->won, ==, LW_RELIABILITY_SEEDS);

  g_autoptr(LwReliability) hurried = try_seeds(source, 1);
  g_assert_cmpint(hurried->undecided, >, 0);
  g_assert_cmpint(lw_reliability_count_lost(hurried), ==, 0);
}

LW_TEST(a_cave_without_chance_is_not_tried_with_other_seeds) {
  g_autoptr(LwSource) source = lw_test_maps("REQUIRE 1", "P.d.X\n");
  g_assert_null(try_seeds(source, NODES));
}

LW_TEST(a_seed_that_walls_in_the_exit_is_lost) {
  g_autoptr(LwSource) source = lw_test_source("[BDCFF]\n[game]\n[cave]\nSize=5 3\nRandSeed=-1\n"
                                              "DiamondsRequired=0\nRandomFill=STEELWALL 100\n"
                                              "[objects]\nPoint=1 1 INBOX\nPoint=3 1 OUTBOX\n"
                                              "[/objects]\n[/cave]\n[/game]\n[/BDCFF]\n");
  g_autoptr(GByteArray) no_win = g_byte_array_new();
  g_autoptr(LwReliability) reliability = lw_try_seeds(&lw_bdcff_file_kind, lw_test_level(source),
                                                      no_win, 1, (LwBudget){.nodes = 8 * NODES});
  g_assert_cmpint(reliability->won, >, 0);
  g_assert_cmpint(lw_reliability_count_lost(reliability), >, 0);
  g_assert_cmpint(reliability->undecided, ==, 0);
}

LW_TEST(the_command_line_reports_the_seeds) {
  g_autoptr(LwSource) source = lw_test_maps("", "Pr___w\nwww.ww\nwwwXww\n");
  lw_test_write("a.maps", source->text->str);
  lw_assert_cli("solve a.maps --nodes 20000", 0, "8 of 8 seeds won");
}
