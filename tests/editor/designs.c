/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Notes and marks belong to the document, and follow their cells and their level. */
#include "support/editing.h"

#include <glib/gstdio.h>

#include "editor/document/draft.h"
#include "editor/workspace/design-edits.h"
#include "editor/workspace/pack.h"
#include "editor/workspace/selection.h"
#include "editor/workspace/shapes.h"
#include "editor/workspace/stamps.h"
#include "engine/analysis/analysis.h"
#include "engine/project/design-file.h"
#include "support/files.h"

#define LEVEL "map @$=.\nmap %%%%\n"
#define CAVE(row)                                                       \
  "LEVEL\nWIDTH 5\nHEIGHT 5\nTIME 99\nREQUIRE 0\nMAPSTART\nWWWWW\n" row \
  "\nW...W\nW...W\nWWWWW\nMAPEND\n"
#define EAST CAVE("WP.XW")
#define WEST CAVE("WX.PW")
#define POOL "{\"layers\": {\"layout\": [\".E.\", \"...\", \"...\", \".S.\"]}}"
#define DESIGN(extension, note)                                                             \
  "{\"levelwright-design\": 1, \"levels\": [{\"extension\": \"" extension "\", \"level\": " \
  "\"1\", \"notes\": {\"1,0\": \"" note "\"}}]}"

static LwWorkspace *open_file(const char *name, const char *text) {
  if (text)
    lw_test_write(name, text);
  g_autoptr(LwDocument) document = lw_document_open(name, NULL);
  return lw_test_show(document);
}

static void describe(GString *text, const LwDesign *design) {
  for (guint i = 0; i < design->cells->len; i++) {
    LwPoint cell = g_array_index(design->cells, LwPoint, i);
    g_string_append_printf(text, "*%d,%d ", cell.x, cell.y);
  }
  for (guint i = 0; i < design->mechanics->len; i++)
    g_string_append_printf(text, "*%s ", (const char *)design->mechanics->pdata[i]);
  for (guint i = 0; i < design->kept->len; i++) {
    LwRect area = g_array_index(design->kept, LwRect, i);
    g_string_append_printf(text, "%d,%d,%dx%d ", area.x, area.y, area.width, area.height);
  }
  for (guint i = 0; i < design->notes->len; i++) {
    const LwNote *note = &g_array_index(design->notes, LwNote, i);
    g_string_append_printf(text, "%d,%d=%s ", note->cell.x, note->cell.y, note->text);
  }
}

/* @expected has a bar between levels. */
static void source_has(LwTestPlace place, const LwSource *source, const char *expected) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < source->levels->len; i++) {
    g_string_append(text, i > 0 ? "| " : "");
    describe(text, lw_source_find_design(source, lw_source_level(source, i)));
  }
  if (!g_str_equal(g_strchomp(text->str), expected))
    lw_test_fail(place, "expected “%s” but found “%s”", expected, text->str);
}

static void file_has(LwTestPlace place, const char *path, const char *expected) {
  g_autoptr(LwLevelFile) file = lw_level_file_open(path, NULL);
  source_has(place, file->source, expected);
}

#define assert_shown(workspace, expected) \
  source_has(LW_HERE, lw_document_get_source((workspace)->document), expected)
#define assert_stored(path, expected) file_has(LW_HERE, path, expected)

static void save(LwWorkspace *workspace, const char *path) {
  g_assert_true(lw_document_save(workspace->document, path, NULL));
}

static void select_area(LwWorkspace *workspace, LwRect area) {
  g_autoptr(GArray) cells = lw_cells_new();
  lw_shape_rectangle(cells, area, TRUE, lw_workspace_bounds(workspace));
  lw_workspace_select(workspace, lw_mask_new(NULL, cells, NULL));
}

static void note_level(LwWorkspace *workspace, guint index, const char *text) {
  lw_workspace_show_level(workspace, index);
  g_assert_true(lw_workspace_set_note(workspace, (LwPoint){1, 1}, text));
}

LW_TEST(a_change_is_undone_and_saved_with_the_level) {
  g_autoptr(LwWorkspace) workspace = open_file("a.lev", LEVEL);
  lw_workspace_set_mechanic_marked(workspace, "dig", TRUE);
  g_assert_true(lw_document_is_modified(workspace->document));
  lw_test_click(workspace, 3, 0, 0);
  lw_workspace_set_note(workspace, (LwPoint){1, 0}, " Gold ");
  save(workspace, NULL);
  assert_stored("a.lev", "*dig 1,0=Gold");

  lw_document_undo(workspace->document);
  save(workspace, "b.lev");
  assert_stored("a.lev", "*dig 1,0=Gold");
  assert_stored("b.lev", "*dig");

  lw_document_go_to(workspace->document, 0);
  save(workspace, NULL);
  lw_assert_file("b.lev", LEVEL);
  g_assert_false(g_file_test("b.design", G_FILE_TEST_EXISTS));
  lw_document_go_to(workspace->document, 3);
  assert_shown(workspace, "*dig 1,0=Gold");
}

static LwAnalysisRequest *request_from_adventure(LwVerdictCache *cache) {
  g_autoptr(LwDocument) adventure = lw_document_open("a.gam", NULL);
  g_autoptr(LwLevelFile) file = lw_project_copy_file(lw_test_project(), adventure);
  LwFiledLevel filed = lw_level_file_get(file, 0);
  LwAnalysisRequest *request =
      lw_analysis_request_new(filed.source, lw_filed_level(filed), filed.home);
  lw_analysis_request_search(request, filed.source, LW_DEPTH_VERDICT,
                             (LwSearchOptions){.cache = cache});
  return request;
}

LW_TEST(an_analysis_gets_the_design_saved_or_not) {
  LwVerdictCache *cache = lw_verdict_cache_new();
  lw_test_write("a.gam", "a.lev\n");
  lw_test_write("a.design", DESIGN("lev", "Saved"));
  g_autoptr(LwWorkspace) workspace = open_file("a.lev", LEVEL);
  g_autoptr(LwAnalysisRequest) saved = request_from_adventure(cache);
  g_assert_cmpstr(lw_design_get_note(saved->design, (LwPoint){1, 0}), ==, "Saved");

  lw_workspace_set_note(workspace, (LwPoint){1, 0}, NULL);
  g_autoptr(LwAnalysisRequest) emptied = request_from_adventure(cache);
  g_assert_true(lw_design_is_empty(emptied->design));
  g_assert_cmpstr(emptied->cache_key, ==, saved->cache_key);

  lw_workspace_set_cell_marked(workspace, (LwPoint){2, 0}, TRUE);
  g_autoptr(LwAnalysisRequest) marked = request_from_adventure(cache);
  g_assert_true(lw_design_marks_cell(marked->design, (LwPoint){2, 0}));
  g_assert_cmpstr(marked->cache_key, !=, saved->cache_key);
  lw_verdict_cache_unref(cache);
}

/* The selection is the first three cells of the top row. */
static LwWorkspace *open_pinned(void) {
  LwWorkspace *workspace = open_file("a.lev", LEVEL);
  lw_workspace_set_cell_marked(workspace, (LwPoint){2, 0}, TRUE);
  lw_workspace_set_note(workspace, (LwPoint){1, 0}, "Gold");
  select_area(workspace, (LwRect){0, 0, 2, 1});
  lw_workspace_set_selection_kept(workspace, TRUE);
  select_area(workspace, (LwRect){0, 0, 3, 1});
  return workspace;
}

LW_TEST(pins_go_along_with_the_selection) {
  g_autoptr(LwWorkspace) workspace = open_pinned();
  lw_workspace_set_note(workspace, (LwPoint){1, 3}, "Under");
  lw_selection_move_by(workspace, (LwPoint){0, 3});
  assert_shown(workspace, "*2,3 0,3,2x1 1,3=Under\nGold");
  lw_selection_move_by(workspace, (LwPoint){4, 2});
  assert_shown(workspace, "*6,5 4,5,2x1 1,3=Under 5,5=Gold");
  lw_selection_turn(workspace, LW_FLIP_X);
  assert_shown(workspace, "*4,5 5,5,2x1 1,3=Under 5,5=Gold");
  lw_selection_turn(workspace, LW_ROTATE);
  assert_shown(workspace, "*5,4 5,5,1x2 1,3=Under 5,5=Gold");
  g_assert_cmpint(lw_workspace_object_at(workspace, (LwPoint){5, 4})->symbol, ==, '=');

  lw_document_undo(workspace->document);
  assert_shown(workspace, "*2,0 0,0,2x1 1,0=Gold 1,3=Under");
  lw_shift_level(workspace, (LwPoint){-1, -1});
  assert_shown(workspace, "*1,21 0,21,1x1 39,21,1x1 0,2=Under 0,21=Gold");
}

LW_TEST(pins_stay_with_what_is_locked_or_only_copied) {
  g_autoptr(LwWorkspace) workspace = open_pinned();
  lw_selection_lift(workspace, TRUE);
  lw_selection_move_by(workspace, (LwPoint){0, 3});
  assert_shown(workspace, "*2,0 0,0,2x1 1,0=Gold");

  lw_workspace_set_locked_layers(workspace,
                                 1U << lw_objects_find(workspace->objects, 0, '=')->layer);
  select_area(workspace, (LwRect){1, 0, 2, 1});
  lw_selection_move_by(workspace, (LwPoint){0, 5});
  assert_shown(workspace, "*2,0 0,0,1x1 1,5,1x1 1,5=Gold");
}

LW_TEST(pins_are_cut_and_pasted_also_into_another_tab) {
  g_autoptr(LwWorkspace) workspace = open_pinned();
  lw_selection_move_by(workspace, (LwPoint){0, 3});
  g_autofree char *text = lw_selection_cut(workspace);
  assert_shown(workspace, "");

  g_autoptr(LwWorkspace) other = open_file("b.lev", LEVEL);
  lw_workspace_set_cursor(other, (LwPoint){10, 10});
  g_assert_true(lw_selection_paste_text(other, text));
  assert_shown(other, "*12,10 10,10,2x1 11,10=Gold");

  lw_document_undo(workspace->document);
  assert_shown(workspace, "*2,0 0,0,2x1 1,0=Gold");
  select_area(workspace, (LwRect){0, 0, 3, 1});
  g_autofree char *copied = lw_selection_copy_text(workspace);
  lw_workspace_set_cursor(workspace, (LwPoint){10, 10});
  g_assert_true(lw_selection_paste_text(workspace, copied));
  assert_shown(workspace, "*2,0 0,0,2x1 1,0=Gold");
}

LW_TEST(designs_follow_the_changes_to_a_pack) {
  g_autoptr(LwWorkspace) workspace = open_file("a.json", "{\"a\": " POOL ", \"b\": " POOL "}");
  note_level(workspace, 0, "A");
  note_level(workspace, 1, "B");
  save(workspace, NULL);

  lw_pack_rename_level(workspace, "c");
  lw_pack_move_level(workspace, 0);
  lw_pack_duplicate_level(workspace);
  lw_pack_add_level(workspace);
  lw_workspace_show_level(workspace, 3);
  lw_pack_rename_level(workspace, "b");
  g_autoptr(LwCommand) resize = lw_command_new("Resize");
  lw_command_resize(resize, lw_workspace_level(workspace), 5, 5, 8);
  lw_workspace_run(workspace, resize, NULL);
  save(workspace, NULL);
  assert_stored("a.json", "1,1=B | 1,1=B | | 3,2=A");

  lw_pack_remove_level(workspace);
  save(workspace, NULL);
  g_assert_null(strstr(lw_test_text(workspace), "\"b\""));
  g_autoptr(LwDesigns) stored = lw_designs_read("a.json");
  g_assert_cmpuint(stored->strays->len, ==, 2);
  lw_document_undo(workspace->document);
  assert_shown(workspace, "1,1=B | 1,1=B | | 3,2=A");
}

LW_TEST(designs_follow_caves_that_have_only_numbers) {
  g_autoptr(LwWorkspace) workspace = open_file("a.maps", EAST EAST WEST "END\n");
  note_level(workspace, 1, "East");
  note_level(workspace, 2, "West");
  note_level(workspace, 0, "Twin");
  lw_pack_remove_level(workspace);
  assert_shown(workspace, "1,1=East | 1,1=West");

  lw_document_replace_text(workspace->document, "Cut", WEST "END\n");
  assert_shown(workspace, "1,1=West");
  lw_document_replace_text(workspace->document, "Paste", WEST EAST "END\n");
  assert_shown(workspace, "1,1=West | 1,1=East");
  save(workspace, NULL);

  /* Another program knows nothing of the notes. */
  lw_test_write("a.maps", EAST WEST "END\n");
  lw_document_look_at_disk(workspace->document);
  g_assert_false(lw_document_is_modified(workspace->document));
  assert_stored("a.maps", "1,1=East | 1,1=West");
  lw_test_write("a.maps", EAST "END\n");
  lw_document_look_at_disk(workspace->document);
  lw_test_write("a.maps", EAST WEST "END\n");
  assert_stored("a.maps", "1,1=East | 1,1=West");
}

LW_TEST(a_design_file_that_changes_is_reloaded_unless_that_loses_something) {
  g_autoptr(LwWorkspace) workspace = open_file("a.lev", LEVEL);
  LwDocument *document = workspace->document;
  lw_test_write("a.design", DESIGN("lev", "First"));
  while (lw_design_is_empty(lw_workspace_design(workspace)))
    g_main_context_iteration(NULL, TRUE);
  g_assert_false(lw_document_is_modified(document));

  lw_test_click(workspace, 3, 0, 0);
  lw_test_write("a.design", DESIGN("lev", "Second"));
  save(workspace, NULL);
  assert_stored("a.lev", "1,0=Second");

  lw_workspace_set_note(workspace, (LwPoint){1, 0}, "Mine");
  lw_test_write("a.design", DESIGN("lev", "Third"));
  g_assert_false(lw_document_save(document, NULL, NULL));
  g_assert_true(lw_document_use_disk(document, NULL));
  assert_shown(workspace, "1,0=Third");
  lw_document_undo(document);
  save(workspace, NULL);
  assert_stored("a.lev", "1,0=Mine");
}

LW_TEST(a_damaged_design_file_is_told_of_and_never_replaced) {
  lw_test_write("a.design", "{");
  g_autoptr(LwWorkspace) workspace = open_file("a.lev", LEVEL);
  g_assert_true(lw_problems_have(workspace->problems, "unreadable-design"));
  g_assert_false(lw_workspace_set_note(workspace, (LwPoint){0, 0}, "Lost"));
  lw_assert_contains(workspace->notice, "a.design:1:");
  lw_test_click(workspace, 3, 0, 0);
  save(workspace, NULL);
  lw_assert_file("a.design", "{");

  lw_test_write("a.design", DESIGN("lev", "Mended"));
  lw_document_look_at_disk(workspace->document);
  lw_document_go_to(workspace->document, 0);
  g_assert_false(lw_problems_have(workspace->problems, "unreadable-design"));

  /* If it is damaged under unsaved notes, neither file is written. */
  lw_workspace_set_note(workspace, (LwPoint){0, 0}, "Unsaved");
  g_autoptr(GString) saved = lw_test_read("a.lev");
  lw_test_write("a.design", "{");
  g_assert_false(lw_document_save(workspace->document, NULL, NULL));
  lw_assert_file("a.lev", saved->str);
  save(workspace, "b.lev");
  assert_stored("b.lev", "0,0=Unsaved");
  g_assert_false(lw_problems_have(workspace->problems, "unreadable-design"));
}

static LwWorkspace *recover(void) {
  g_autoptr(GString) complaints = g_string_new(NULL);
  g_autoptr(GPtrArray) documents = lw_drafts_recover(complaints);
  g_assert_cmpuint(documents->len, ==, 1);
  lw_drafts_forget(documents->pdata[0]);
  lw_drafts_flush();
  return lw_test_show(documents->pdata[0]);
}

/* Waits for the draft of @document, and gives it to an editor that has ended. */
static void abandon(LwDocument *document) {
  lw_drafts_watch(document);
  for (gboolean is_left = FALSE; !is_left;) {
    g_main_context_iteration(NULL, TRUE);
    lw_drafts_flush();
    g_autoptr(GPtrArray) drafts = lw_test_list("levelwright/recovery", ".draft");
    is_left = drafts->len > 0 && g_rename(drafts->pdata[0], "levelwright/recovery/x.1.draft") == 0;
  }
  lw_drafts_forget(document);
}

static void check_drafts(void) {
  g_mkdir_with_parents("levelwright/recovery", 0700);
  lw_test_write("a.design", DESIGN("lev", "Saved"));
  g_autoptr(LwWorkspace) workspace = open_file("a.lev", LEVEL);
  lw_workspace_set_note(workspace, (LwPoint){1, 0}, "Two\nlines");
  abandon(workspace->document);
  g_autoptr(LwWorkspace) recovered = recover();
  assert_shown(recovered, "1,0=Two\nlines");
  lw_document_undo(recovered->document);
  g_assert_false(lw_document_is_modified(recovered->document));

  g_autofree char *uri = g_filename_to_uri(lw_document_get_path(workspace->document), NULL, NULL);
  g_autofree char *old = g_strdup_printf(
      "levelwright-recovery 1\n{\"format\": \"pyrunner\", \"file\": \"%s\", \"file-md5\": \"%s\"}\n"
      "map @$$\n",
      uri, lw_document_get_disk_sum(workspace->document));
  lw_test_write("levelwright/recovery/x.1.draft", old);
  g_autoptr(LwWorkspace) older = recover();
  save(older, NULL);
  lw_assert_file("a.lev", "map @$$\n");
  assert_stored("a.lev", "1,0=Saved");
}

static void assert_shelf(LwWorkspace *workspace, const char *expected) {
  g_autoptr(GPtrArray) stamps = lw_stamps_list(workspace);
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < stamps->len; i++) {
    const LwStamp *stamp = stamps->pdata[i];
    g_string_append_printf(text, "%d:%s:%s", stamp->number, stamp->name, stamp->text);
  }
  g_assert_cmpstr(text->str, ==, expected);
}

static void check_stamps(void) {
  /* The slots are as the first release wrote them. */
  lw_test_write("levelwright/stamps.ini", "[levelwright]\nversion=1\n\n[pyrunner]\n9=\\s$\\n==\\n\n"
                                          "1=%\\n\n1-later=kept\n\n[anemone]\n2=##\\n\n");
  g_autoptr(LwWorkspace) workspace = open_file("s.lev", LEVEL);
  assert_shelf(workspace, "1:Stamp 1:%\n9:Stamp 9: $\n==\n");
  lw_stamp_recall(workspace, 9);
  lw_test_click(workspace, 0, 2, 0);
  lw_assert_map(workspace, "@$=.\n%%%%\n.$..\n==..\n");

  select_area(workspace, (LwRect){1, 0, 2, 1});
  g_assert_true(lw_stamp_add(workspace, "[Gold] & more", 0));
  g_assert_true(lw_stamp_rename(workspace, 1, "Floor", 9));
  assert_shelf(workspace, "9:Floor:%\n10:[Gold] & more:$=\n11:Stamp 11: $\n==\n");
  g_assert_true(lw_stamp_store(workspace, 9));
  g_assert_true(lw_stamp_delete(workspace, 11));
  assert_shelf(workspace, "9:Stamp 9:$=\n10:[Gold] & more:$=\n12:Floor:%\n");

  g_autoptr(GString) stored = lw_test_read("levelwright/stamps.ini");
  lw_assert_contains(stored->str, "12-later=kept");
  lw_assert_contains(stored->str, "[anemone]\n2=##\\n");
}

/* It is one case, since a program can choose its folders only once. */
LW_TEST(drafts_hold_the_notes_and_old_drafts_and_stamps_carry_over) {
  lw_test_use_private_folders();
  check_drafts();
  check_stamps();
}
