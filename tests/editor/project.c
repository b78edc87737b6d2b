/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every tab and the export see each file as it is now, saved or not, and come to one verdict. */
#include <glib/gstdio.h>

#include "editor/adventure/adventure-model.h"
#include "editor/workspace/prover.h"
#include "engine/publish/bundle/bundle.h"
#include "support/cli.h"
#include "support/editing.h"

#define WINNABLE "exitattop false\nmap @.$0\nmap %%%%\n"
/* No check can tell that this is lost: each piece of gold can be reached, but not both. */
#define TWO_PITS "exitattop false\nmap ..@..\nmap .%%%.\nmap $0%0$\nmap %%%%%\n"

#define await(condition)                  \
  while (!(condition)) {                  \
    g_main_context_iteration(NULL, TRUE); \
  }

static LwDocument *open_document(const char *path) {
  g_autoptr(LwDocument) document = lw_document_open(path, NULL);
  lw_project_add(lw_test_project(), document);
  return document;
}

static LwAdventureModel *open_adventure(const char *level) {
  lw_test_write("a.lev", level);
  lw_test_write("all.gam", "a.lev\n");
  LwAdventureModel *model = lw_adventure_model_new(lw_test_project(), open_document("all.gam"));
  lw_adventure_model_set_active(model, TRUE);
  return model;
}

static const LwSolution *card_of(const LwAdventureModel *model) {
  const LwReport *report = model->reports->pdata[0];
  return report && report->known.analysis ? report->known.analysis->solution : NULL;
}

static LwBundle *export(const LwAdventureModel *model) {
  g_autoptr(LwSnapshot) snapshot = lw_project_snapshot(model->project);
  g_autoptr(LwLevelFile) file = lw_level_file_new(
      lw_source_copy(lw_document_get_source(model->document)), "all.gam", snapshot);
  return lw_bundle_new_for_adventure(file, lw_project_get_search_options(model->project), NULL,
                                     NULL);
}

static gboolean has_rule(const GPtrArray *problems, const char *rule) {
  for (guint i = 0; i < problems->len; i++)
    if (g_str_equal(((const LwProblem *)problems->pdata[i])->rule, rule))
      return TRUE;
  return FALSE;
}

LW_TEST(an_unsaved_text_that_does_not_parse_is_neither_winnable_nor_shipped) {
  g_autoptr(LwAdventureModel) model = open_adventure(WINNABLE);
  await(card_of(model));
  LwDocument *level = open_document("a.lev");
  lw_document_replace_text(level, "Type", "oops");
  await(!model->reports->pdata[0]);

  g_autoptr(LwBundle) bundle = export(model);
  g_assert_cmpuint(lw_review_count(bundle->review, LW_SEVERITY_ERROR), ==, 1);
  g_assert_null(g_tree_lookup(bundle->files, "all/a.lev"));

  lw_project_close(lw_test_project(), level);
  await(card_of(model));
  g_assert_cmpint(card_of(model)->verdict, ==, LW_VERDICT_WINNABLE);
}

LW_TEST(the_status_bar_the_card_the_export_and_the_commands_agree) {
  g_autoptr(LwAdventureModel) model = open_adventure(TWO_PITS);
  g_autoptr(LwWorkspace) workspace = lw_test_show(open_document("a.lev"));
  g_autoptr(LwProver) prover = lw_prover_new(workspace);
  lw_prover_set_active(prover, TRUE);
  await(card_of(model) && !workspace->findings.searching);
  g_assert_cmpuint(lw_problems_count(workspace->checked, LW_SEVERITY_ERROR), ==, 0);

  g_assert_cmpint(workspace->findings.analysis->solution->verdict, ==, LW_VERDICT_UNWINNABLE);
  g_assert_cmpint(card_of(model)->verdict, ==, LW_VERDICT_UNWINNABLE);
  g_autoptr(LwBundle) bundle = export(model);
  g_assert_true(has_rule(bundle->review->problems, "unwinnable"));
  lw_assert_cli("solve all.gam", 1, "unwinnable");
  lw_assert_cli("pack all.gam -o all.zip", 1, "[unwinnable]");
}

LW_TEST(a_layout_hears_of_unsaved_changes_to_its_beings) {
  g_autofree char *world = lw_test_project_path("data/examples/thornmere");
  g_assert_true(g_spawn_sync(NULL, (char *[]){"cp", "-r", world, ".", NULL}, NULL,
                             G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
  g_autoptr(LwWorkspace) shrine = lw_test_show(open_document("thornmere/data/shrine.lvl"));
  g_assert_false(has_rule(shrine->problems, "unknown-being"));

  LwDocument *beings = open_document("thornmere/data/beings.sects");
  g_autoptr(GString) text = g_string_new(lw_document_get_source(beings)->text->str);
  g_assert_cmpuint(g_string_replace(text, "drake", "dragon", 0), >, 0);
  lw_document_replace_text(beings, "Rename", text->str);
  await(has_rule(shrine->problems, "unknown-being"));
  lw_document_undo(beings);
  await(!has_rule(shrine->problems, "unknown-being"));
}

static void count(int *times) {
  (*times)++;
}

LW_TEST(other_files_in_the_folder_do_not_restart_an_analysis) {
  g_autoptr(LwAdventureModel) model = open_adventure(WINNABLE);
  gpointer report = model->reports->pdata[0];
  int refreshes = 0;
  g_signal_connect_swapped(model, "changed", G_CALLBACK(count), &refreshes);

  /* Even a refresh, which a new file can cause, leaves the job under way alone. */
  g_assert_true(lw_job_is_pending(model->job));
  g_signal_emit_by_name(model->document, "file-changed");
  g_assert_cmpint(refreshes, ==, 1);
  g_assert_true(model->analysed == report);

  while (!card_of(model)) {
    lw_test_write("build.log", "busy");
    g_main_context_iteration(NULL, TRUE);
  }
  g_assert_true(model->reports->pdata[0] == report);
}

LW_TEST(a_document_follows_its_folder_when_that_is_renamed) {
  g_mkdir_with_parents("old/levels", 0777);
  lw_test_write("old/levels/a.lev", WINNABLE);
  LwDocument *document = open_document("old/levels/a.lev");
  g_assert_cmpint(g_rename("old", "new"), ==, 0);
  await(g_str_has_suffix(lw_document_get_path(document), "/new/levels/a.lev"));
  g_assert_false(lw_document_is_modified(document));

  lw_test_write("new/levels/a.lev", TWO_PITS);
  await(g_str_equal(lw_document_get_source(document)->text->str, TWO_PITS));
}

typedef struct {
  int number;
} Task;

static void wait_until_cancelled_unless_last(gpointer task, GCancellable *cancellable) {
  while (((Task *)task)->number < 100 && !g_cancellable_is_cancelled(cancellable))
    g_thread_yield();
}

static void note_number(gpointer told, gpointer task) {
  g_string_append_printf(told, "%d ", ((Task *)task)->number);
}

LW_TEST(a_job_tells_only_of_its_latest_task) {
  static const LwJobKind kind = {wait_until_cancelled_unless_last, note_number, .free = g_free};
  g_autoptr(GString) told = g_string_new(NULL);
  LwJob *job = lw_job_new(&kind, told);
  for (int number = 1; number <= 100; number++)
    lw_job_start(job, g_memdup2(&(Task){number}, sizeof(Task)));
  await(!lw_job_is_pending(job));
  g_assert_cmpstr(told->str, ==, "100 ");
  lw_job_free(job);
}
