/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Painting and pack commands on JSON levels, where the designer thinks in objects. */
#include "support/editing.h"

#include "editor/workspace/pack.h"
#include "engine/games/anemone/anemone.h"
#include "formats/anemone/legend-edit.h"

static LwWorkspace *open_new_level(void) {
  return lw_test_workspace(lw_source_create(&lw_anemone_format));
}

static void hold(LwWorkspace *workspace, LwSeaEntry entry) {
  g_autoptr(LwObject) object = lw_sea_object_new(lw_sea_grid_for(entry.kind), &entry);
  lw_workspace_set_brush(workspace, object);
}

static double number_at(LwWorkspace *workspace, const char *path) {
  return lw_value_number(lw_value_find(workspace->properties, path), -999);
}

static guint count_entries(LwWorkspace *workspace, LwSeaGrid grid) {
  return lw_value_count(lw_sea_legend(lw_workspace_level(workspace), grid));
}

LW_TEST(a_current_finds_or_allocates_its_character) {
  g_autoptr(LwWorkspace) workspace = open_new_level();
  g_autofree char *before = g_strdup(lw_test_text(workspace));
  LwSeaEntry current = {.kind = LW_SEA_CURRENT};
  lw_sea_entry_aim(&current, -150 * G_PI / 180, 8);
  hold(workspace, current);
  g_assert_cmpstr(workspace->brush->name, ==, "Current, 30° up-left, strength 8");
  lw_test_click(workspace, 0, 0, 0);
  hold(workspace, current);
  lw_test_click(workspace, 2, 0, 0);
  lw_assert_grid(workspace, LW_SEA_CURRENTS, "a.a\n");
  g_assert_cmpfloat(number_at(workspace, "currentsLegend.a.dx"), ==, -6.93);
  g_assert_cmpfloat(number_at(workspace, "currentsLegend.a.dy"), ==, -4);
  lw_document_undo(workspace->document);
  lw_document_undo(workspace->document);
  g_assert_cmpstr(lw_test_text(workspace), ==, before);
}

LW_TEST(a_current_follows_the_drag_and_leaves_no_spare_entry) {
  g_autoptr(LwWorkspace) workspace = open_new_level();
  hold(workspace, (LwSeaEntry){LW_SEA_CURRENT, .dy = -4});
  LwStroke stroke = {.workspace = workspace};
  lw_stroke_begin(&stroke, (LwPoint){0, 0}, 0);
  lw_stroke_move(&stroke, (LwPoint){2, 0});
  lw_stroke_move(&stroke, (LwPoint){2, 2});
  lw_stroke_end(&stroke);
  lw_assert_grid(workspace, LW_SEA_CURRENTS, "aab\n..c\n..c\n");
  g_assert_cmpuint(count_entries(workspace, LW_SEA_CURRENTS), ==, 3);
  g_assert_cmpfloat(number_at(workspace, "currentsLegend.a.dx"), ==, 4);
  g_assert_cmpfloat(number_at(workspace, "currentsLegend.b.dy"), ==, 2.83);
  g_assert_cmpfloat(number_at(workspace, "currentsLegend.c.dy"), ==, 4);
  g_assert_cmpuint(lw_document_get_history(workspace->document)->done, ==, 1);
}

LW_TEST(a_new_fish_gets_its_own_character_and_then_more_waypoints) {
  g_autoptr(LwWorkspace) workspace = open_new_level();
  hold(workspace, (LwSeaEntry){LW_SEA_FISH, .harmful = TRUE});
  lw_test_drag(workspace, (LwPoint){0, 0}, (LwPoint){1, 0}, 0);
  lw_test_click(workspace, 3, 0, 0);
  hold(workspace, (LwSeaEntry){LW_SEA_FISH, .harmful = TRUE});
  lw_test_click(workspace, 4, 0, 0);
  lw_assert_grid(workspace, LW_SEA_ENTITIES, "aa.ab\n");
}

LW_TEST(the_eraser_keeps_to_the_layer_it_touched_down_on) {
  g_autoptr(LwWorkspace) workspace = open_new_level();
  lw_test_drag(workspace, (LwPoint){0, 0}, (LwPoint){2, 0}, 0);
  hold(workspace, (LwSeaEntry){.kind = LW_SEA_SPIKE});
  lw_test_click(workspace, 0, 0, 0);
  lw_test_drag(workspace, (LwPoint){0, 0}, (LwPoint){1, 0}, LW_STROKE_ERASES);
  lw_assert_grid(workspace, LW_SEA_HAZARDS, "...\n");
  lw_assert_map(workspace, "###\n");
  lw_test_click(workspace, 1, 0, LW_STROKE_ERASES);
  lw_assert_map(workspace, "#.#\n");
}

LW_TEST(a_solo_layer_protects_the_others) {
  g_autoptr(LwWorkspace) workspace = open_new_level();
  lw_workspace_set_view(workspace, (LwView){.solo_layers = 1U << LW_SEA_HAZARDS});
  lw_test_click(workspace, 0, 0, 0);
  lw_assert_contains(workspace->notice, "Terrain layer is hidden");
  g_assert_false(lw_document_is_modified(workspace->document));
}

LW_TEST(the_usual_parameters_of_a_current_are_kept_out_of_sight) {
  g_autoptr(LwWorkspace) workspace = open_new_level();
  hold(workspace, (LwSeaEntry){LW_SEA_CURRENT, .dx = 5});
  lw_test_click(workspace, 0, 0, 0);
  LwSeaEntry entry =
      lw_sea_entry_read(LW_SEA_CURRENTS, lw_value_find(workspace->properties, "currentsLegend.a"));
  g_autofree char *extras = lw_sea_entry_extras(&entry);
  g_assert_cmpstr(extras, ==, "{}");

  g_autoptr(LwCommand) command = lw_command_new("edit");
  g_assert_true(lw_sea_change_extras(command, LW_SEA_CURRENTS, &entry, "{\"sway\": 1}", NULL));
  g_assert_true(lw_workspace_run(workspace, command, NULL));
  lw_assert_contains(lw_test_text(workspace), "\"style\": \"current\"");
}

LW_TEST(the_brush_goes_with_its_entry_through_edits) {
  g_autoptr(LwWorkspace) workspace = open_new_level();
  hold(workspace, (LwSeaEntry){LW_SEA_GRASS, .count = 1});
  lw_test_click(workspace, 0, 0, 0);
  LwSeaEntry old =
      lw_sea_entry_read(LW_SEA_ENTITIES, lw_value_find(workspace->properties, "entityLegend.a"));
  LwSeaEntry edited = old;
  edited.direction = LW_SEA_LEFT;
  g_autoptr(LwCommand) command = lw_command_new("edit");
  lw_sea_change_entry(command, LW_SEA_ENTITIES, &old, &edited);
  g_assert_true(lw_sea_change_extras(command, LW_SEA_ENTITIES, &old, "{\"sway\": 1.50}", NULL));
  g_assert_true(lw_workspace_run(workspace, command, NULL));
  g_assert_cmpstr(workspace->brush->name, ==, "Grass, left × 1");
  lw_assert_contains(lw_test_text(workspace), "\"count\": 1,\n      \"sway\": 1.50\n");

  lw_test_click(workspace, 0, 0, LW_STROKE_ERASES);
  g_autoptr(LwCommand) tidy = lw_command_new("tidy");
  lw_sea_remove_unused(tidy, lw_workspace_level(workspace));
  lw_workspace_run(workspace, tidy, NULL);
  g_assert_cmpuint(count_entries(workspace, LW_SEA_ENTITIES), ==, 0);
}

static void assert_ids(LwWorkspace *workspace, const char *expected) {
  const LwSource *source = lw_document_get_source(workspace->document);
  g_autoptr(GString) ids = g_string_new(NULL);
  for (guint i = 0; i < source->levels->len; i++)
    g_string_append_printf(ids, i == workspace->level_index ? "[%s]" : " %s ",
                           lw_source_level(source, i)->id);
  g_assert_cmpstr(ids->str, ==, expected);
}

LW_TEST(each_change_to_a_pack_is_one_undo_step) {
  const char *text = "{\"a\": {\"layers\": {\"layout\": [\"S\"]}}, \"b\": {\"layers\": {}}}";
  g_autoptr(LwWorkspace) workspace = lw_test_workspace(lw_test_source(text));
  lw_pack_duplicate_level(workspace);
  lw_pack_add_level(workspace);
  assert_ids(workspace, " a  a-2 [level] b ");
  lw_pack_rename_level(workspace, "b");
  lw_assert_contains(workspace->notice, "already");
  lw_pack_rename_level(workspace, "c");
  lw_pack_move_level(workspace, 0);
  assert_ids(workspace, "[c] a  a-2  b ");
  lw_workspace_show_level(workspace, 3);
  lw_pack_remove_level(workspace);
  assert_ids(workspace, " c  a [a-2]");
  for (int i = 0; i < 5; i++)
    lw_document_undo(workspace->document);
  g_assert_cmpstr(lw_test_text(workspace), ==, text);
}
