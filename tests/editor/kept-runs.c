/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A run that still wins is never dropped, and runs follow their level. */
#include "support/editing.h"

#include <glib/gstdio.h>

#include "editor/workspace/pack-verdicts.h"
#include "editor/workspace/pack.h"
#include "editor/workspace/prover.h"
#include "support/files.h"

#define CORRIDOR "exitattop false\nmap @.$.0\nmap %%%%%\n"
#define RUN(level, format, by, rules, moves)                                                       \
  "{\"level\": \"" level "\", \"format\": \"" format "\", \"by\": \"" by "\", \"rules\": \"" rules \
  "\", \"seed\": 1, \"moves\": \"" moves "\"}"
#define VERSION_1(runs) "{\"levelwright-proof\": 1, \"proofs\": [" runs "]}"

/* Each of these caves is won by walking in one direction only. */
#define CAVE(rows) \
  "LEVEL\nWIDTH 5\nHEIGHT 5\nTIME 99\nREQUIRE 0\nMAPSTART\nWWWWW\n" rows "WWWWW\nMAPEND\n"
#define EAST CAVE("WP.XW\nW...W\nW...W\n")
#define WEST CAVE("WX.PW\nW...W\nW...W\n")
#define SOUTH CAVE("WP..W\nW...W\nWX..W\n")
#define CAVE_RUN(level, moves) RUN(level, "boulderdash", "player", "real", moves)
#define CAVE_RUNS VERSION_1(CAVE_RUN("1", "r99") "," CAVE_RUN("2", "l99") "," CAVE_RUN("3", "d99"))

#define POOL "{\"layers\": {\"layout\": [\".E.\", \"...\", \"...\", \"...\", \".S.\"]}}"
#define DEEP "{\"layers\": {\"layout\": [\".E.\", \"...\", \"...\", \"...\", \"...\", \".S.\"]}}"

typedef struct {
  LwWorkspace *workspace;
  LwProver *prover;
  LwDocument *document;
} OpenLevel;

static void close_level(OpenLevel *opened) {
  g_object_unref(opened->prover);
  g_object_unref(opened->workspace);
  g_object_unref(opened->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OpenLevel, close_level)

/* Takes @document. */
static OpenLevel show(LwDocument *document) {
  LwWorkspace *workspace = lw_test_show(document);
  return (OpenLevel){workspace, lw_prover_new(workspace), document};
}

static OpenLevel open_file(const char *name, const char *text, const char *proofs) {
  g_autofree char *path = lw_proof_path(name);
  lw_test_write(name, text);
  if (proofs)
    lw_test_write(path, proofs);
  return show(lw_document_open(name, NULL));
}

static OpenLevel open_caves(void) {
  return open_file("a.maps", EAST WEST SOUTH "END\n", CAVE_RUNS);
}

static void save(const OpenLevel *opened, const char *path) {
  g_assert_true(lw_document_save(opened->document, path, NULL));
}

static const LwFindings *await_verdict(const OpenLevel *opened) {
  lw_prover_set_active(opened->prover, TRUE);
  while (opened->workspace->findings.searching)
    g_main_context_iteration(NULL, TRUE);
  return &opened->workspace->findings;
}

static void win_by_walking_right(const OpenLevel *opened) {
  g_autoptr(LwRun) run = lw_run_new(opened->workspace->kind, lw_workspace_level(opened->workspace),
                                    &(LwSetup){.seed = 1}, NULL);
  lw_run_restart(run);
  lw_run_press(run, 1, LW_CONTROL_RIGHT);
  for (int i = 0; i < 100; i++)
    lw_run_advance(run, 0.1);
  g_assert_true(lw_prover_take_win(opened->prover, run));
}

static int compare_texts(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The file's runs as "LEVEL:MOVES", sorted. */
static char *list_runs(const char *path) {
  g_autoptr(GString) text = lw_test_read(path);
  g_autoptr(GRegex) pattern =
      g_regex_new("\"level\": \"(.*?)\".*?\"moves\": \"(.*?)\"", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_autoptr(GPtrArray) runs = g_ptr_array_new_with_free_func(g_free);
  for (g_regex_match(pattern, text->str, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL))
    g_ptr_array_add(runs, g_match_info_expand_references(match, "\\1:\\2", NULL));
  g_ptr_array_sort(runs, compare_texts);
  g_ptr_array_add(runs, NULL);
  return g_strjoinv(", ", (char **)runs->pdata);
}

#define assert_runs(path, expected)          \
  G_STMT_START {                             \
    g_autofree char *runs = list_runs(path); \
    g_assert_cmpstr(runs, ==, expected);     \
  }                                          \
  G_STMT_END

LW_TEST(a_win_of_a_version_that_is_undone_replaces_nothing) {
  const char *proofs = VERSION_1(RUN("1", "pyrunner", "solver", "plain", "r4"));
  g_auto(OpenLevel) opened = open_file("a.lev", CORRIDOR, proofs);
  lw_test_brush(opened.workspace, '0');
  lw_test_click(opened.workspace, 3, 0, 0);
  win_by_walking_right(&opened);
  lw_document_undo(opened.document);
  save(&opened, NULL);
  lw_assert_file("a.proof", proofs);

  lw_document_redo(opened.document);
  save(&opened, NULL);
  assert_runs("a.proof", "1:r3, 1:r4");
}

LW_TEST(a_stale_run_that_was_replaced_comes_back_with_undo) {
  g_auto(OpenLevel) opened = open_file("a.lev", "exitattop false\nmap @.$0.\nmap %%%%%\n",
                                       VERSION_1(RUN("1", "pyrunner", "player", "real", ".2 r3")));
  lw_document_replace_text(opened.document, "edit", CORRIDOR);
  win_by_walking_right(&opened);
  save(&opened, NULL);
  assert_runs("a.proof", "1:r4");

  lw_document_undo(opened.document);
  save(&opened, NULL);
  assert_runs("a.proof", "1:.2 r3, 1:r4");
}

LW_TEST(keeping_the_solvers_proof_keeps_the_designers_too) {
  g_auto(OpenLevel) opened = open_file("a.lev", CORRIDOR, NULL);
  g_assert_false(await_verdict(&opened)->analysis->proof->played);
  lw_test_write("a.proof", VERSION_1(RUN("1", "pyrunner", "player", "real", ".9 r4")));
  lw_prover_keep_proof(opened.prover);
  assert_runs("a.proof", "1:.9 r4, 1:r4");
}

LW_TEST(runs_follow_caves_that_are_moved_removed_and_brought_back) {
  g_auto(OpenLevel) opened = open_caves();
  lw_pack_move_level(opened.workspace, 2);
  g_assert_true(await_verdict(&opened)->analysis->proof->played);
  g_assert_false(opened.workspace->findings.stale);
  lw_assert_file("a.proof", CAVE_RUNS);
  save(&opened, NULL);
  assert_runs("a.proof", "1:l99, 2:d99, 3:r99");

  lw_workspace_show_level(opened.workspace, 0);
  lw_pack_remove_level(opened.workspace);
  save(&opened, NULL);
  assert_runs("a.proof", "1:d99, 2:r99");

  lw_document_go_to(opened.document, 0);
  save(&opened, NULL);
  assert_runs("a.proof", "1:r99, 2:l99, 3:d99");
  lw_document_redo(opened.document);
  save(&opened, NULL);
  assert_runs("a.proof", "1:l99, 2:d99, 3:r99");
}

LW_TEST(a_copy_of_a_cave_has_its_runs_and_a_new_cave_has_none) {
  g_auto(OpenLevel) opened = open_caves();
  lw_pack_duplicate_level(opened.workspace);
  lw_pack_add_level(opened.workspace);
  save(&opened, NULL);
  assert_runs("a.proof", "1:r99, 2:r99, 4:l99, 5:d99");
}

LW_TEST(a_cave_that_is_edited_and_moved_takes_even_a_stale_run_along) {
  g_auto(OpenLevel) opened = open_caves();
  lw_test_brush(opened.workspace, 'W');
  lw_test_click(opened.workspace, 2, 1, 0);
  lw_pack_move_level(opened.workspace, 1);
  save(&opened, NULL);
  assert_runs("a.proof", "1:l99, 2:r99, 3:d99");
}

LW_TEST(runs_follow_recovered_changes_that_both_edit_and_move_caves) {
  lw_test_write("a.maps", EAST WEST SOUTH "END\n");
  lw_test_write("a.proof", CAVE_RUNS);
  LwDocument *document = lw_document_open("a.maps", NULL);
  lw_document_replace_text(document, "recovery",
                           SOUTH CAVE("WX.PW\nW...W\nW..WW\n")
                               CAVE("WP.XW\nW...W\nW..WW\n") "END\n");
  g_auto(OpenLevel) opened = show(document);
  save(&opened, NULL);
  assert_runs("a.proof", "1:d99, 2:l99, 3:r99");
}

LW_TEST(a_reload_moves_the_runs_unless_they_have_been_moved_too) {
  g_auto(OpenLevel) opened = open_caves();
  lw_test_write("a.maps", WEST EAST SOUTH "END\n");
  lw_document_look_at_disk(opened.document);
  assert_runs("a.proof", "1:l99, 2:r99, 3:d99");

  lw_test_write("a.maps", EAST WEST SOUTH "END\n");
  lw_test_write("a.proof", CAVE_RUNS);
  lw_document_look_at_disk(opened.document);
  lw_assert_file("a.proof", CAVE_RUNS);
}

LW_TEST(runs_follow_a_renamed_level_and_other_games_keep_theirs) {
  g_auto(OpenLevel) opened =
      open_file("a.json", "{\"1\": " POOL ", \"deep\": " DEEP "}",
                VERSION_1(RUN("1", "anemone", "player", "real", "one") "," RUN(
                    "deep", "anemone", "player", "real", "two") "," RUN("1", "pyrunner", "player",
                                                                        "real", "r4")));
  lw_pack_rename_level(opened.workspace, "pool");
  lw_workspace_show_level(opened.workspace, 1);
  lw_pack_rename_level(opened.workspace, "1");
  save(&opened, NULL);
  assert_runs("a.proof", "1:r4, 1:two, pool:one");

  lw_document_go_to(opened.document, 0);
  save(&opened, NULL);
  assert_runs("a.proof", "1:one, 1:r4, deep:two");
}

LW_TEST(save_as_takes_the_runs_along_and_leaves_the_original_its_own) {
  g_auto(OpenLevel) opened = open_caves();
  lw_test_write("b.proof", VERSION_1(RUN("1", "pyrunner", "player", "real", "r4")));
  lw_pack_remove_level(opened.workspace);
  save(&opened, "b.maps");
  assert_runs("b.proof", "1:l99, 1:r4, 2:d99");
  lw_assert_file("a.proof", CAVE_RUNS);
}

LW_TEST(two_files_of_one_game_with_one_stem_keep_each_others_runs) {
  g_auto(OpenLevel) opened = open_caves();
  save(&opened, "a.old");
  lw_pack_remove_level(opened.workspace);
  save(&opened, NULL);
  assert_runs("a.proof", "1:l99, 1:r99, 2:d99, 2:l99, 3:d99");
}

LW_TEST(a_duplicate_of_the_document_has_its_runs) {
  g_auto(OpenLevel) opened = open_caves();
  g_auto(OpenLevel) copy =
      show(lw_document_new(lw_source_copy(lw_document_get_source(opened.document)), "copy"));
  lw_prover_copy_runs(copy.prover, opened.prover);
  save(&copy, "b.maps");
  assert_runs("b.proof", "1:r99, 2:l99, 3:d99");
}

LW_TEST(a_file_that_cannot_be_read_is_left_alone_and_the_win_waits) {
  g_auto(OpenLevel) opened =
      open_file("a.lev", CORRIDOR, "{\"levelwright-proof\": 1, \"proofs\": [{");
  lw_workspace_clear_notice(opened.workspace);
  win_by_walking_right(&opened);
  lw_assert_contains(opened.workspace->notice, "a.proof");
  lw_assert_file("a.proof", "{\"levelwright-proof\": 1, \"proofs\": [{");

  g_unlink("a.proof");
  save(&opened, NULL);
  assert_runs("a.proof", "1:r4");
}

static const LwAnalysis *await_listed_verdict(LwPackVerdicts *verdicts, guint index) {
  while (!lw_pack_verdicts_get(verdicts, index))
    g_main_context_iteration(NULL, TRUE);
  return lw_pack_verdicts_get(verdicts, index);
}

LW_TEST(every_level_of_a_set_gets_its_verdict_and_keeps_it_until_it_is_edited) {
  g_auto(OpenLevel) opened = open_caves();
  g_autoptr(LwPackVerdicts) verdicts = lw_pack_verdicts_new(opened.workspace);
  lw_pack_verdicts_set_active(verdicts, TRUE);
  await_verdict(&opened);
  g_assert_true(await_listed_verdict(verdicts, 2)->proof->played);

  lw_pack_move_level(opened.workspace, 1);
  g_assert_nonnull(lw_pack_verdicts_get(verdicts, 2));

  g_autoptr(LwCommand) command = lw_command_new("Wall");
  lw_command_set_cell(command, 0, 2, 1, 'W');
  lw_command_set_cell(command, 0, 1, 2, 'W');
  g_assert_true(lw_workspace_run(opened.workspace, command, NULL));
  g_assert_null(lw_pack_verdicts_get(verdicts, 1));
  g_assert_cmpint(await_listed_verdict(verdicts, 1)->solution->verdict, ==, LW_VERDICT_UNWINNABLE);
}

LW_TEST(moving_a_level_of_the_games_pack_trades_ids_in_one_step) {
  const char *text = "{\"menu\": " POOL ", \"level8\": " POOL ", \"level8b\": " DEEP "}";
  g_auto(OpenLevel) opened = open_file("a.json", text, NULL);
  lw_pack_show_position(opened.workspace, 0);
  g_assert_cmpstr(lw_workspace_level(opened.workspace)->id, ==, "level8b");
  g_assert_false(lw_pack_can_move_level(opened.workspace, 2));

  lw_pack_move_level(opened.workspace, 1);
  g_assert_cmpstr(lw_document_get_source(opened.document)->text->str, ==,
                  "{\"menu\": " POOL ", \"level8b\": " POOL ", \"level8\": " DEEP "}");
  lw_document_undo(opened.document);
  g_assert_cmpstr(lw_document_get_source(opened.document)->text->str, ==, text);

  lw_pack_add_level(opened.workspace);
  g_assert_cmpstr(lw_workspace_level(opened.workspace)->id, ==, "level1");
}
