/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Winning with the enemies on: from a win without them, or else with their help. */
#include "engine/analysis/standing.h"
#include "engine/games/pyrunner/pyrunner.h"
#include "engine/games/pyrunner/rules/chase.h"
#include "engine/play/moves.h"
#include "engine/search/solver.h"
#include "support/pyrunner.h"

#define NODES 200000

static const LwFileKind *const kind = &lw_lev_file_kind;

static LwReliability *try_seeds(const char *options, const char *plain_win, const char *drawing) {
  g_autoptr(LwSource) source = lw_test_lev(options, drawing);
  g_autoptr(GByteArray) inputs = lw_moves_parse(kind, plain_win, NULL);
  g_autoptr(LwValue) rules = lw_kind_plain_rules(kind);
  g_assert_true(lw_inputs_win(kind, lw_test_level(source), &(LwSetup){.rules = rules}, inputs));
  return lw_try_seeds(kind, lw_test_level(source), inputs, 1, (LwBudget){.nodes = NODES});
}

static int wins(const char *options, const char *plain_win, const char *drawing) {
  g_autoptr(LwReliability) reliability = try_seeds(options, plain_win, drawing);
  return reliability->won;
}

LW_TEST(only_enemies_that_appear_leave_anything_to_chance) {
  g_assert_null(try_seeds("", "r2", "@$0?\n%%%%\n"));
  g_assert_null(try_seeds("", "r2", "@$0?e\n%%%%%\n"));
  g_assert_cmpint(wins("", "r2", "@$0?..E\n%%%%%%%\n"), ==, 8);
}

LW_TEST(traps_an_enemy_and_walks_over_it) {
  g_assert_cmpint(wins("", "r12",
                       "@........!?$0\n"
                       "#############\n"
                       "%%%%%%%%%%%%%\n"),
                  ==, 8);
}

LW_TEST(lures_an_enemy_round_a_loop) {
  g_assert_cmpint(wins("", "r13",
                       "=@...=....!?$.0%\n"
                       "=%%%%=%%%%%%%%%%\n"
                       "=....=%\n"
                       "%%%%%%%\n"),
                  ==, 8);
}

LW_TEST(fetches_gold_that_an_enemy_has_carried_off) {
  g_assert_cmpint(wins("", "r22 l22 l",
                       "0@...............$$$$$$!?%\n"
                       "##########################\n"
                       "%%%%%%%%%%%%%%%%%%%%%%%%%%\n"),
                  ==, 8);
}

LW_TEST(keeps_to_a_chain_of_digs_with_an_enemy_behind) {
  g_assert_cmpint(wins("", "r x l x r . x r .2 r",
                       "?!.......@..%\n"
                       "#############\n"
                       "%%%%%%%%%####\n"
                       "........%%%$0\n"
                       "........%%%%%\n"),
                  ==, 8);
}

LW_TEST(may_take_last_the_gold_that_the_route_took_first) {
  g_assert_cmpint(wins("", "r2 .2 l z r z l . z l .2 l2 u5 r l",
                       "0$@..%!?%\n"
                       "=%%%.%%%%\n"
                       "=%..$%\n"
                       "=%###%\n"
                       "=%###%\n"
                       "=....%\n"
                       "%%%%%%\n"),
                  ==, 8);
}

LW_TEST(a_loss_says_where_the_runner_was_caught) {
  g_autoptr(LwReliability) reliability = try_seeds("", "r12",
                                                   "@........!?$0\n"
                                                   "%%%%%%%%%%%%%\n");
  g_assert_cmpint(lw_reliability_count_lost(reliability), ==, LW_RELIABILITY_SEEDS);
  g_assert_cmpuint(reliability->deaths->len, >, 0);
  for (guint i = 0; i < reliability->deaths->len; i++)
    g_assert_cmpint(g_array_index(reliability->deaths, LwPoint, i).x, <, 11);
}

static LwSolution *survive(const LwTestRun *run, const char *plain_win, LwBudget *budget) {
  g_autoptr(GByteArray) inputs = lw_moves_parse(kind, plain_win, NULL);
  LwSolution *solution = lw_solution_new();
  lw_budget_start(budget);
  kind->solver->survive(NULL, run->world, (LwSeededWin){inputs, 1}, budget, solution);
  return solution;
}

LW_TEST(a_lost_game_ends_in_a_death_and_is_the_same_every_time) {
  g_autoptr(LwTestRun) run = lw_test_py_start("", "@........!?$0\n%%%%%%%%%%%%%\n", 1);
  g_autoptr(LwSolution) first = survive(run, "r12", &(LwBudget){.nodes = 5000});
  g_autoptr(LwSolution) second = survive(run, "r12", &(LwBudget){.nodes = 5000});
  g_assert_cmpmem(first->inputs->data, first->inputs->len, second->inputs->data,
                  second->inputs->len);
  for (guint i = 0; i < first->inputs->len; i++)
    lw_test_step(run, first->inputs->data[i]);
  g_assert_cmpint(run->status.outcome, ==, LW_OUTCOME_DIED);
}

LW_TEST(a_cancelled_search_stops_at_once) {
  g_autoptr(LwTestRun) run = lw_test_py_start("", "@........!?$0\n%%%%%%%%%%%%%\n", 1);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  LwBudget budget = {.cancellable = cancellable};
  g_autoptr(LwSolution) solution = survive(run, "r12", &budget);
  g_assert_cmpint(solution->verdict, ==, LW_VERDICT_UNKNOWN);
  g_assert_cmpuint(budget.spent, <=, 1);
}

LW_TEST(enemies_move_the_same_with_a_cache_of_their_chases) {
  for (guint32 seed = 1; seed <= 40; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(LwSource) source = lw_test_lev_random(random);
    g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = seed});
    g_autofree LwPyChaseCache *cache = g_new(LwPyChaseCache, 1);
    lw_py_chase_cache_init(cache);
    gsize size = lw_py_state_size(run->world);
    LwInput input = LW_PY_WAIT;
    for (int tick = 0; tick < 400; tick++) {
      if (run->status.outcome != LW_OUTCOME_PLAYING)
        lw_test_step(run, LW_INPUT_RESTART);
      g_autofree LwPyState *state = g_memdup2(run->state, size);
      input = lw_test_random_input(kind, random, input);
      lw_py_step_with_cache(run->world, state, input, cache);
      lw_test_step(run, input);
      g_assert_cmpmem(state, size, run->state, size);
    }
  }
}

static LwAnalysis *analyse(const char *drawing, guint64 nodes) {
  g_autoptr(LwSource) source = lw_test_lev("hint x", drawing);
  g_autoptr(LwAnalysisRequest) request =
      lw_analysis_request_new(source, lw_test_level(source), (LwLevelHome){0});
  lw_analysis_request_search(request, source, LW_DEPTH_RELIABILITY,
                             (LwSearchOptions){.budget.nodes = nodes, .seed = 1});
  return lw_analyse(request);
}

static LwStanding standing_of(const char *drawing, guint64 nodes) {
  g_autoptr(LwAnalysis) analysis = analyse(drawing, nodes);
  return lw_analysis_get_standing(analysis);
}

LW_TEST(a_seed_that_runs_out_of_its_budget_is_undecided_and_no_warning) {
  g_autoptr(LwAnalysis) analysis = analyse("@........!?$0\n"
                                           "#############\n"
                                           "%%%%%%%%%%%%%\n",
                                           200);
  g_assert_cmpint(analysis->reliability->undecided, ==, LW_RELIABILITY_SEEDS);
  g_assert_cmpuint(analysis->found->len, ==, 0);
}

static void assert_needs_enemies(const char *drawing) {
  g_autoptr(LwAnalysis) analysis = analyse(drawing, NODES);
  g_assert_cmpint(analysis->solution->verdict, ==, LW_VERDICT_UNWINNABLE);
  g_assert_cmpint(lw_analysis_get_standing(analysis), ==, LW_STANDING_NEEDS_ENEMIES);

  g_autoptr(GPtrArray) problems = lw_analysis_list_problems(analysis);
  g_assert_cmpuint(lw_problems_count(problems, LW_SEVERITY_ERROR), ==, 0);
  g_assert_true(lw_problems_have(problems, "needs-enemies"));

  g_autoptr(LwAnalysis) again = analyse(drawing, NODES);
  g_assert_cmpstr(again->helped->moves, ==, analysis->helped->moves);
}

LW_TEST(an_enemy_that_is_lured_into_a_pit_is_stood_on) {
  assert_needs_enemies("@.......!?$0\n"
                       "%%%%.%%%%%%%\n"
                       "%%%%%%%%%%%%\n");
}

LW_TEST(a_falling_enemy_is_ridden_down_to_a_ledge) {
  assert_needs_enemies("@.....!?\n"
                       "%%.%%%%%\n"
                       "%%.%....\n"
                       "%%.%....\n"
                       "%%.%....\n"
                       "0$.%....\n"
                       "%%.%....\n"
                       "%%.%....\n"
                       "%%^%....\n");
}

LW_TEST(a_gap_is_crossed_on_a_row_of_heads) {
  assert_needs_enemies("@.......!!!?$0\n"
                       "%%...%%%%%%%%%\n"
                       "%%%%%%%%%%%%%%\n");
}

#define GOLD_ON_THE_ENEMYS_LEDGE \
  "?!.$.........\n"              \
  "%%%%%........\n"              \
  "0.......@....\n"              \
  "#############\n"              \
  "%%%%%%%%%%%%%\n"

LW_TEST(an_enemy_fetches_gold_and_is_robbed) {
  assert_needs_enemies(GOLD_ON_THE_ENEMYS_LEDGE);
}

LW_TEST(a_level_is_unwinnable_only_if_no_enemy_could_help) {
  g_assert_cmpint(standing_of(GOLD_ON_THE_ENEMYS_LEDGE, 5), ==, LW_STANDING_NO_PLAIN_WIN);

  /* The gold is sealed in, with or without an enemy beside it. */
  g_assert_cmpint(standing_of("$%@0.!?\n%%%%%%%\n", 5), ==, LW_STANDING_UNWINNABLE);
  g_assert_cmpint(standing_of("?!$%@$0\n%%%%%%%\n", 5), ==, LW_STANDING_UNWINNABLE);
  /* The enemy comes only after the gold. */
  g_assert_cmpint(standing_of("@..$0R\n%E%%%%\n%%%%%%\n", 5), ==, LW_STANDING_UNWINNABLE);
  /* Each piece is in a pit of its own, and the enemy is elsewhere. */
  g_assert_cmpint(standing_of(".@.%!?\n$%$%%%\nX%X...\n%%%...\n", NODES), ==,
                  LW_STANDING_UNWINNABLE);
}
