/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/caves.h"

#include "engine/analysis/solving.h"
#include "engine/catalogue/catalogue.h"
#include "engine/games/boulderdash/boulderdash.h"
#include "engine/play/moves.h"

#define NODES 20000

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
