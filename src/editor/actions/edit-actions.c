/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/adventure/readme-pane.h"
#include "editor/app/application.h"
#include "editor/pages/artwork-page.h"
#include "editor/project/batches.h"

static const char *const tool_names[LW_N_TOOLS] = {
    [LW_TOOL_BRUSH] = "brush",     [LW_TOOL_LINE] = "line",     [LW_TOOL_RECTANGLE] = "rectangle",
    [LW_TOOL_ELLIPSE] = "ellipse", [LW_TOOL_FILL] = "fill",     [LW_TOOL_REPLACE] = "replace",
    [LW_TOOL_SCATTER] = "scatter", [LW_TOOL_ERASER] = "eraser", [LW_TOOL_PICK] = "pick",
    [LW_TOOL_SELECT] = "select",   [LW_TOOL_WAND] = "wand",     [LW_TOOL_SAME] = "same",
};

static LwBatches *get_batches(void) {
  return lw_batches_of(lw_application_get_project(LW_APPLICATION_DEFAULT));
}

/* Undoes or redoes a change to many files, and returns FALSE if none is next in this tab. */
static gboolean go_through_batch(LwTab *tab, LwSide side) {
  lw_tab_finish_edit(tab);
  LwDocument *document = lw_tab_get_document(tab);
  const LwBatch *batch = lw_batches_peek(get_batches(), side, document);
  if (!batch)
    return FALSE;

  const char *name = lw_batch_get_name(batch);
  gboolean is_undo = side == LW_BEFORE;
  g_autoptr(GError) error = NULL;
  if (lw_batches_go_to(get_batches(), side, document, &error)) {
    g_autofree char *news = g_strdup_printf(is_undo ? _("Undone: %s") : _("Redone: %s"), name);
    lw_application_toast(LW_APPLICATION_DEFAULT, news);
  } else {
    g_autofree char *title =
        g_strdup_printf(is_undo ? _("Could not undo “%s”") : _("Could not redo “%s”"), name);
    lw_application_inform(LW_APPLICATION_DEFAULT, title, error->message);
  }
  return TRUE;
}

/* An artwork set has steps of its own, and no document. This is NULL for any other tab. */
static LwSetHistory *set_history_of(LwTab *tab) {
  LwPage *page = lw_tab_get_page(tab);
  return LW_IS_ARTWORK_PAGE(page) ? lw_artwork_page_get_history(LW_ARTWORK_PAGE(page)) : NULL;
}

/* Once a set has no steps of its own left, the move that brought it here may be next. */
static void undo(LwTab *tab, GVariant *unused) {
  LwDocument *readme = lw_readme_pane_find_focused(GTK_WIDGET(tab));
  if (readme)
    lw_document_undo(readme);
  else if (set_history_of(tab) && lw_set_history_peek_undo(set_history_of(tab)))
    lw_set_history_undo(set_history_of(tab));
  else if (!go_through_batch(tab, LW_BEFORE))
    lw_document_undo(lw_tab_get_document(tab));
}

static void redo(LwTab *tab, GVariant *unused) {
  LwDocument *readme = lw_readme_pane_find_focused(GTK_WIDGET(tab));
  if (readme)
    lw_document_redo(readme);
  else if (set_history_of(tab) && lw_set_history_peek_redo(set_history_of(tab)))
    lw_set_history_redo(set_history_of(tab));
  else if (!go_through_batch(tab, LW_AFTER))
    lw_document_redo(lw_tab_get_document(tab));
}

/* NULL if the tab has no document, or is being played. */
static const LwHistory *history_of(LwTab *tab) {
  LwDocument *readme = lw_readme_pane_find_focused(GTK_WIDGET(tab));
  LwDocument *document = readme ? readme : lw_tab_get_document(tab);
  return document && !lw_tab_get_playtest(tab) ? lw_document_get_history(document) : NULL;
}

/* A set's tab has to do only with the changes that move the set. */
static gboolean has_batch(LwTab *tab, LwSide side) {
  const LwBatch *batch = lw_batches_peek(get_batches(), side, lw_tab_get_document(tab));
  if (!batch || !set_history_of(tab))
    return batch && !lw_tab_get_playtest(tab);

  g_autofree char *moved = lw_batch_carry(batch, lw_tab_get_path(tab), side);
  return !g_str_equal(moved, lw_tab_get_path(tab));
}

static gboolean can_undo(LwTab *tab) {
  if (set_history_of(tab) && lw_set_history_peek_undo(set_history_of(tab)))
    return TRUE;
  return (history_of(tab) && lw_history_peek_undo(history_of(tab))) || has_batch(tab, LW_BEFORE);
}

static gboolean can_redo(LwTab *tab) {
  if (set_history_of(tab) && lw_set_history_peek_redo(set_history_of(tab)))
    return TRUE;
  return (history_of(tab) && lw_history_peek_redo(history_of(tab))) || has_batch(tab, LW_AFTER);
}

static void set_tool(LwTab *tab, GVariant *name) {
  for (int tool = 0; tool < LW_N_TOOLS; tool++)
    if (g_str_equal(tool_names[tool], g_variant_get_string(name, NULL)))
      lw_workspace_set_tool(lw_tab_get_workspace(tab), tool);
}

static GVariant *get_tool(LwTab *tab) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  return g_variant_new_string(tool_names[workspace ? workspace->tool : LW_TOOL_BRUSH]);
}

static void toggle_typing(LwTab *tab, GVariant *unused) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  lw_workspace_set_typing(workspace, !workspace->typing);
  gtk_widget_grab_focus(GTK_WIDGET(tab));
}

static GVariant *is_typing(LwTab *tab) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  return g_variant_new_boolean(workspace && workspace->typing);
}

static LwToolOptions options_of(LwTab *tab) {
  return lw_tab_get_workspace(tab) ? lw_tab_get_workspace(tab)->options : (LwToolOptions){0};
}

static void toggle_filled(LwTab *tab, GVariant *unused) {
  LwToolOptions options = options_of(tab);
  options.filled = !options.filled;
  lw_workspace_set_options(lw_tab_get_workspace(tab), options);
}

static void toggle_mirror_x(LwTab *tab, GVariant *unused) {
  LwToolOptions options = options_of(tab);
  options.mirror_x = !options.mirror_x;
  lw_workspace_set_options(lw_tab_get_workspace(tab), options);
}

static void toggle_mirror_y(LwTab *tab, GVariant *unused) {
  LwToolOptions options = options_of(tab);
  options.mirror_y = !options.mirror_y;
  lw_workspace_set_options(lw_tab_get_workspace(tab), options);
}

static void set_density(LwTab *tab, GVariant *percent) {
  LwToolOptions options = options_of(tab);
  options.scatter_percent = g_variant_get_int32(percent);
  lw_workspace_set_options(lw_tab_get_workspace(tab), options);
}

static GVariant *is_filled(LwTab *tab) {
  return g_variant_new_boolean(options_of(tab).filled);
}

static GVariant *mirrors_x(LwTab *tab) {
  return g_variant_new_boolean(options_of(tab).mirror_x);
}

static GVariant *mirrors_y(LwTab *tab) {
  return g_variant_new_boolean(options_of(tab).mirror_y);
}

static GVariant *get_density(LwTab *tab) {
  return g_variant_new_int32(options_of(tab).scatter_percent);
}

const LwAction lw_edit_actions[] = {
    {"undo", N_("Undo"), "<Control>z", LW_WHEN_TAB, undo, .enabled = can_undo, .urgent = TRUE},
    {"redo", N_("Redo"), "<Control><Shift>z|<Control>y", LW_WHEN_TAB, redo, .enabled = can_redo,
     .urgent = TRUE},
    {"history", N_("History"), "<Control><Shift>h", .when = LW_WHEN_CHANGING},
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
