/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finding and replacing across a project, and rules, without a window. */
#include <glib/gstdio.h>

#include "editor/document/store.h"
#include "editor/find/pattern-choices.h"
#include "editor/find/preview.h"
#include "editor/project/batches.h"
#include "editor/workspace/rewrite-rules.h"
#include "editor/workspace/stamps.h"
#include "engine/analysis/standing.h"
#include "engine/play/editing.h"
#include "support/anemone.h"
#include "support/editing.h"
#include "support/files.h"

#define OPTIONS "exitattop false\r\n"
#define OPEN OPTIONS "map @.$.0\r\nmap %%%%%\r\n"
#define WALLED OPTIONS "map @.$%0\r\nmap %%%%%\r\n"

#define await(condition)                  \
  while (!(condition)) {                  \
    g_main_context_iteration(NULL, TRUE); \
  }

static LwProjectSearch *search_for(const char *path, LwQuery query) {
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  LwProjectSearch *search = lw_project_search_new(lw_test_project());
  lw_project_search_set_query(search, &query);
  lw_project_search_set_scope(search, absolute, NULL);
  await(!lw_project_search_is_busy(search));
  return search;
}

static LwReplacePreview *preview_of(LwProjectSearch *search, const LwHit *only, const char *text) {
  LwReplacePreview *preview = lw_replace_preview_new(search, only, text);
  await(preview->error || (preview->levels && !lw_replace_preview_is_judging(preview)));
  return preview;
}

LW_TEST(a_folder_is_previewed_replaced_and_undone_and_the_list_follows) {
  lw_test_write("a.lev", OPEN);
  lw_test_write("b.lev", WALLED);
  g_autoptr(LwDocument) unsaved = lw_document_open("b.lev", NULL);
  lw_project_add(lw_test_project(), unsaved);
  lw_document_replace_text(unsaved, "Type", OPEN "; mine\r\n");

  g_autoptr(LwProjectSearch) search = search_for(".", (LwQuery){.sought = "$."});
  g_assert_cmpuint(search->results->hits->len, ==, 2);
  g_autoptr(LwReplacePreview) preview = preview_of(search, NULL, " %");
  const LwPreviewedLevel *first = preview->levels->pdata[0];
  g_assert_cmpint(lw_analysis_get_standing(first->analyses[LW_BEFORE]), ==, LW_STANDING_WINNABLE);
  g_assert_cmpint(lw_analysis_get_standing(first->analyses[LW_AFTER]), ==, LW_STANDING_UNWINNABLE);
  lw_assert_file("a.lev", OPEN);

  g_assert_true(lw_replace_preview_apply(preview, NULL, NULL));
  lw_assert_file("a.lev", WALLED);
  g_assert_cmpstr(lw_document_get_source(unsaved)->text->str, ==, WALLED "; mine\r\n");
  await(search->results->hits->len == 0);

  g_assert_true(lw_batches_go_to(lw_batches_of(lw_test_project()), LW_BEFORE, unsaved, NULL));
  lw_assert_file("a.lev", OPEN);
  g_assert_cmpstr(lw_document_get_source(unsaved)->text->str, ==, OPEN "; mine\r\n");
  await(search->results->hits->len == 2);
}

LW_TEST(a_file_that_changes_during_the_preview_stops_the_whole_replacement) {
  lw_test_write("a.lev", OPEN);
  lw_test_write("b.lev", OPEN);
  lw_test_write("all.gam", "a.lev\nb.lev\na.lev\n");
  g_autoptr(LwProjectSearch) search = search_for("all.gam", (LwQuery){.sought = "$."});
  g_assert_cmpuint(search->results->hits->len, ==, 2);
  g_autoptr(LwReplacePreview) all = preview_of(search, NULL, " %");
  g_autoptr(LwReplacePreview) one = preview_of(search, search->results->hits->pdata[0], " %");

  lw_test_write("b.lev", OPEN "; theirs\r\n");
  g_autoptr(GError) error = NULL;
  g_assert_false(lw_replace_preview_apply(all, NULL, &error));
  lw_assert_refused(error, "b.lev has changed since");
  lw_assert_file("a.lev", OPEN);

  g_assert_true(lw_replace_preview_apply(one, NULL, NULL));
  lw_assert_file("a.lev", WALLED);
}

LW_TEST(text_is_not_replaced_if_a_file_could_then_not_be_read) {
  lw_test_write("a.json", "{\"name\": \"Reef\", \"layers\": {\"layout\": [\"SE\"]}}");
  g_autoptr(LwProjectSearch) search =
      search_for(".", (LwQuery){"reef", .is_text = TRUE, .ignores_case = TRUE});
  g_autoptr(LwReplacePreview) broken = preview_of(search, NULL, "\"");
  lw_assert_refused(broken->error, "a.json: The file could no longer be read");

  g_autoptr(LwReplacePreview) sound = preview_of(search, NULL, "Cove");
  g_assert_true(lw_replace_preview_apply(sound, NULL, NULL));
  lw_assert_file("a.json", "{\"name\": \"Cove\", \"layers\": {\"layout\": [\"SE\"]}}");
}

static const LwPatternChoice *find_choice(const GPtrArray *choices, const char *title) {
  guint i = 0;
  while (!g_str_equal(((const LwPatternChoice *)choices->pdata[i])->title, title))
    i++;
  return choices->pdata[i];
}

static void check_object_replaces_one_on_another_layer(void) {
  g_autoptr(LwWorkspace) workspace = lw_test_workspace(lw_test_sea("S#E\n"));
  g_autoptr(GPtrArray) choices =
      g_ptr_array_new_with_free_func((GDestroyNotify)lw_pattern_choice_unref);
  lw_pattern_choices_add(choices,
                         (LwSampleLevel){workspace->kind, .level = lw_workspace_level(workspace)});

  g_autofree char *spike =
      lw_pattern_choice_to_replacement(find_choice(choices, "Spike, up"), "#.");
  lw_assert_contains(spike, "[layout]\n. \n[hazards]\na \na = {");
  g_autofree char *nothing = lw_pattern_choice_to_replacement(
      find_choice(choices, "Empty"), "[hazards]\na\na = {\"type\": \"spike\"}");
  g_assert_cmpstr(nothing, ==, "[hazards]\n.\n");
}

static void keep_rule(LwWorkspace *workspace, char *pattern, char *replacement) {
  LwRewriteRule rule = {.name = "Rule", pattern, replacement, .while_painting = TRUE};
  g_assert_true(lw_rewrite_rule_keep(workspace->kind, &rule, NULL));
}

static LwWorkspace *start_without_rules(const char *text) {
  g_autofree char *path = lw_store_get_path(LW_STORE_STAMPS);
  g_unlink(path);
  lw_test_write("a.lev", text);
  g_autoptr(LwDocument) document = lw_document_open("a.lev", NULL);
  return lw_test_show(document);
}

static void dab(LwWorkspace *workspace, int x, int y) {
  LwStroke stroke = {workspace, .applies_rules = TRUE};
  lw_stroke_begin(&stroke, (LwPoint){x, y}, 0);
  lw_stroke_end(&stroke);
}

static void check_rule_applies_where_painted_and_is_undone_with_stroke(void) {
  g_autoptr(LwWorkspace) workspace = start_without_rules("map .....\nmap =....\n");
  g_assert_true(lw_stamp_store(workspace, 1));
  keep_rule(workspace, ". \n= ", "$");
  g_autoptr(GPtrArray) stamps = lw_stamps_list(workspace);
  g_autoptr(GPtrArray) rules = lw_rewrite_rules_list(workspace->kind);
  g_assert_cmpuint(stamps->len, ==, 1);
  g_assert_cmpstr(((const LwRewriteRule *)rules->pdata[0])->pattern, ==, ". \n= ");

  lw_test_brush(workspace, '=');
  dab(workspace, 3, 1);
  lw_assert_map(workspace, "...$.\n=..=.\n");
  g_assert_cmpstr(workspace->notice, ==, "Changed by your rule “Rule”");
  lw_document_undo(workspace->document);
  g_assert_cmpstr(lw_test_text(workspace), ==, "map .....\nmap =....\n");

  int layer = lw_objects_find(workspace->objects, 0, '$')->layer;
  lw_workspace_set_locked_layers(workspace, 1U << layer);
  dab(workspace, 3, 1);
  lw_assert_map(workspace, ".....\n=..=.\n");
}

static void check_rules_that_feed_each_other_run_once(void) {
  g_autoptr(LwWorkspace) workspace = start_without_rules("map .....\n");
  keep_rule(workspace, "=", "$");
  keep_rule(workspace, "$", "=");
  keep_rule(workspace, "=.", "==");
  lw_test_brush(workspace, '=');
  dab(workspace, 0, 0);
  lw_assert_map(workspace, "==...\n");
}

LW_TEST(stamps_and_rules) {
  lw_test_use_private_folders();
  check_object_replaces_one_on_another_layer();
  check_rule_applies_where_painted_and_is_undone_with_stroke();
  check_rules_that_feed_each_other_run_once();
}
