/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The verdict in the editor, and the designer's own proofs. */
#include "support/editing.h"

#include "editor/workspace/prover.h"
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
  while (workspace->findings.searching || lw_findings_are_trying(&workspace->findings))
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
