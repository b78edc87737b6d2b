/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/app/application.h"
#include "editor/pages/level-page.h"
#include "editor/pages/pasted-run.h"
#include "editor/panes/stamp-dialogs.h"
#include "editor/workspace/selection.h"
#include "editor/workspace/stamps.h"
#include "engine/play/editing.h"

static gboolean has_selection(LwTab *tab) {
  return lw_tab_get_workspace(tab)->selection != NULL;
}

static gboolean has_variants(LwTab *tab) {
  return has_selection(tab) && lw_tab_get_workspace(tab)->kind->editing->n_variants > 1;
}

static void select_all(LwTab *tab, GVariant *unused) {
  lw_select_all(lw_tab_get_workspace(tab));
}

static void select_none(LwTab *tab, GVariant *unused) {
  lw_workspace_select(lw_tab_get_workspace(tab), NULL);
}

static void copy(LwTab *tab, GVariant *unused) {
  g_autofree char *text = lw_selection_copy_text(lw_tab_get_workspace(tab));
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(tab)), text);
}

static void erase(LwTab *tab, GVariant *unused) {
  lw_selection_erase(lw_tab_get_workspace(tab));
}

static void cut(LwTab *tab, GVariant *unused) {
  g_autofree char *text = lw_selection_cut(lw_tab_get_workspace(tab));
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(tab)), text);
}

static void paste_cells(LwTab *tab, const char *text) {
  LwCanvas *canvas = lw_level_page_get_canvas(LW_LEVEL_PAGE(lw_tab_get_page(tab)));
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  if (!gtk_widget_get_mapped(GTK_WIDGET(canvas)))
    return;
  lw_canvas_end_stroke(canvas);
  if (lw_selection_paste_text(workspace, text))
    lw_workspace_set_tool(workspace, LW_TOOL_SELECT);
}

/* NULL if @tab has left the front since it asked. */
static char *finish_reading(LwTab *tab, GObject *clipboard, GAsyncResult *result) {
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  return gtk_widget_get_mapped(GTK_WIDGET(tab)) ? g_utf8_make_valid(text ? text : "", -1) : NULL;
}

static void on_anything_read(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(LwTab) tab = data;
  g_autofree char *text = finish_reading(tab, clipboard, result);
  if (text && LW_IS_LEVEL_PAGE(lw_tab_get_page(tab)) && !lw_text_holds_replay(text))
    paste_cells(tab, text);
  else if (text)
    lw_tab_paste_run(tab, text);
}

static void on_run_read(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(LwTab) tab = data;
  g_autofree char *text = finish_reading(tab, clipboard, result);
  if (text)
    lw_tab_paste_run(tab, text);
}

static void paste(LwTab *tab, GVariant *unused) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(tab)), NULL, on_anything_read,
                                g_object_ref(tab));
}

static void paste_run(LwTab *tab, GVariant *unused) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(tab)), NULL, on_run_read,
                                g_object_ref(tab));
}

static gboolean can_paste(LwTab *tab) {
  return lw_tab_takes_runs(tab) && !lw_tab_shows_source(tab);
}

/* The selection if there is one, and otherwise what is in the brush. */
static void turn(LwTab *tab, GVariant *name) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  const char *which = g_variant_get_string(name, NULL);
  LwTurn how = g_str_equal(which, "x")   ? LW_FLIP_X
               : g_str_equal(which, "y") ? LW_FLIP_Y
                                         : LW_ROTATE;
  if (workspace->selection) {
    lw_selection_turn(workspace, how);
  } else if (workspace->stamp) {
    g_autoptr(LwPiece) stamp =
        lw_piece_turn(workspace->stamp, workspace->kind, workspace->objects, how);
    lw_workspace_set_stamp(workspace, stamp);
  } else {
    g_autoptr(LwObject) brush =
        lw_object_turn(workspace->brush, workspace->kind, workspace->objects, how);
    lw_workspace_set_brush(workspace, brush);
  }
}

static void set_variant(LwTab *tab, GVariant *variant) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  lw_selection_set_variant(
      workspace, CLAMP(g_variant_get_int32(variant), 0, workspace->kind->editing->n_variants - 1));
}

static void shift(LwTab *tab, GVariant *step) {
  LwPoint by;
  g_variant_get(step, "(ii)", &by.x, &by.y);
  lw_shift_level(lw_tab_get_workspace(tab), (LwPoint){CLAMP(by.x, -1, 1), CLAMP(by.y, -1, 1)});
}

static void store_stamp(LwTab *tab, GVariant *slot) {
  g_autofree char *done = g_strdup_printf(_("Stored as stamp %d"), g_variant_get_int32(slot));
  if (lw_stamp_store(lw_tab_get_workspace(tab), g_variant_get_int32(slot)))
    lw_application_toast(LW_APPLICATION_DEFAULT, done);
}

static void recall_stamp(LwTab *tab, GVariant *slot) {
  lw_stamp_recall(lw_tab_get_workspace(tab), g_variant_get_int32(slot));
}

static void add_stamp(LwTab *tab, GVariant *unused) {
  lw_ask_for_stamp_name(GTK_WIDGET(tab), lw_tab_get_workspace(tab), NULL);
}

static void show_stamps(LwTab *tab, GVariant *unused) {
  lw_level_page_show_stamps(LW_LEVEL_PAGE(lw_tab_get_page(tab)));
}

const LwAction lw_selection_actions[] = {
    {"select-all", N_("Select All"), "<Control>a", LW_WHEN_DRAWING, .run = select_all},
    {"select-none", N_("Select Nothing"), "<Control><Shift>a", LW_WHEN_DRAWING, select_none,
     .enabled = has_selection},
    {"cut", N_("Cut"), "<Control>x", LW_WHEN_DRAWING, cut, .enabled = has_selection},
    {"copy", N_("Copy as Text"), "<Control>c", LW_WHEN_DRAWING, copy, .enabled = has_selection},
    {"paste", N_("Paste"), "<Control>v", LW_WHEN_DOCUMENT, paste, .enabled = can_paste},
    {"paste-run", N_("Play a Run from the Clipboard"), NULL, LW_WHEN_DOCUMENT, paste_run,
     .enabled = lw_tab_takes_runs},
    {"erase-selection", N_("Erase the Selection"), "Delete|KP_Delete", LW_WHEN_DRAWING, erase,
     .enabled = has_selection},
    {"turn", NULL, NULL, LW_WHEN_DRAWING, turn, .parameter_type = "s"},
    {"turn::x", N_("Flip Left to Right"), .keys = "x"},
    {"turn::y", N_("Flip Top to Bottom"), .keys = "y"},
    {"turn::z", N_("Rotate Clockwise"), .keys = "z"},
    {"set-variant", NULL, NULL, LW_WHEN_DRAWING, set_variant, "i", .enabled = has_variants},
    {"set-variant(0)", N_("Turn into Real Objects"), .keys = "<Alt>1"},
    {"set-variant(1)", N_("Turn into False Objects"), .keys = "<Alt>2"},
    {"set-variant(2)", N_("Turn into “After 1” Objects"), .keys = "<Alt>3"},
    {"set-variant(3)", N_("Turn into “After 2” Objects"), .keys = "<Alt>4"},
    {"shift", NULL, NULL, LW_WHEN_DRAWING, shift, .parameter_type = "(ii)"},
    {"shift((-1,0))", N_("Shift the Level Left"), .keys = "<Alt>Left"},
    {"shift((1,0))", N_("Shift the Level Right"), .keys = "<Alt>Right"},
    {"shift((0,-1))", N_("Shift the Level Up"), .keys = "<Alt>Up"},
    {"shift((0,1))", N_("Shift the Level Down"), .keys = "<Alt>Down"},
    {"add-stamp", N_("Add a Stamp…"), NULL, LW_WHEN_DRAWING, .run = add_stamp},
    {"stamps", N_("Show the Stamps"), NULL, LW_WHEN_DRAWING, .run = show_stamps},
    {"store-stamp", N_("Store Stamp"), "<Control>", LW_WHEN_DRAWING, store_stamp, "i",
     .numbered = TRUE},
    {"recall-stamp", N_("Paint with Stamp"), "", LW_WHEN_DRAWING, recall_stamp, "i",
     .numbered = TRUE},
    {NULL},
};
