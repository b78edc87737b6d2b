/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The mends and the study in the editor, without their widgets. */
#include "support/editing.h"

#include "editor/project/folder-model.h"
#include "editor/workspace/design-edits.h"
#include "editor/workspace/mender.h"
#include "editor/workspace/studier.h"
#include "engine/analysis/standing.h"
#include "support/cli.h"
#include "support/files.h"

#define TOWER "0$=\n%%=\n%%=\n%%=\n%%=\n@.=\n%%%\n"
#define ROUND "@-----$0\n=%%%%%%=\n=......=\n%%%%%%%%\n"

typedef struct {
  LwWorkspace *workspace;
  LwFindings *findings;
  LwProver *prover;
  LwMender *mender;
} Desk;

static void clear_desk(Desk *desk) {
  g_object_unref(desk->mender);
  g_object_unref(desk->prover);
  g_object_unref(desk->workspace);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, clear_desk)

static Desk open_file(const char *name, const char *text) {
  lw_test_write(name, text);
  g_autoptr(LwDocument) document = lw_document_open(name, NULL);
  LwWorkspace *workspace = lw_test_show(document);
  LwProver *prover = lw_prover_new(workspace);
  Desk desk = {workspace, &workspace->findings, prover, lw_mender_new(workspace, prover)};
  lw_prover_set_active(prover, TRUE);
  lw_mender_set_active(desk.mender, TRUE);
  return desk;
}

static Desk open_lev(const char *drawing) {
  g_autofree char *text =
      lw_test_lev_text((LwPoint){0, 0}, "numstages 1\nexitattop false\n", drawing);
  return open_file("a.lev", text);
}

static const LwAnalysis *await_verdict(const Desk *desk) {
  while (desk->findings->searching || lw_findings_are_trying(desk->findings))
    g_main_context_iteration(NULL, TRUE);
  return desk->findings->analysis;
}

static const LwMend *await_mend(const Desk *desk) {
  while (!desk->findings->mends)
    g_main_context_iteration(NULL, TRUE);
  return desk->findings->mends->len > 0 ? desk->findings->mends->pdata[0] : NULL;
}

LW_TEST(a_missing_rung_is_marked_and_mended_in_one_step) {
  g_auto(Desk) desk = open_lev(TOWER);
  lw_test_click(desk.workspace, 2, 3, LW_STROKE_ERASES);
  const LwMend *mend = await_mend(&desk);
  g_assert_cmpstr(mend->words, ==, "Extend the ladder at 2,3");

  const LwProblem *problem = desk.findings->mended;
  g_assert_true(problem == desk.workspace->problems->pdata[0]);
  g_assert_true(lw_point_equal(g_array_index(problem->cells, LwPoint, 0), (LwPoint){2, 3}));
  g_assert_true(lw_point_equal(g_array_index(problem->cells, LwPoint, 1), (LwPoint){1, 0}));
  g_assert_cmpuint(problem->n_mend_cells, ==, 1);

  lw_mender_show_ghost(desk.mender, mend);
  g_assert_cmpint(desk.workspace->route.story->outcome, ==, LW_OUTCOME_WON);
  lw_mender_apply(desk.mender, mend);
  lw_assert_map(desk.workspace, TOWER);
  g_assert_null(desk.findings->mends);
  g_assert_null(desk.findings->ghost);
  g_assert_null(desk.findings->mended);
  g_assert_nonnull(await_verdict(&desk)->proof);

  lw_document_undo(desk.workspace->document);
  g_assert_cmpstr(await_mend(&desk)->words, ==, "Extend the ladder at 2,3");
}

LW_TEST(a_fix_gives_way_to_a_mend_of_the_same_option) {
  g_auto(Desk) desk = open_file(
      "a.maps", "LEVEL\nNAME A\nREQUIRE 50\nMAPSTART\nWWWWW\nWPdXW\nWWWWW\nMAPEND\nEND\n");
  const LwProblem *problem = desk.workspace->problems->pdata[0];
  g_assert_cmpstr(problem->fix->name, ==, "Ask for 1 Diamond");
  g_assert_cmpstr(await_mend(&desk)->words, ==, "Lower the diamonds needed to 1");
  g_assert_cmpstr(desk.findings->mended->rule, ==, "too-few-diamonds");
  g_assert_null(desk.findings->mended->fix);

  lw_test_click(desk.workspace, 2, 1, LW_STROKE_ERASES);
  problem = desk.workspace->problems->pdata[0];
  g_assert_cmpstr(problem->fix->name, ==, "Ask for No Diamonds");
}

LW_TEST(a_room_has_nothing_to_win) {
  g_auto(Desk) desk = open_file("room.lvl", "section description\nwidth = 3\nheight = 1\n"
                                            "end section\nsection map\n+.+\nend section\n");
  g_autofree char *words = lw_analysis_describe_standing(await_verdict(&desk));
  g_assert_cmpstr(words, ==, "Nothing to win");
  g_assert_false(lw_mends_are_wanted(desk.workspace));
}

LW_TEST(locking_layers_brings_other_mends) {
  g_auto(Desk) desk = open_lev("@.%$0\n%%%%%\n");
  g_assert_cmpint(await_mend(&desk)->kind, ==, LW_MEND_TERRAIN);
  lw_workspace_set_locked_layers(desk.workspace, G_MAXUINT);
  g_assert_null(desk.findings->mends);
  const LwMend *mend = await_mend(&desk);
  g_assert_true(!mend || mend->cells->len == 0);
}

LW_TEST(mends_are_dropped_from_a_level_that_is_just_begun) {
  const LwPoint start_gold_and_exit[] = {{0, 0}, {3, 0}, {4, 0}};
  g_auto(Desk) desk = open_lev("@.%$0\n%%%%%\n");
  for (guint i = 0; i < G_N_ELEMENTS(start_gold_and_exit); i++) {
    g_assert_nonnull(await_mend(&desk));
    g_assert_true(lw_mends_are_wanted(desk.workspace));
    lw_test_click(desk.workspace, start_gold_and_exit[i].x, 0, LW_STROKE_ERASES);
    g_assert_nonnull(await_verdict(&desk)->refuted);
    g_assert_false(lw_mends_are_wanted(desk.workspace));
    g_assert_null(desk.findings->mended);
    lw_document_undo(desk.workspace->document);
  }
}

LW_TEST(a_level_that_is_meant_to_need_its_enemies_gets_no_mends) {
  g_auto(Desk) desk =
      open_file("bridge.lev", "exitattop no\nmap @.....$0..?\nmap %%!%%%%%%%%\nmap %%%%%%%%%%%\n");
  g_assert_nonnull(await_verdict(&desk)->helped);
  g_assert_nonnull(await_mend(&desk));
  g_assert_cmpstr(desk.findings->mended->rule, ==, "needs-enemies");

  g_autoptr(LwCommand) command = lw_command_new("Silence");
  lw_command_add(command, (LwEdit){LW_EDIT_SILENCE, .text = g_strdup("needs-enemies")});
  g_assert_true(lw_workspace_run(desk.workspace, command, NULL));
  g_assert_nonnull(await_verdict(&desk)->refuted);
  g_assert_false(lw_mends_are_wanted(desk.workspace));
}

LW_TEST(a_shortcut_is_closed_and_a_mark_leaves_the_study_alone) {
  g_auto(Desk) desk = open_lev(ROUND);
  g_autoptr(LwStudier) studier = lw_studier_new(desk.workspace);
  await_verdict(&desk);
  g_assert_null(desk.findings->study);

  lw_studier_set_active(studier, TRUE);
  while (!desk.findings->study || desk.findings->study->stage < LW_STUDY_COMPLETE)
    g_main_context_iteration(NULL, TRUE);
  g_autoptr(LwStudy) study = lw_study_ref(desk.findings->study);
  g_assert_true(study->is_shortest);

  lw_workspace_set_mechanic_marked(desk.workspace, "ladder", TRUE);
  const LwMend *mend = await_mend(&desk);
  g_assert_true(desk.findings->study == study);
  g_assert_cmpstr(desk.findings->mended->rule, ==, "shortcut");

  lw_mender_apply(desk.mender, mend);
  g_assert_null(desk.findings->study);
  g_assert_cmpuint(await_verdict(&desk)->shortcuts->found->len, ==, 0);
}

/* The solver's first win of this level takes 0:29. */
LW_TEST(a_level_has_the_same_best_run_everywhere) {
  g_autofree char *path = lw_test_project_path("data/examples/ascent/03-dripstone.lev");
  g_autoptr(GString) text = lw_test_read(path);
  lw_test_write("a.lev", text->str);
  lw_assert_cli("solve a.lev --rule enemies=false", 0, "best run 0:22");
  lw_assert_cli("study a.lev --measures", 0, "Best run: 0:22");

  g_autoptr(LwFolderModel) folder = lw_folder_model_new(lw_test_project(), ".");
  lw_folder_model_set_search(folder, LW_SEARCH_MEASURES);
  while (lw_folder_model_is_busy(folder))
    g_main_context_iteration(NULL, TRUE);
  const LwFolderLevel *card = lw_folder_item_get_level(folder->items->pdata[0], 0);
  g_autofree char *words = lw_analysis_describe_standing(card->report.analysis);
  g_assert_cmpstr(words, ==, "Winnable · best run 0:22");
  guint ticks = card->report.analysis->solution->inputs->len;
  g_assert_cmpfloat(card->report.measures.values[LW_MEASURE_TICKS], ==, ticks);

  /* With a comment it is another text, of which the cache knows nothing. */
  g_auto(Desk) desk = open_file("b.lev", g_string_prepend(text, "; Again\n")->str);
  g_autoptr(LwStudier) studier = lw_studier_new(desk.workspace);
  lw_studier_set_active(studier, TRUE);
  while (!desk.findings->study || desk.findings->study->stage < LW_STUDY_MEASURES)
    g_main_context_iteration(NULL, TRUE);
  lw_studier_set_active(studier, FALSE);
  g_assert_cmpuint(desk.findings->study->solution->inputs->len, ==, ticks);
  g_assert_cmpuint(desk.findings->analysis->solution->inputs->len, ==, ticks);
}

LW_TEST(a_sealed_json_level_is_mended) {
  g_auto(Desk) desk = open_file(
      "pool.json",
      "{\"layers\": {\"layout\": [\"..E..\", \".....\", \".....\", \".....\", \"..S..\"]}}");
  lw_test_drag(desk.workspace, (LwPoint){0, 2}, (LwPoint){4, 2}, 0);
  const LwMend *mend = await_mend(&desk);
  g_assert_cmpstr(desk.findings->mended->rule, ==, "unreachable-exit");
  lw_mender_apply(desk.mender, mend);
  g_assert_nonnull(await_verdict(&desk)->proof);
}
