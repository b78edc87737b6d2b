/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's solver: a level for each rule that a win must use, and for each kind of proof. */
#include "engine/search/solver.h"
#include "engine/analysis/solving.h"
#include "engine/games/pyrunner/pyrunner.h"
#include "engine/play/moves.h"
#include "support/pyrunner.h"

#define NODES 2000000

/* The drawing is set in permanent floor. */
static LwSource *level_at(LwPoint origin, const char *options, const char *drawing) {
  g_auto(GStrv) rows = g_strsplit(drawing, "\n", -1);
  g_autoptr(GString) map = g_string_new(NULL);
  for (guint y = 0; y < LW_LEV_HEIGHT; y++) {
    const char *row = y < g_strv_length(rows) ? rows[y] : "";
    g_autofree char *rock = g_strnfill(LW_LEV_WIDTH - strlen(row), '%');
    g_string_append_printf(map, "%s%s\n", row, rock);
  }
  g_autofree char *all =
      g_strconcat(options, strstr(options, "exitattop") ? "" : "\nexitattop false", NULL);
  g_autofree char *text = lw_test_lev_text(origin, all, map->str);
  return lw_test_source(text);
}

static LwSource *level(const char *options, const char *drawing) {
  return level_at((LwPoint){0, 0}, options, drawing);
}

/* Frees @source. */
static LwSolution *solve(LwSource *source, LwBudget budget) {
  LwSolution *solution = lw_solve(&lw_lev_file_kind, lw_test_level(source), 1, budget);
  lw_source_free(source);
  return solution;
}

/* "winnable", "unknown" or the kind of proof, and then any cells. */
static char *sum_up(const LwSolution *solution) {
  GString *text = g_string_new(solution->refutation ?: lw_verdict_name(solution->verdict));
  for (guint i = 0; i < solution->cells->len; i++) {
    LwPoint cell = g_array_index(solution->cells, LwPoint, i);
    g_string_append_printf(text, " %d,%d", cell.x, cell.y);
  }
  return g_string_free(text, FALSE);
}

static void verdict_is(LwTestPlace place, LwSource *source, const char *expected) {
  g_autoptr(LwSolution) solution = solve(source, (LwBudget){.nodes = NODES});
  g_autofree char *found = sum_up(solution);
  if (!g_str_equal(found, expected))
    lw_test_fail(place, "expected “%s”, but found “%s”", expected, found);
}

#define assert_verdict(options, drawing, expected) \
  verdict_is(LW_HERE, level(options, drawing), expected)
#define assert_won(options, drawing) assert_verdict(options, drawing, "winnable")

static char *reason_for(const char *options, const char *drawing) {
  g_autoptr(LwSolution) solution = solve(level(options, drawing), (LwBudget){.nodes = NODES});
  return g_strdup(solution->reason);
}

LW_TEST(a_win_goes_straight_there) {
  g_autoptr(LwSolution) solution =
      solve(level("", "$.@..\n####=\n0...=\n"), (LwBudget){.nodes = NODES});
  g_autofree char *moves =
      lw_moves_to_text(&lw_lev_file_kind, solution->inputs->data, solution->inputs->len);
  g_assert_cmpstr(moves, ==, "l2 r z l .2");
}

LW_TEST(a_start_on_the_way_out_still_takes_a_tick) {
  assert_won("numstages 0\nexitattop true", "@\n");
}

#define SHAFT(first_row) first_row "\n####\n####\n####\n.$0.\n"

LW_TEST(a_deep_shaft_needs_a_wide_top) {
  assert_won("", SHAFT("@..."));
  assert_verdict("", "@..\n###\n###\n###\n$0.\n", "unreachable-gold 0,4");
}

LW_TEST(the_dig_limit_counts) {
  assert_verdict("diglimit 0", "@.\n##\n$0\n", "unreachable-gold 0,2");
  assert_won("diglimit 3", "@..\n###\n###\n$0.\n");
  assert_verdict("diglimit 2", "@..\n###\n###\n$0.\n", "unreachable-gold 0,3");
}

LW_TEST(he_waits_for_a_refill_to_dig_again) {
  assert_won("diglimit 1", "@.\n##\n$.\n##\n0.\n");
}

LW_TEST(he_digs_his_way_out_before_he_goes_in) {
  assert_won("", "0=-@.\n"
                 "%=.%.\n"
                 "%=#$.\n");
}

LW_TEST(a_small_level_is_searched_to_the_end) {
  static const char needs_two_holes[] = "0=-@.\n"
                                        "%=.%#\n"
                                        "%=#<$\n";
  assert_won("diglimit 2", needs_two_holes);
  assert_verdict("diglimit 1", needs_two_holes, "exhausted-search 0,0");
}

/* The way out is dug at the ladder, and the way to the gold goes round by the right. */
static LwSource *detour(int length) {
  g_autofree char *floor = g_strnfill(length, '.');
  g_autofree char *rock = g_strnfill(length, '%');
  g_autofree char *drawing = g_strdup_printf("0=-@%s.\n"
                                             "%%=%%%%%s.\n"
                                             "%%=%%%%%s.\n"
                                             "%%=.%%%s.\n"
                                             "%%=#<%s$\n",
                                             floor, rock, rock, rock, floor);
  return level("", drawing);
}

LW_TEST(a_hole_that_closes_before_he_is_back_is_no_way_out) {
  verdict_is(LW_HERE, detour(30), "winnable");
  verdict_is(LW_HERE, detour(35), "unreachable-exit 0,0");
}

LW_TEST(one_hole_is_timed_to_outlast_another) {
  assert_won("", "0=.@........\n"
                 "%=########%.\n"
                 "%=##.......$\n");
}

LW_TEST(gates_let_him_through_one_way) {
  assert_won("", "@>$>0\n");
  assert_won("", "$/@<0\n");
  assert_verdict("", "$@<0\n", "unreachable-exit 3,0");
}

LW_TEST(a_switch_on_the_way_turns_the_gate_against_him) {
  assert_verdict("numstages 0", "@\n/\n.>0\n", "unreachable-exit 2,2");
}

LW_TEST(he_steps_off_a_pole_but_cannot_climb_it) {
  assert_won("", "@|\n%|$\n%|\n%|0\n");
  assert_verdict("", "%|$\n%|\n@|0\n", "unreachable-gold 2,0");
}

LW_TEST(spikes_are_gone_round) {
  assert_won("", "=-=\n=.=\n=^=$@\n0\n");
  assert_verdict("", "@^$0\n", "unreachable-gold 2,0");
}

LW_TEST(false_objects_are_empty_space) {
  assert_won("", "@*&$0~\n");
  assert_verdict("", "$\n\"@0\n", "unreachable-gold 0,0");
  assert_verdict("", "@$_\n", "no-exit");
}

LW_TEST(each_stage_brings_its_objects) {
  assert_won("numstages 2", "T.lx\nL%l\nL@$\n");
  assert_verdict("", "$@M0\n", "unreachable-exit 3,0");
}

LW_TEST(gold_in_a_pit_is_left_until_last) {
  assert_won("", "0L.@....$\n%L-%%%%\n%L$\n");
}

LW_TEST(the_last_stage_may_flip_the_gates) {
  assert_won("flipgates true", "$@<0\n");
  assert_verdict("flipgates true", "$@[0\n", "unreachable-exit 3,0");
}

LW_TEST(edges_wrap) {
  verdict_is(LW_HERE, level_at((LwPoint){38, 0}, "horizwrap true", "@.$0\n"), "winnable");
  verdict_is(LW_HERE, level_at((LwPoint){38, 0}, "", "@.$0\n"), "unreachable-gold 0,0");
  verdict_is(LW_HERE, level_at((LwPoint){0, 20}, "vertwrap true", "@.\n##\n$0\n"), "winnable");
}

LW_TEST(an_object_waits_until_he_has_left_its_cell) {
  g_autoptr(LwSource) source = level("", "@MX\n");
  g_autoptr(LwValue) rules = lw_test_rule("enemies", FALSE);
  LwSetup setup = {.rules = rules, .from_cell = TRUE, .cell = {1, 0}};
  g_autoptr(LwTestRun) run = lw_test_run_new(source, setup);
  g_autoptr(LwSolution) solution = lw_solution_new();
  LwBudget budget = {.nodes = NODES};
  lw_budget_start(&budget);
  lw_lev_file_kind.solver->solve(
      &(LwSearchRequest){lw_test_level(source), run->world, .budget = &budget}, solution);
  g_assert_true(lw_inputs_win(&lw_lev_file_kind, lw_test_level(source), &setup, solution->inputs));
}

LW_TEST(two_pits_exclude_each_other) {
  assert_verdict("", ".@.\n$%$\nX%X\n", "exclusive-gold 0,1 2,1");
}

LW_TEST(gold_in_a_dead_end_is_named) {
  assert_verdict("", "0$@.\n%%%$\n", "dead-end-gold 3,1");
}

LW_TEST(the_reason_is_in_a_designers_words) {
  g_autofree char *gate = reason_for("", "$@<0\n");
  g_assert_cmpstr(gate, ==, "The exit is behind a gate that no switch turns");
  g_autofree char *alone = reason_for("", "$%@0\n");
  g_assert_cmpstr(alone, ==, "This gold is out of reach");
}

LW_TEST(unknown_shows_how_far_it_got) {
  g_autoptr(LwSolution) solution = solve(level("", SHAFT("@$..")), (LwBudget){.nodes = 20});
  g_autofree char *found = sum_up(solution);
  g_assert_cmpstr(found, ==, "unknown 1,4");
  g_assert_cmpuint(solution->inputs->len, ==, 1);
  lw_assert_contains(solution->reason, "1 of 2 pieces");
}

LW_TEST(a_cancelled_search_stops) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  g_autoptr(LwSolution) solution =
      solve(level("", SHAFT("@...")), (LwBudget){.cancellable = cancellable});
  g_assert_cmpint(solution->verdict, ==, LW_VERDICT_UNKNOWN);
}

static void assert_errors(const char *options, const char *drawing, const char *expected) {
  g_autoptr(LwSource) source = level(options, drawing);
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  g_autoptr(GString) found = g_string_new(NULL);
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    if (problem->severity == LW_SEVERITY_ERROR)
      g_string_append_printf(found, "[%s %u]", problem->rule, problem->cells->len);
  }
  g_assert_cmpstr(found->str, ==, expected);
}

LW_TEST(check_finds_what_is_out_of_reach) {
  assert_errors("", "$$%@$0\n", "[unreachable-gold 2]");
  assert_errors("", "$%@$%0\n", "[unreachable-gold 1][unreachable-exit 1]");
  assert_errors("numstages 2", "T%@$0\n", "[unreachable-gold 1]");
  assert_errors("", "T%@$0\n", "");
  assert_errors("", "@$\n", "[no-exit 0]");
  assert_errors("", "$%0\n", "[player-start 0]");
}

LW_TEST(the_survey_shows_stages_and_points_of_no_return) {
  g_autoptr(LwSource) source = level("", ".@.%0\n"
                                         ".%.%L\n"
                                         "%%$.L\n");
  g_autoptr(LwSurvey) survey = lw_survey_new(LW_LEV_WIDTH, LW_LEV_HEIGHT);
  lw_lev_file_kind.solver->survey(lw_test_level(source), survey);
  g_assert_cmpint(survey->reachable[1], ==, 1);
  g_assert_cmpint(survey->reachable[3], ==, 0);
  g_assert_cmpint(survey->reachable[4], ==, 2);
  g_assert_cmpint(survey->reachable[2 * LW_LEV_WIDTH + 3], ==, 3);
  g_autoptr(GString) found = g_string_new(NULL);
  for (guint i = 0; i < survey->one_ways->len; i++) {
    LwOneWay move = g_array_index(survey->one_ways, LwOneWay, i);
    g_string_append_printf(found, "[%d,%d to %d,%d%s]", move.from.x, move.from.y, move.to.x,
                           move.to.y, move.fatal ? " fatal" : "");
  }
  g_assert_cmpstr(found->str, ==, "[1,0 to 0,0 fatal][1,0 to 2,0]");
}
