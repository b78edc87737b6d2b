/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game that the rest of the program has never heard of works in all of it. */
#include "editor/workspace/prover.h"
#include "engine/catalogue/catalogue.h"
#include "support/cli.h"
#include "support/editing.h"
#include "toy/game/toy.h"

static LwWorkspace *open_corridor(const char *text) {
  lw_test_write("hall.toy", text);
  g_autoptr(LwDocument) document = lw_document_open("hall.toy", NULL);
  g_assert_nonnull(document);
  return lw_test_show(document);
}

LW_TEST(the_catalogue_knows_it_by_name_and_by_content) {
  g_assert_true(lw_games()[0] != &lw_toy_game);
  g_assert_true(lw_format_for_name("hall.toy") == &lw_toy_format);

  g_autoptr(LwSource) source = lw_catalogue_read("toy\n@.X\n", -1, NULL, NULL);
  g_assert_true(lw_kind_for_format(source->format)->game == &lw_toy_game);
}

LW_TEST(the_command_line_checks_edits_and_plays_it) {
  lw_test_write("hall.toy", "toy\n@...\n");
  lw_assert_cli("info hall.toy", 0, "toy");
  lw_assert_cli("check hall.toy", 1, "The corridor has no goal [no-goal]");

  g_autoptr(LwTestOutput) edited = lw_test_cli("edit hall.toy --cell corridor:2,0=X");
  g_assert_cmpstr(edited->err, ==, "");
  lw_assert_file("hall.toy", "toy\n@.X.\n");

  g_autoptr(LwTestOutput) checked = lw_test_cli("check hall.toy");
  g_assert_cmpint(checked->status, ==, 0);

  g_autoptr(LwTestOutput) played = lw_test_cli("play hall.toy --moves 'L R R' --json");
  g_autoptr(cJSON) result = lw_test_json_line(played, 0);
  lw_assert_json(result, "outcome", "'won'");
}

LW_TEST(the_command_line_draws_it_and_takes_it_through_tiled) {
  lw_test_write("hall.toy", "toy\n@#.X\n");
  lw_assert_cli("render hall.toy -o hall.png", 0, "");
  g_assert_true(g_file_test("hall.png", G_FILE_TEST_IS_REGULAR));

  lw_assert_cli("convert hall.toy hall.tmx", 0, "");
  lw_assert_cli("convert hall.tmx back.toy", 0, "");
  lw_assert_file("back.toy", "toy\n@#.X\n");
}

LW_TEST(the_command_line_says_what_it_has_no_table_for) {
  lw_test_write("hall.toy", "toy\n@.X\n");
  lw_assert_cli("generate hall.toy", 2, "Toy levels are drawn, not generated");
  lw_assert_cli("convert hall.toy hall.lev", 2, "Cannot convert from toy to pyrunner");
  lw_assert_cli("pack hall.toy -o hall.zip", 2, "have no bundles");
  lw_assert_cli("solve hall.toy", 1, "Toy has no solver; win a playtest");
}

LW_TEST(the_editor_paints_checks_undoes_and_saves_it) {
  g_autoptr(LwWorkspace) workspace = open_corridor("toy\n@.....\n");
  g_assert_cmpuint(workspace->problems->len, ==, 1);

  lw_test_brush(workspace, LW_TOY_GOAL);
  lw_test_click(workspace, 2, 0, 0);
  lw_test_brush(workspace, LW_TOY_WALL);
  lw_test_drag(workspace, (LwPoint){3, 0}, (LwPoint){5, 0}, 0);
  g_assert_cmpstr(lw_test_text(workspace), ==, "toy\n@.X###\n");
  while (workspace->problems->len > 0)
    g_main_context_iteration(NULL, TRUE);

  lw_document_undo(workspace->document);
  g_assert_true(lw_document_save(workspace->document, "hall.toy", NULL));
  lw_assert_file("hall.toy", "toy\n@.X...\n");
}

LW_TEST(the_editor_plays_it_and_keeps_the_win_though_it_has_no_solver) {
  g_autoptr(LwWorkspace) workspace = open_corridor("toy\n@.X\n");
  g_autoptr(LwProver) prover = lw_prover_new(workspace);
  lw_prover_set_active(prover, TRUE);

  g_autoptr(LwRun) run =
      lw_run_new(workspace->kind, lw_workspace_level(workspace), &(LwSetup){.seed = 1}, NULL);
  for (int i = 0; i < 2; i++) {
    lw_run_press(run, 1, LW_CONTROL_RIGHT);
    lw_controls_release(&run->controls, 1);
  }
  g_assert_cmpint(lw_session_status(run->session)->outcome, ==, LW_OUTCOME_WON);

  g_assert_true(lw_prover_take_win(prover, run));
  while (workspace->findings.searching || lw_findings_are_trying(&workspace->findings))
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(workspace->findings.analysis->solution->verdict, ==, LW_VERDICT_WINNABLE);
}
