/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions.h"
#include "editor/window-private.h"

static const char *const tool_names[LW_N_TOOLS] = {
    [LW_TOOL_BRUSH] = "brush",     [LW_TOOL_LINE] = "line",     [LW_TOOL_RECTANGLE] = "rectangle",
    [LW_TOOL_ELLIPSE] = "ellipse", [LW_TOOL_FILL] = "fill",     [LW_TOOL_REPLACE] = "replace",
    [LW_TOOL_SCATTER] = "scatter", [LW_TOOL_ERASER] = "eraser", [LW_TOOL_PICK] = "pick",
    [LW_TOOL_SELECT] = "select",   [LW_TOOL_WAND] = "wand",     [LW_TOOL_SAME] = "same",
};

/* The document, with any stroke under way brought to its end. */
static LwDocument *settled_document(LwWindow *window) {
  lw_tab_settle(lw_window_get_tab(window));
  return lw_window_get_document(window);
}

static void undo(LwWindow *window, GVariant *unused) {
  lw_document_undo(settled_document(window));
}

static void redo(LwWindow *window, GVariant *unused) {
  lw_document_redo(settled_document(window));
}

static gboolean can_undo(LwWindow *window) {
  return lw_history_peek_undo(lw_document_get_history(lw_window_get_document(window))) != NULL;
}

static gboolean can_redo(LwWindow *window) {
  return lw_history_peek_redo(lw_document_get_history(lw_window_get_document(window))) != NULL;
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

static void show_history(LwWindow *window, GVariant *unused) {
  gtk_menu_button_popup(window->history);
}

static LwToolOptions options_of(LwWindow *window) {
  return lw_window_get_workspace(window) ? lw_window_get_workspace(window)->options
                                         : (LwToolOptions){0};
}

static void toggle_filled(LwWindow *window, GVariant *unused) {
  LwToolOptions options = options_of(window);
  options.filled = !options.filled;
  lw_workspace_set_options(lw_window_get_workspace(window), options);
}

static void toggle_mirror_x(LwWindow *window, GVariant *unused) {
  LwToolOptions options = options_of(window);
  options.mirror_x = !options.mirror_x;
  lw_workspace_set_options(lw_window_get_workspace(window), options);
}

static void toggle_mirror_y(LwWindow *window, GVariant *unused) {
  LwToolOptions options = options_of(window);
  options.mirror_y = !options.mirror_y;
  lw_workspace_set_options(lw_window_get_workspace(window), options);
}

static void set_density(LwWindow *window, GVariant *percent) {
  LwToolOptions options = options_of(window);
  options.scatter_percent = g_variant_get_int32(percent);
  lw_workspace_set_options(lw_window_get_workspace(window), options);
}

static GVariant *is_filled(LwWindow *window) {
  return g_variant_new_boolean(options_of(window).filled);
}

static GVariant *mirrors_x(LwWindow *window) {
  return g_variant_new_boolean(options_of(window).mirror_x);
}

static GVariant *mirrors_y(LwWindow *window) {
  return g_variant_new_boolean(options_of(window).mirror_y);
}

static GVariant *get_density(LwWindow *window) {
  return g_variant_new_int32(options_of(window).scatter_percent);
}

const LwAction lw_edit_actions[] = {
    {"undo", N_("Undo"), "<Control>z", LW_WHEN_CHANGING, undo, .enabled = can_undo, .urgent = TRUE},
    {"redo", N_("Redo"), "<Control><Shift>z|<Control>y", LW_WHEN_CHANGING, redo,
     .enabled = can_redo, .urgent = TRUE},
    {"history", N_("History"), "<Control>h", LW_WHEN_CHANGING, .run = show_history},
    {"tool", NULL, NULL, LW_WHEN_DRAWING, set_tool, "s", .state = get_tool},
    {"tool::brush", N_("Brush"), .keys = "b"},
    {"tool::line", N_("Line"), .keys = "l"},
    {"tool::rectangle", N_("Rectangle"), .keys = "r"},
    {"tool::ellipse", N_("Ellipse"), .keys = "o"},
    {"tool::fill", N_("Fill"), .keys = "f"},
    {"tool::replace", N_("Replace All"), .keys = "<Shift>f"},
    {"tool::scatter", N_("Scatter"), .keys = "a"},
    {"tool::eraser", N_("Eraser"), .keys = "e"},
    {"tool::pick", N_("Pick an Object"), .keys = "i"},
    {"tool::select", N_("Select a Rectangle"), .keys = "s"},
    {"tool::wand", N_("Wand"), .keys = "w"},
    {"tool::same", N_("Select the Same Object"), .keys = "<Shift>w"},
    {"filled", N_("Filled Shapes"), "u", LW_WHEN_DRAWING, toggle_filled, .state = is_filled},
    {"mirror-x", N_("Mirror Left and Right"), "m", LW_WHEN_DRAWING, toggle_mirror_x,
     .state = mirrors_x},
    {"mirror-y", N_("Mirror Up and Down"), "<Shift>m", LW_WHEN_DRAWING, toggle_mirror_y,
     .state = mirrors_y},
    {"scatter-density", NULL, NULL, LW_WHEN_DRAWING, set_density, "i", .state = get_density},
    {"scatter-density(10)", .title = N_("Scatter Thinly")},
    {"scatter-density(50)", .title = N_("Scatter Thickly")},
    {"typing", N_("Typing Mode"), "Insert|KP_Insert", LW_WHEN_DRAWING, toggle_typing,
     .state = is_typing},
    {NULL},
};
