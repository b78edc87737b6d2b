/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An open folder, without its widgets, and what is done to several levels at once. */
#include <glib/gstdio.h>

#include "editor/project/batches.h"
#include "editor/project/chosen.h"
#include "editor/project/folder-filter.h"
#include "editor/project/folder-model.h"
#include "editor/workspace/pack.h"
#include "engine/catalogue/catalogue.h"
#include "engine/project/design-file.h"
#include "support/cli.h"
#include "support/editing.h"
#include "support/files.h"

#define SHORT "exitattop false\nmap @$0\nmap %%%\n"
#define LONG "meta The Long Way\nexitattop false\nmap @.....$0\nmap ########\n"
#define SEALED "exitattop false\nmap @%$0\nmap %%%%\n"
#define JSON_LEVEL "{\"layers\": {\"layout\": [\"E\", \"S\"]}}"

static void settle(LwFolderModel *folder) {
  while (lw_folder_model_is_busy(folder))
    g_main_context_iteration(NULL, TRUE);
}

static char *list_names(LwFolderModel *folder, LwFolderFilter filter) {
  g_autoptr(GPtrArray) shown = lw_folder_filter_apply(&filter, folder->items);
  GString *names = g_string_new(NULL);
  for (guint i = 0; i < shown->len; i++)
    g_string_append_printf(names, "%s%s", i ? " " : "", ((LwFolderItem *)shown->pdata[i])->name);
  return g_string_free(names, FALSE);
}

static void assert_shows(LwFolderModel *folder, LwFolderFilter filter, const char *expected) {
  g_autofree char *names = list_names(folder, filter);
  g_assert_cmpstr(names, ==, expected);
}

/* The disk is heard from a moment late. If it never is, the test runs out of time. */
static void wait_until_shows(LwFolderModel *folder, LwFolderFilter filter, const char *expected) {
  for (;; g_main_context_iteration(NULL, TRUE)) {
    g_autofree char *names = list_names(folder, filter);
    if (g_str_equal(names, expected))
      return;
  }
}

static LwFolderModel *open_folder(void) {
  lw_test_write("a.lev", LONG);
  lw_test_write("b.lev", SEALED);
  lw_test_write("c.lev", SHORT);
  lw_test_write("d.lev", "");

  LwFolderModel *folder = lw_folder_model_new(lw_test_project(), ".");
  lw_folder_model_set_search(folder, LW_SEARCH_MEASURES);
  settle(folder);
  return folder;
}

LW_TEST(a_folder_is_filtered_and_sorted) {
  g_autoptr(LwFolderModel) folder = open_folder();
  assert_shows(folder, (LwFolderFilter){.text = "way LONG"}, "a.lev");
  assert_shows(folder, (LwFolderFilter){.verdict = LW_SHOW_UNWINNABLE}, "b.lev");
  assert_shows(folder, (LwFolderFilter){.object = g_intern_string("Diggable floor")}, "a.lev");
  assert_shows(folder, (LwFolderFilter){.order = LW_BY_VERDICT}, "d.lev b.lev a.lev c.lev");

  LwFolderFilter by_length = {.order = LW_BY_MEASURE, .measure = LW_MEASURE_SECONDS};
  assert_shows(folder, by_length, "c.lev a.lev b.lev d.lev");
  by_length.is_reversed = TRUE;
  assert_shows(folder, by_length, "a.lev c.lev b.lev d.lev");
}

LW_TEST(a_folder_follows_the_disk_and_unsaved_edits) {
  g_autoptr(LwFolderModel) folder = open_folder();
  LwFolderFilter winnable = {.verdict = LW_SHOW_WINNABLE};
  assert_shows(folder, winnable, "a.lev c.lev");

  /* A file that is written in place leaves its folder's own times as they were. */
  FILE *file = g_fopen("b.lev", "w");
  g_assert_cmpint(fputs(SHORT, file), >=, 0);
  g_assert_no_errno(fclose(file));
  wait_until_shows(folder, winnable, "a.lev b.lev c.lev");

  g_assert_no_errno(g_mkdir("more", 0700));
  g_assert_no_errno(g_rename("a.lev", "more/a.lev"));
  wait_until_shows(folder, winnable, "b.lev c.lev more/a.lev");

  g_autoptr(LwDocument) document = lw_document_open("c.lev", NULL);
  lw_project_add(lw_test_project(), document);
  lw_document_replace_text(document, "Seal", SEALED);
  wait_until_shows(folder, winnable, "b.lev more/a.lev");
  settle(folder);
}

static guint count_warnings(LwFolderModel *folder, const char *path) {
  const LwProblem *gravest = NULL;
  guint count = lw_folder_item_count_problems(lw_folder_model_find(folder, path), &gravest);
  return gravest && gravest->severity == LW_SEVERITY_WARNING ? count : 0;
}

LW_TEST(a_deleted_bitmap_shows_on_the_cards_of_its_set_and_its_levels) {
  lw_assert_cli("artwork new art --from mines", 0, "");
  lw_test_write("e.lev", "artwork art\n" SHORT);
  g_autofree char *here = g_get_current_dir();
  g_autofree char *set = g_build_filename(here, "art", NULL);
  g_autofree char *level = g_build_filename(here, "e.lev", NULL);
  g_autoptr(LwFolderModel) folder = lw_folder_model_new(lw_test_project(), here);
  lw_folder_model_set_search(folder, LW_SEARCH_MEASURES);
  settle(folder);
  guint before = count_warnings(folder, level);
  g_assert_cmpuint(count_warnings(folder, set), ==, 0);

  g_assert_no_errno(g_remove("art/gold.bmp"));
  while (count_warnings(folder, set) != 1 || count_warnings(folder, level) != before + 1)
    g_main_context_iteration(NULL, TRUE);
  settle(folder);
}

static LwChosen *choose(const char *const *paths) {
  LwChosen *chosen = lw_chosen_new(lw_test_project(), NULL);
  for (; *paths; paths++)
    lw_chosen_add(chosen, (LwLevelHome){*paths, NULL}, lw_format_for_name(*paths));
  return chosen;
}

static void undo(void) {
  g_assert_true(lw_batches_go_to(lw_batches_of(lw_test_project()), LW_BEFORE, NULL, NULL));
}

LW_TEST(an_option_is_set_in_all_the_levels_or_in_none) {
  lw_test_write("a.lev", LONG);
  lw_test_write("b.lev", "");
  g_autoptr(LwChosen) chosen = choose((const char *[]){"a.lev", "all.gam", "b.lev", NULL});
  const LwProperty *option =
      lw_property_find(lw_chosen_keep_levels(chosen, NULL)->properties, "artwork");

  g_autoptr(GError) error = NULL;
  g_assert_false(lw_chosen_set_option(chosen, option, "skyworks", &error));
  lw_assert_contains(error->message, "b.lev");
  lw_assert_file("a.lev", LONG);

  lw_test_write("b.lev", SHORT);
  g_assert_true(lw_chosen_set_option(chosen, option, "skyworks", NULL));
  g_autoptr(GString) changed = lw_test_read("b.lev");
  lw_assert_contains(changed->str, "artwork skyworks");
  undo();
  lw_assert_file("a.lev", LONG);
  lw_assert_file("b.lev", SHORT);
}

static gboolean set_artwork(const LwChosen *chosen, const char *name, GError **error) {
  g_autoptr(GPtrArray) options = lw_list_shared_options(lw_chosen_get(chosen, 0)->format);
  return lw_chosen_set_option(chosen, options->pdata[0], name, error);
}

static const char *artwork_of(LwDocument *document, guint index) {
  return lw_designs_get(lw_source_get_designs(lw_document_get_source(document)), index)->artwork;
}

LW_TEST(artwork_is_set_in_the_designs_of_games_without_that_option) {
  lw_test_write("a.json", JSON_LEVEL);
  lw_test_write("b.json", "{\"x\": " JSON_LEVEL ", \"y\": " JSON_LEVEL "}");
  g_autoptr(LwDocument) pack = lw_document_open("b.json", NULL);
  lw_project_add(lw_test_project(), pack);
  const LwFormat *format = lw_document_get_source(pack)->format;
  g_autoptr(LwChosen) chosen = lw_chosen_new(lw_test_project(), NULL);
  lw_chosen_add(chosen, (LwLevelHome){"a.json", NULL}, format);
  lw_chosen_add(chosen, (LwLevelHome){lw_document_get_path(pack), NULL}, format);

  g_assert_true(set_artwork(chosen, "neon", NULL));
  g_autoptr(GString) design = lw_test_read("a.design");
  lw_assert_contains(design->str, "neon");
  lw_assert_file("a.json", JSON_LEVEL);
  g_assert_cmpstr(artwork_of(pack, 1), ==, "neon");
  g_assert_false(lw_document_is_modified(pack));

  g_assert_true(set_artwork(chosen, "", NULL));
  g_assert_false(g_file_test("a.design", G_FILE_TEST_EXISTS));
  undo();
  lw_assert_file("a.design", design->str);
  undo();
  g_assert_null(artwork_of(pack, 1));

  g_autoptr(LwChosen) in_pack = lw_chosen_new(lw_test_project(), pack);
  lw_chosen_add(in_pack, (LwLevelHome){lw_document_get_path(pack), NULL}, format);
  in_pack->indices = g_array_new(FALSE, FALSE, sizeof(guint));
  g_array_append_vals(in_pack->indices, (guint[]){1}, 1);
  g_assert_true(set_artwork(in_pack, "glow", NULL));
  g_assert_null(artwork_of(pack, 0));
  g_assert_cmpstr(artwork_of(pack, 1), ==, "glow");

  g_autoptr(GError) error = NULL;
  g_assert_false(set_artwork(chosen, "neon", &error));
  lw_assert_contains(error->message, "b.json");
  g_assert_false(g_file_test("a.design", G_FILE_TEST_EXISTS));
}

static char *list_ids(LwWorkspace *workspace) {
  const LwSource *source = lw_document_get_source(workspace->document);
  GString *ids = g_string_new(NULL);
  for (guint i = 0; i < source->levels->len; i++)
    g_string_append(ids, lw_source_level(source, i)->id);
  return g_string_free(ids, FALSE);
}

LW_TEST(the_selected_levels_of_a_pack_move_and_go_in_one_step) {
  const char *pack = "{\"a\": " JSON_LEVEL ", \"b\": " JSON_LEVEL ", \"c\": " JSON_LEVEL
                     ", \"d\": " JSON_LEVEL "}";
  g_autoptr(LwWorkspace) workspace = lw_test_workspace(lw_catalogue_read(pack, -1, NULL, NULL));
  lw_pack_toggle_selected(workspace, 2);
  lw_pack_move_level(workspace, 3);
  g_autofree char *moved = list_ids(workspace);
  g_assert_cmpstr(moved, ==, "bdac");

  lw_pack_extend_selection(workspace, 1);
  lw_pack_remove_level(workspace);
  g_autofree char *left = list_ids(workspace);
  g_assert_cmpstr(left, ==, "b");

  lw_document_undo(workspace->document);
  lw_document_undo(workspace->document);
  g_assert_cmpstr(lw_test_text(workspace), ==, pack);
}
