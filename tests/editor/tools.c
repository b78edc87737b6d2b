/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shapes, selections, turning, the clipboard's text and stamps. */
#include "support/editing.h"

#include "editor/workspace/selection.h"
#include "editor/workspace/stamps.h"
#include "engine/games/pyrunner/pyrunner.h"
#include "formats/anemone/anemone.h"

static LwWorkspace *open_map(const char *drawing) {
  return lw_test_workspace(lw_test_lev("", drawing));
}

static void use(LwWorkspace *workspace, LwTool tool, LwRect corners, LwStrokeFlags flags) {
  lw_workspace_set_tool(workspace, tool);
  lw_test_drag(workspace, (LwPoint){corners.x, corners.y},
               (LwPoint){corners.x + corners.width - 1, corners.y + corners.height - 1}, flags);
}

static void assert_copies(LwWorkspace *workspace, const char *expected) {
  g_autoptr(LwPiece) piece = lw_selection_copy(workspace);
  g_autofree char *text = lw_piece_to_text(piece, lw_workspace_level(workspace));
  g_assert_cmpstr(text, ==, expected);
}

static LwPiece *parse(LwWorkspace *workspace, const char *text, GError **error) {
  return lw_piece_from_text(text, workspace->kind, lw_workspace_level(workspace),
                            workspace->objects, 0, error);
}

static void paste(LwWorkspace *workspace, const char *text) {
  g_autoptr(LwPiece) piece = parse(workspace, text, NULL);
  lw_selection_paste(workspace, piece);
}

static guint count_steps(LwWorkspace *workspace) {
  lw_document_end_gesture(workspace->document);
  return lw_document_get_history(workspace->document)->done;
}

LW_TEST(a_shape_is_previewed_in_place_and_is_one_step) {
  g_autoptr(LwWorkspace) workspace = open_map("......$\n");
  lw_workspace_set_tool(workspace, LW_TOOL_RECTANGLE);
  LwStroke stroke = {.workspace = workspace};
  lw_stroke_begin(&stroke, (LwPoint){0, 0}, 0);
  lw_stroke_move(&stroke, (LwPoint){6, 1});
  lw_assert_map(workspace, "#######\n#######\n");
  lw_stroke_move(&stroke, (LwPoint){3, 2});
  lw_stroke_end(&stroke);
  lw_assert_map(workspace, "####..$\n#..#...\n####...\n");
  g_assert_cmpuint(count_steps(workspace), ==, 1);
}

LW_TEST(ellipses_and_lines) {
  g_autoptr(LwWorkspace) workspace = open_map("");
  use(workspace, LW_TOOL_ELLIPSE, (LwRect){0, 0, 5, 5}, 0);
  lw_workspace_set_options(workspace, (LwToolOptions){.filled = TRUE});
  use(workspace, LW_TOOL_ELLIPSE, (LwRect){6, 0, 7, 5}, 0);
  use(workspace, LW_TOOL_LINE, (LwRect){6, 0, 5, 5}, LW_STROKE_ERASES);
  lw_assert_map(workspace, ".###....###..\n"
                           "#...#.#.#####\n"
                           "#...#.##.####\n"
                           "#...#.###.###\n"
                           ".###....##...\n");
}

LW_TEST(fill_stops_at_corners_and_replace_does_not) {
  g_autoptr(LwWorkspace) workspace = open_map("==.=\n=.=.\n");
  use(workspace, LW_TOOL_FILL, (LwRect){0, 0, 1, 1}, 0);
  lw_assert_map(workspace, "##.=\n#.=.\n");
  use(workspace, LW_TOOL_REPLACE, (LwRect){3, 0, 1, 1}, 0);
  lw_assert_map(workspace, "##.#\n#.#.\n");
}

LW_TEST(scatter_takes_some_of_the_empty_cells_in_its_box) {
  g_autoptr(LwWorkspace) workspace = open_map("========================================\n");
  use(workspace, LW_TOOL_SCATTER, (LwRect){0, 0, 40, 21}, 0);
  int painted = 0;
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    gboolean brick = lw_py_thing_at(lw_workspace_level(workspace), cell).kind == LW_LEV_BRICK;
    g_assert_true(!brick || (cell >= 40 && cell < 840));
    painted += brick;
  }
  g_assert_cmpint(ABS(painted - 200), <, 100);
}

LW_TEST(mirror_painting_turns_gates_and_leaves_one_start) {
  g_autoptr(LwWorkspace) workspace = open_map("");
  lw_workspace_set_options(workspace, (LwToolOptions){.mirror_x = TRUE, .mirror_y = TRUE});
  for (const char *symbol = "[@"; *symbol; symbol++)
    lw_type_symbol(workspace, *symbol);
  lw_assert_map(workspace, "[@.....................................]\n");
  g_assert_cmpint(lw_grid_get(&lw_workspace_level(workspace)->grids[0], 39, 21), ==, ']');
}

LW_TEST(selections_add_and_subtract) {
  g_autoptr(LwWorkspace) workspace = open_map("==.$\n=.$=\n");
  use(workspace, LW_TOOL_WAND, (LwRect){0, 0, 1, 1}, 0);
  assert_copies(workspace, "==\n= \n");
  use(workspace, LW_TOOL_SAME, (LwRect){3, 0, 1, 1}, LW_STROKE_SHIFT);
  use(workspace, LW_TOOL_SELECT, (LwRect){0, 0, 1, 2}, LW_STROKE_SHIFT | LW_STROKE_CONTROL);
  assert_copies(workspace, "= $\n $ \n");
  use(workspace, LW_TOOL_SELECT, (LwRect){9, 9, 1, 1}, 0);
  g_assert_null(workspace->selection);
  g_assert_false(lw_document_is_modified(workspace->document));
}

LW_TEST(a_nudged_selection_harms_nothing_that_it_passes_over) {
  g_autoptr(LwWorkspace) workspace = open_map("@=$...\n");
  use(workspace, LW_TOOL_SELECT, (LwRect){0, 0, 2, 1}, 0);
  for (int i = 0; i < 3; i++)
    lw_selection_move_by(workspace, (LwPoint){1, 0});
  lw_assert_map(workspace, "..$@=.\n");
  g_assert_cmpuint(count_steps(workspace), ==, 1);
}

LW_TEST(dragging_moves_or_copies_only_unlocked_layers) {
  g_autoptr(LwWorkspace) workspace = open_map("=^\n");
  lw_workspace_set_locked_layers(workspace, 1U << LW_PY_LAYER_HAZARDS);
  use(workspace, LW_TOOL_SELECT, (LwRect){0, 0, 2, 1}, 0);
  lw_test_drag(workspace, (LwPoint){0, 0}, (LwPoint){2, 1}, 0);
  lw_test_drag(workspace, (LwPoint){2, 1}, (LwPoint){0, 1}, LW_STROKE_CONTROL);
  lw_assert_map(workspace, ".^..\n=.=.\n");
  g_assert_cmpuint(count_steps(workspace), ==, 2);
}

LW_TEST(no_move_loses_an_object_under_a_locked_cell_or_over_an_edge) {
  g_autoptr(LwWorkspace) workspace = open_map("@$\n%%\n");
  lw_workspace_set_locked_layers(workspace, 1U << LW_PY_LAYER_TERRAIN);
  lw_shift_level(workspace, (LwPoint){0, 1});
  lw_assert_map(workspace, "@$\n%%\n");
  lw_assert_contains(workspace->notice, "Terrain layer is locked");
  use(workspace, LW_TOOL_SELECT, (LwRect){0, 0, 2, 1}, 0);
  lw_selection_move_by(workspace, (LwPoint){-1, 0});
  lw_selection_move_by(workspace, (LwPoint){0, 1});
  lw_assert_map(workspace, "@$\n%%\n");
  lw_selection_move_by(workspace, (LwPoint){0, 1});
  lw_assert_map(workspace, "..\n%%\n@$\n");
}

LW_TEST(each_drag_is_a_step_and_a_copy_leaves_the_start) {
  g_autoptr(LwWorkspace) workspace = open_map("@$\n");
  use(workspace, LW_TOOL_SELECT, (LwRect){0, 0, 2, 1}, 0);
  lw_test_drag(workspace, (LwPoint){1, 0}, (LwPoint){2, 0}, 0);
  lw_test_drag(workspace, (LwPoint){1, 0}, (LwPoint){2, 0}, 0);
  lw_test_drag(workspace, (LwPoint){2, 0}, (LwPoint){2, 1}, LW_STROKE_CONTROL);
  lw_assert_map(workspace, "..@$\n...$\n");
  g_assert_cmpuint(count_steps(workspace), ==, 3);
}

LW_TEST(deleting_what_floats_uncovers_the_level) {
  g_autoptr(LwWorkspace) workspace = open_map("%%%\n");
  paste(workspace, "$$");
  lw_selection_erase(workspace);
  lw_assert_map(workspace, "%%%\n");
}

LW_TEST(a_cancelled_drag_leaves_no_step) {
  g_autoptr(LwWorkspace) workspace = open_map("=$\n");
  use(workspace, LW_TOOL_SELECT, (LwRect){0, 0, 1, 1}, 0);
  LwStroke stroke = {.workspace = workspace};
  lw_stroke_begin(&stroke, (LwPoint){0, 0}, 0);
  lw_stroke_move(&stroke, (LwPoint){1, 0});
  lw_stroke_cancel(&stroke);
  lw_assert_map(workspace, "=$\n");
  g_assert_cmpuint(count_steps(workspace), ==, 0);
}

LW_TEST(flips_and_turns_go_by_meaning) {
  g_autoptr(LwWorkspace) workspace = open_map("<@)\n");
  use(workspace, LW_TOOL_SELECT, (LwRect){0, 0, 3, 1}, 0);
  lw_selection_turn(workspace, LW_FLIP_X);
  lw_assert_map(workspace, "(@>\n");
  lw_selection_turn(workspace, LW_ROTATE);
  lw_assert_map(workspace, ".(.\n.@.\n.>.\n");
}

LW_TEST(a_selection_turns_into_other_variants) {
  g_autoptr(LwWorkspace) workspace = open_map("=<@$\n");
  lw_select_all(workspace);
  lw_selection_set_variant(workspace, LW_LEV_FALSE);
  lw_assert_map(workspace, "\"<@~\n");
  lw_selection_set_variant(workspace, LW_LEV_AFTER_2);
  lw_assert_map(workspace, "l(@t\n");
  lw_assert_contains(workspace->notice, "Player start");
}

LW_TEST(shifting_wraps_round) {
  g_autoptr(LwWorkspace) workspace = open_map("@=\n");
  lw_shift_level(workspace, (LwPoint){-1, 0});
  lw_shift_level(workspace, (LwPoint){0, 1});
  lw_assert_map(
      workspace,
      "........................................\n=......................................@\n");
}

LW_TEST(text_from_a_forum_or_from_a_file_pastes) {
  g_autoptr(LwWorkspace) workspace = open_map("%%%%\n%%%%\n@\n");
  paste(workspace, "```\r\n    =.$\r\n     @\r\n```\r\n");
  lw_assert_map(workspace, "=.$%\n%@%%\n....\n");
  paste(workspace, "meta Mine\nmap  --\nMAP ##\n; the end");
  lw_assert_map(workspace, "--$%\n##%%\n");
  g_autoptr(GError) error = NULL;
  g_assert_null(parse(workspace, "##\n#Q", &error));
  lw_assert_refused(error, "“Q”, in row 2");
}

LW_TEST(a_json_piece_brings_its_legend_and_clashes_are_resolved) {
  g_autoptr(LwWorkspace) from =
      lw_test_workspace(lw_test_source("{\"layers\": {\"layout\": [\"#.\", \"..\"], \"currents\": "
                                       "[\"a.\"], \"hazards\": [\".s\"], \"entities\": [\"F\"]},"
                                       "\"currentsLegend\": {\"a\": {\"dx\": 3, \"dy\": 1}}, "
                                       "\"hazardLegend\": {\"s\": {\"type\": \"spike\"}},"
                                       "\"entityLegend\": {\"F\": {\"type\": \"pathFollower\"}}}"));
  lw_select_all(from);
  lw_selection_turn(from, LW_ROTATE);
  g_autoptr(LwPiece) piece = lw_selection_copy(from);
  g_autofree char *text = lw_piece_to_text(piece, lw_workspace_level(from));

  g_autoptr(LwWorkspace) to = lw_test_workspace(
      lw_test_source("{\"layers\": {\"layout\": [\"...\", \"...\"], \"currents\": [\"..b\"], "
                     "\"hazards\": [], \"entities\": [\"..F\"]},"
                     "\"currentsLegend\": {\"b\": {\"dx\": 9, \"dy\": 9}}, \"hazardLegend\": "
                     "{\"R\": {\"type\": \"spike\", \"direction\": \"right\"}},"
                     "\"entityLegend\": {\"F\": {\"type\": \"pathFollower\"}}}"));
  paste(to, text);
  lw_assert_grid(to, LW_SEA_LAYOUT, ".#.\n");
  lw_assert_grid(to, LW_SEA_CURRENTS, ".ab\n");
  lw_assert_grid(to, LW_SEA_HAZARDS, "...\n.R.\n");
  lw_assert_grid(to, LW_SEA_ENTITIES, ".aF\n");
  g_assert_cmpfloat(lw_value_find(to->properties, "currentsLegend.a.dx")->number, ==, -1);
  g_assert_cmpfloat(lw_value_find(to->properties, "currentsLegend.a.dy")->number, ==, 3);
  g_assert_cmpfloat(lw_value_find(to->properties, "currentsLegend.b.dx")->number, ==, 9);
}

LW_TEST(a_piece_of_a_layout_brings_its_floor_and_its_chains) {
  g_autoptr(LwWorkspace) from = lw_test_workspace(lw_test_source(
      "section description\nwidth = 3\nheight = 1\nchest-0.ident = gold\nchest-0.chance = 50\n"
      "end section\nsection legend\nc = chest\nend section\nsection map\n#.c\nend section\n"));
  const char *text = "[map]\n#.c\nc = {\"chest\":[[\"gold\",50]]}\n";
  lw_select_all(from);
  assert_copies(from, text);

  g_autoptr(LwWorkspace) to = lw_test_workspace(
      lw_test_source("section description\nwidth = 4\nheight = 1\nend section\n"
                     "section legend\nend section\nsection map\n####\nend section\n"));
  paste(to, text);
  lw_assert_grid(to, 0, "#.c#\n");
  g_assert_cmpstr(lw_objects_find(to->objects, 0, 'c')->name, ==, "chest");
}

LW_TEST(a_stamp_is_kept_on_disk_and_tiles_as_it_is_dragged) {
  lw_test_use_private_folders();
  g_autoptr(LwWorkspace) first = open_map("=.$\n");
  use(first, LW_TOOL_SELECT, (LwRect){0, 0, 3, 1}, 0);
  g_assert_true(lw_stamp_store(first, 4));

  g_autoptr(LwWorkspace) second = open_map("%%%%%%%\n");
  lw_stamp_recall(second, 5);
  lw_assert_contains(second->notice, "Stamp 5 is empty");
  lw_stamp_recall(second, 4);
  lw_test_drag(second, (LwPoint){0, 0}, (LwPoint){4, 0}, 0);
  lw_assert_map(second, "=%$=%$%\n");
}
