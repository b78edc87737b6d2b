/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The verdict in the editor, and the designer's own proofs. */
#include "support/editing.h"

#include "editor/workspace/prover.h"
#include "engine/analysis/level-runs.h"
#include "support/files.h"

#define POOL "{\"layers\": {\"layout\": [\"..E..\", \".....\", \".....\", \".....\", \"..S..\"]}}"

static LwWorkspace *open_file(const char *name, const char *text) {
  lw_test_write(name, text);
  g_autoptr(LwDocument) document = lw_document_open(name, NULL);
  return lw_test_show(document);
}

static LwProver *start_prover(LwWorkspace *workspace) {
  LwProver *prover = lw_prover_new(workspace);
  lw_prover_set_active(prover, TRUE);
  return prover;
}

static const LwFindings *await(LwWorkspace *workspace) {
  while (workspace->findings.searching || lw_findings_are_trying(&workspace->findings) ||
         workspace->findings.replaying)
    g_main_context_iteration(NULL, TRUE);
  return &workspace->findings;
}

static LwRun *float_to_the_goal(LwWorkspace *workspace, LwSetup setup) {
  LwRun *run = lw_run_new(workspace->kind, lw_workspace_level(workspace), &setup, NULL);
  lw_run_restart(run);
  lw_run_press(run, 1, LW_CONTROL_BUTTON);
  lw_controls_release(&run->controls, 1);
  for (int i = 0; i < 100; i++)
    lw_run_advance(run, 0.1);
  g_assert_cmpint(lw_session_status(run->session)->outcome, ==, LW_OUTCOME_WON);
  return run;
}

LW_TEST(the_verdict_follows_edits_and_the_last_win_is_tried_first) {
  g_autoptr(LwWorkspace) workspace = open_file("pool.json", POOL);
  g_autoptr(LwProver) prover = start_prover(workspace);
  g_assert_cmpint(await(workspace)->analysis->solution->verdict, ==, LW_VERDICT_WINNABLE);
  g_assert_cmpint(workspace->findings.analysis->reliability->tried, ==, 8);
  g_autofree char *moves = g_strdup(workspace->findings.analysis->proof->moves);

  lw_test_drag(workspace, (LwPoint){0, 2}, (LwPoint){4, 2}, 0);
  g_assert_true(workspace->findings.searching);
  g_assert_cmpstr(await(workspace)->analysis->solution->refutation, ==, "unreachable-exit");
  lw_document_undo(workspace->document);
  g_assert_cmpstr(await(workspace)->analysis->proof->moves, ==, moves);
  g_assert_false(g_file_test("pool.proof", G_FILE_TEST_EXISTS));
}

LW_TEST(a_search_under_way_takes_a_new_solver_time_and_a_verdict_stands) {
  g_autoptr(LwWorkspace) workspace = open_file("pool.json", POOL);
  G_GNUC_UNUSED g_autoptr(LwProver) prover = start_prover(workspace);
  g_object_set(workspace->project, "solver-seconds", 7, NULL);
  g_assert_cmpfloat(await(workspace)->seconds, ==, 7);
  g_object_set(workspace->project, "solver-seconds", 2, NULL);
  g_assert_false(workspace->findings.searching);
}

LW_TEST(an_own_win_is_written_with_the_level_and_goes_stale) {
  g_autoptr(LwWorkspace) workspace = open_file("pool.json", POOL);
  g_autoptr(LwProver) prover = start_prover(workspace);
  lw_test_click(workspace, 4, 4, 0);
  g_autoptr(LwValue) calm = lw_test_rule("calm", TRUE);
  g_autoptr(LwRun) run = float_to_the_goal(workspace, (LwSetup){.seed = 1, .rules = calm});
  g_assert_true(lw_prover_take_win(prover, run));
  g_assert_false(g_file_test("pool.proof", G_FILE_TEST_EXISTS));
  g_assert_true(lw_document_save(workspace->document, NULL, NULL));

  g_autoptr(LwDocument) document = lw_document_open("pool.json", NULL);
  g_autoptr(LwWorkspace) reopened = lw_test_show(document);
  G_GNUC_UNUSED g_autoptr(LwProver) second = start_prover(reopened);
  g_assert_true(await(reopened)->analysis->proof->played);
  g_assert_false(reopened->findings.stale);
  lw_test_drag(reopened, (LwPoint){0, 2}, (LwPoint){4, 2}, 0);
  g_assert_true(await(reopened)->stale);
  g_assert_null(reopened->findings.analysis->proof);
}

static LwWorkspace *open_lev(const char *drawing) {
  g_autofree char *text = lw_test_lev_text((LwPoint){0, 0}, "exitattop false\n", drawing);
  return open_file("a.lev", text);
}

static void paint(LwWorkspace *workspace, LwSymbol symbol, LwPoint from, LwPoint to) {
  lw_test_brush(workspace, symbol);
  lw_test_drag(workspace, from, to, 0);
}

static const char *await_first_answer(LwWorkspace *workspace) {
  while (workspace->findings.searching)
    g_main_context_iteration(NULL, TRUE);
  return workspace->findings.analysis->proof->moves;
}

/* Waits for the runs, and checks what is said of the one at @index. */
static const LwNamedRun *assert_run(LwWorkspace *workspace, guint index, const char *expected) {
  g_assert_cmpuint(index, <, await(workspace)->runs->len);
  const LwNamedRun *run = workspace->findings.runs->pdata[index];
  g_autofree char *fate = lw_named_run_describe(run);
  g_autofree char *line = g_strdup_printf("%s: %s", run->name, fate);
  g_assert_cmpstr(line, ==, expected);
  return run;
}

LW_TEST(the_old_win_answers_at_once_and_then_a_new_ladder_is_taken) {
  g_autoptr(LwWorkspace) workspace = open_lev("/...=.<..$0\n"
                                              "%%%%=%%%%%%\n"
                                              "....=@.....\n"
                                              "%%%%%%%%%%%\n");
  G_GNUC_UNUSED g_autoptr(LwProver) prover = start_prover(workspace);
  g_assert_cmpstr(await(workspace)->analysis->proof->moves, ==, "l u2 l4 r10");

  paint(workspace, '=', (LwPoint){8, 2}, (LwPoint){8, 1});
  g_assert_cmpstr(await_first_answer(workspace), ==, "l u2 l4 r10");
  g_assert_cmpstr(await(workspace)->analysis->proof->moves, ==, "r3 u2 r2");
  g_assert_cmpint(lw_story_count_events(workspace->findings.route, LW_EVENT_SWITCHED), ==, 0);
  assert_run(workspace, 0, "Solver: Wins in 0:01 (7 ticks)");
}

LW_TEST(the_route_stops_digging_to_where_gold_was) {
  g_autoptr(LwWorkspace) workspace = open_lev("@.....=.0\n"
                                              "%#%%%%=%%\n"
                                              "%.$...=%%\n"
                                              "%%%%%%%%%\n");
  G_GNUC_UNUSED g_autoptr(LwProver) prover = start_prover(workspace);
  g_assert_cmpint(lw_story_count_events(await(workspace)->route, LW_EVENT_DUG), ==, 1);

  paint(workspace, '$', (LwPoint){7, 0}, (LwPoint){7, 0});
  lw_workspace_set_tool(workspace, LW_TOOL_ERASER);
  lw_test_click(workspace, 2, 2, 0);
  lw_assert_contains(await_first_answer(workspace), "x");
  g_assert_cmpstr(await(workspace)->analysis->proof->moves, ==, "r8");
}

LW_TEST(an_edit_breaks_one_run_of_an_old_file_at_its_tick_and_the_others_hold) {
  lw_test_write("a.proof",
                "{\"levelwright-proof\": 2, \"proofs\": [{\"level\": \"1\", \"format\": "
                "\"pyrunner\", \"by\": \"player\", \"seed\": 1, \"moves\": \"l u r4 d r\"}]}");
  g_autoptr(LwWorkspace) workspace = open_lev("=---=..%!\n"
                                              "=...=0.%%\n"
                                              "%%%%%%%%%\n");
  paint(workspace, '@', (LwPoint){1, 1}, (LwPoint){1, 1});
  g_autoptr(LwProver) prover = start_prover(workspace);
  assert_run(workspace, 0, "Your run: Wins in 0:01 (8 ticks)");
  assert_run(workspace, 9, "Seed 8: Wins in 0:01 (4 ticks)");

  paint(workspace, '%', (LwPoint){3, 0}, (LwPoint){3, 0});
  assert_run(workspace, 0, "Your run: Leaves its winning route at tick 5, at 2,0");
  const LwNamedRun *solvers = assert_run(workspace, 1, "Solver: Wins in 0:01 (4 ticks)");

  /* A name keeps a run, and comes back with the file. */
  lw_prover_name_run(prover, solvers, "Low road");
  lw_prover_name_run(prover, workspace->findings.runs->pdata[0], "High road");
  assert_run(workspace, 1, "Low road: Wins in 0:01 (4 ticks)");
  g_assert_true(lw_document_save(workspace->document, NULL, NULL));
  g_autoptr(LwDocument) document = lw_document_open("a.lev", NULL);
  g_autoptr(LwWorkspace) reopened = lw_test_show(document);
  g_autoptr(LwProver) second = start_prover(reopened);
  const LwNamedRun *high =
      assert_run(reopened, 0, "High road: Leaves its winning route at tick 5, at 2,0");

  /* A deleted run leaves the file at once, or else with the next save. */
  lw_prover_delete_run(second, high->proof);
  g_autoptr(GString) saved = lw_test_read("a.proof");
  g_assert_null(strstr(saved->str, "High road"));
  lw_assert_contains(saved->str, "Low road");

  paint(reopened, '%', (LwPoint){2, 0}, (LwPoint){2, 0});
  lw_prover_delete_run(second, assert_run(reopened, 0, "Low road: Wins in 0:01 (4 ticks)")->proof);
  assert_run(reopened, 0, "Solver: Wins in 0:01 (4 ticks)");
  g_assert_true(lw_document_save(document, NULL, NULL));
  g_autoptr(GString) emptied = lw_test_read("a.proof");
  g_assert_null(strstr(emptied->str, " road"));
}

LW_TEST(a_win_from_the_cursor_is_no_proof) {
  g_autoptr(LwWorkspace) workspace = open_file("pool.json", POOL);
  g_autoptr(LwProver) prover = lw_prover_new(workspace);
  g_autoptr(LwRun) run =
      float_to_the_goal(workspace, (LwSetup){.seed = 1, .from_cell = TRUE, .cell = {2, 1}});
  g_assert_false(lw_prover_take_win(prover, run));
}

LW_TEST(a_watched_proof_plays_itself_until_the_designer_takes_over) {
  g_autoptr(LwWorkspace) workspace = open_file("pool.json", POOL);
  G_GNUC_UNUSED g_autoptr(LwProver) prover = start_prover(workspace);
  g_autoptr(LwValue) rules = lw_kind_plain_rules(workspace->kind);
  LwWatching watching = {await(workspace)->analysis->solution->inputs,
                         .setup = {.seed = 1, .rules = rules}};
  g_autoptr(LwRun) run =
      lw_run_new_watched(workspace->kind, lw_workspace_level(workspace), &watching, NULL);
  for (int i = 0; i < 300; i++)
    lw_run_advance(run, 0.1);
  g_assert_cmpint(lw_session_status(run->session)->outcome, ==, LW_OUTCOME_WON);
  g_assert_null(lw_run_get_own_win(run));

  lw_run_restart(run);
  lw_run_advance(run, 0.2);
  lw_run_press(run, 1, LW_CONTROL_BUTTON);
  for (int i = 0; i < 300; i++)
    lw_run_advance(run, 0.1);
  g_assert_cmpint(lw_session_status(run->session)->outcome, ==, LW_OUTCOME_PLAYING);
}

LW_TEST(a_level_that_the_enemies_help_to_win_never_lists_an_error) {
  g_autoptr(LwWorkspace) workspace =
      open_file("bridge.lev", "exitattop no\nmap @.....$0..?\nmap %%!%%%%%%%%\nmap %%%%%%%%%%%\n");
  G_GNUC_UNUSED g_autoptr(LwProver) prover = start_prover(workspace);
  g_assert_nonnull(await(workspace)->analysis->helped);
  g_assert_true(lw_problems_have(workspace->problems, "needs-enemies"));

  lw_test_drag(workspace, (LwPoint){20, 10}, (LwPoint){22, 10}, 0);
  g_assert_true(workspace->findings.searching);
  while (workspace->findings.searching || lw_findings_are_trying(&workspace->findings)) {
    g_assert_cmpuint(lw_problems_count(workspace->problems, LW_SEVERITY_ERROR), ==, 0);
    g_main_context_iteration(NULL, TRUE);
  }
  g_assert_true(lw_problems_have(workspace->problems, "needs-enemies"));
}
