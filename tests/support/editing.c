/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/editing.h"

LwProject *lw_test_project(void) {
  static LwProject *project;
  if (!project) {
    project = lw_project_new();
    g_object_add_weak_pointer(G_OBJECT(project), (gpointer *)&project);
    g_test_queue_unref(project);
  }
  return project;
}

LwWorkspace *lw_test_show(LwDocument *document) {
  lw_project_add(lw_test_project(), document);
  return lw_workspace_new(lw_test_project(), document);
}

LwWorkspace *lw_test_workspace(LwSource *source) {
  g_autoptr(LwDocument) document = lw_document_new(source, "test");
  return lw_test_show(document);
}

void lw_test_use_private_folders(void) {
  g_autofree char *here = g_get_current_dir();
  g_setenv("XDG_STATE_HOME", here, TRUE);
  g_setenv("XDG_DATA_HOME", here, TRUE);
  g_assert_cmpstr(g_get_user_state_dir(), ==, here);
  g_assert_cmpstr(g_get_user_data_dir(), ==, here);
}

const char *lw_test_text(LwWorkspace *workspace) {
  return lw_document_get_source(workspace->document)->text->str;
}

void lw_test_brush(LwWorkspace *workspace, LwSymbol symbol) {
  lw_workspace_set_brush(workspace, lw_objects_find(workspace->objects, 0, symbol));
}

void lw_test_drag(LwWorkspace *workspace, LwPoint from, LwPoint to, LwStrokeFlags flags) {
  LwStroke stroke = {.workspace = workspace};
  lw_stroke_begin(&stroke, from, flags);
  lw_stroke_move(&stroke, to);
  lw_stroke_end(&stroke);
}

void lw_test_click(LwWorkspace *workspace, int x, int y, LwStrokeFlags flags) {
  lw_test_drag(workspace, (LwPoint){x, y}, (LwPoint){x, y}, flags);
}

void lw_test_grid_shows(LwTestPlace place, LwWorkspace *workspace, int grid, const char *drawing) {
  g_auto(GStrv) rows = g_strsplit(drawing, "\n", 0);
  g_autoptr(GString) found = g_string_new(NULL);
  for (int y = 0; *rows[y]; y++) {
    g_autofree char *row =
        lw_grid_row_text(&lw_workspace_level(workspace)->grids[grid], y, (int)strlen(rows[y]));
    g_string_append_printf(found, "%s\n", row);
  }
  if (!g_str_equal(found->str, drawing))
    lw_test_fail(place, "expected\n%sbut found\n%s", drawing, found->str);
}
