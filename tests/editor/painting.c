/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/editing.h"

#include "engine/games/pyrunner/pyrunner.h"

static LwWorkspace *open_map(const char *drawing) {
  return lw_test_workspace(lw_test_lev("exitattop true\n", drawing));
}

LW_TEST(a_drag_joins_the_dots_and_is_one_undo_step) {
  g_autoptr(LwWorkspace) workspace = open_map("@$\n");
  g_autofree char *before = g_strdup(lw_test_text(workspace));
  LwStroke stroke = {.workspace = workspace};
  lw_stroke_begin(&stroke, (LwPoint){0, 1}, 0);
  lw_stroke_move(&stroke, (LwPoint){3, 1});
  lw_stroke_move(&stroke, (LwPoint){5, 3});
  lw_stroke_end(&stroke);
  lw_assert_map(workspace, "@$....\n####..\n....#.\n.....#\n");
  lw_document_undo(workspace->document);
  g_assert_cmpstr(lw_test_text(workspace), ==, before);
  g_assert_false(lw_document_is_modified(workspace->document));
}

LW_TEST(a_drag_may_leave_the_level) {
  g_autoptr(LwWorkspace) workspace = open_map("....\n");
  lw_test_drag(workspace, (LwPoint){-5, 0}, (LwPoint){1, 0}, 0);
  lw_assert_map(workspace, "##..\n");
  g_assert_null(workspace->notice);
}

LW_TEST(shift_draws_a_line_from_the_last_cell) {
  g_autoptr(LwWorkspace) workspace = open_map("....\n");
  LwStroke stroke = {.workspace = workspace};
  lw_stroke_begin(&stroke, (LwPoint){1, 0}, 0);
  lw_stroke_begin(&stroke, (LwPoint){4, 0}, LW_STROKE_SHIFT);
  lw_stroke_end(&stroke);
  lw_assert_map(workspace, ".####.\n");
}

LW_TEST(a_second_start_moves_the_first_and_harms_nothing_on_the_way) {
  g_autoptr(LwWorkspace) workspace = open_map("@.$$.\n");
  lw_test_brush(workspace, '@');
  LwStroke stroke = {.workspace = workspace};
  lw_stroke_begin(&stroke, (LwPoint){1, 0}, 0);
  lw_stroke_move(&stroke, (LwPoint){2, 0});
  lw_stroke_move(&stroke, (LwPoint){4, 0});
  lw_stroke_end(&stroke);
  lw_assert_map(workspace, "..$$@\n");
  lw_document_undo(workspace->document);
  lw_assert_map(workspace, "@.$$.\n");
}

LW_TEST(locked_and_hidden_cells_stay_and_the_notice_says_why) {
  g_autoptr(LwWorkspace) workspace = open_map("$^L=.\n");
  lw_workspace_set_locked_layers(workspace, 1U << LW_PY_LAYER_ENTITIES);
  lw_workspace_set_view(workspace, (LwView){.hidden_layers = 1U << LW_PY_LAYER_HAZARDS,
                                            .hidden_variants = 1U << LW_LEV_AFTER_1});
  lw_test_drag(workspace, (LwPoint){0, 0}, (LwPoint){4, 0}, 0);
  lw_assert_map(workspace, "$^L##\n");
  lw_test_click(workspace, 0, 0, LW_STROKE_ERASES);
  lw_assert_contains(workspace->notice, "Entities layer is locked");
  lw_test_click(workspace, 1, 0, LW_STROKE_ERASES);
  lw_assert_contains(workspace->notice, "Hazards layer is hidden");
  lw_test_click(workspace, 2, 0, LW_STROKE_ERASES);
  lw_assert_contains(workspace->notice, "“After 1” objects are hidden");
  lw_test_brush(workspace, '!');
  lw_test_click(workspace, 4, 0, 0);
  lw_assert_map(workspace, "$^L##\n");
}

LW_TEST(picking_takes_the_object_and_its_layer) {
  g_autoptr(LwWorkspace) workspace = open_map("s\n");
  lw_workspace_set_tool(workspace, LW_TOOL_PICK);
  lw_test_click(workspace, 0, 0, 0);
  g_assert_cmpstr(workspace->brush->name, ==, "Spikes after stage 2");
  g_assert_cmpint(workspace->layer, ==, LW_PY_LAYER_HAZARDS);
  g_assert_cmpint(workspace->tool, ==, LW_TOOL_BRUSH);
  g_assert_false(lw_document_is_modified(workspace->document));
}

LW_TEST(each_typed_symbol_is_a_step_of_its_own) {
  g_autoptr(LwWorkspace) workspace = open_map("%%%%%\n");
  for (const char *symbol = "=Q. b"; *symbol; symbol++)
    lw_type_symbol(workspace, *symbol);
  lw_assert_map(workspace, "=..b%\n");
  lw_document_undo(workspace->document);
  lw_assert_map(workspace, "=..%%\n");
}

LW_TEST(problems_follow_strokes_and_undo) {
  g_autoptr(LwWorkspace) workspace = open_map("@$\n%%\n");
  lw_test_click(workspace, 0, 0, LW_STROKE_ERASES);
  g_assert_cmpstr(((LwProblem *)workspace->problems->pdata[0])->rule, ==, "player-start");
  lw_document_undo(workspace->document);
  for (guint i = 0; i < workspace->problems->len; i++)
    g_assert_cmpstr(((LwProblem *)workspace->problems->pdata[i])->rule, !=, "player-start");
}

LW_TEST(a_cancelled_stroke_leaves_even_the_redo_steps) {
  g_autoptr(LwWorkspace) workspace = open_map("...\n");
  lw_test_click(workspace, 0, 0, 0);
  lw_document_undo(workspace->document);
  LwStroke stroke = {.workspace = workspace};
  lw_stroke_begin(&stroke, (LwPoint){2, 0}, 0);
  lw_stroke_cancel(&stroke);
  g_assert_false(lw_document_is_modified(workspace->document));
  lw_document_redo(workspace->document);
  lw_assert_map(workspace, "#..\n");
}

LW_TEST(the_saved_state_cannot_be_reached_by_another_branch) {
  g_autoptr(LwWorkspace) workspace = open_map("...\n");
  lw_test_click(workspace, 0, 0, 0);
  g_assert_true(lw_document_save(workspace->document, "saved.lev", NULL));
  g_assert_false(lw_document_is_modified(workspace->document));
  lw_document_undo(workspace->document);
  lw_test_click(workspace, 1, 0, 0);
  g_assert_true(lw_document_is_modified(workspace->document));
}
