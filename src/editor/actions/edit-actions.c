/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions.h"
#include "editor/window-private.h"

static const char *const tool_names[LW_N_TOOLS] = {
    [LW_TOOL_BRUSH] = "brush",
    [LW_TOOL_ERASER] = "eraser",
    [LW_TOOL_PICK] = "pick",
};

/* The document, with any stroke under way brought to its end. */
static LwDocument *settled_document(LwWindow *window) {
  LwPage *page = lw_window_get_page(window);
  lw_canvas_end_stroke(lw_page_get_canvas(page));
  return lw_page_get_document(page);
}

static void undo(LwWindow *window, GVariant *unused) {
  lw_document_undo(settled_document(window));
}

static void redo(LwWindow *window, GVariant *unused) {
  lw_document_redo(settled_document(window));
}

static gboolean can_undo(LwWindow *window) {
  return lw_history_peek_undo(lw_document_get_history(lw_window_get_workspace(window)->document)) !=
         NULL;
}

static gboolean can_redo(LwWindow *window) {
  return lw_history_peek_redo(lw_document_get_history(lw_window_get_workspace(window)->document)) !=
         NULL;
}

static void set_tool(LwWindow *window, GVariant *name) {
  for (int tool = 0; tool < LW_N_TOOLS; tool++)
    if (g_str_equal(tool_names[tool], g_variant_get_string(name, NULL)))
      lw_workspace_set_tool(lw_window_get_workspace(window), tool);
}

static GVariant *get_tool(LwWindow *window) {
  LwWorkspace *workspace = lw_window_get_workspace(window);
  return g_variant_new_string(tool_names[workspace ? workspace->tool : LW_TOOL_BRUSH]);
}

static void toggle_typing(LwWindow *window, GVariant *unused) {
  LwWorkspace *workspace = lw_window_get_workspace(window);
  lw_workspace_set_typing(workspace, !workspace->typing);
  gtk_widget_grab_focus(GTK_WIDGET(lw_window_get_page(window)));
}

static GVariant *is_typing(LwWindow *window) {
  LwWorkspace *workspace = lw_window_get_workspace(window);
  return g_variant_new_boolean(workspace && workspace->typing);
}

const LwAction lw_edit_actions[] = {
    {"undo", N_("Undo"), "<Control>z", LW_WHEN_EDITING, undo, .enabled = can_undo, .urgent = TRUE},
    {"redo", N_("Redo"), "<Control><Shift>z|<Control>y", LW_WHEN_EDITING, redo, .enabled = can_redo,
     .urgent = TRUE},
    {"tool", NULL, NULL, LW_WHEN_EDITING, set_tool, "s", .state = get_tool},
    {"tool::brush", N_("Brush"), .keys = "b"},
    {"tool::eraser", N_("Eraser"), .keys = "e"},
    {"tool::pick", N_("Pick an Object"), .keys = "i"},
    {"typing", N_("Typing Mode"), "Insert|KP_Insert", LW_WHEN_EDITING, toggle_typing,
     .state = is_typing},
    {NULL},
};
