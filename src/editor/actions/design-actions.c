/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Notes, marks and areas to keep. Those for one cell act at the cursor. */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/dialogs/dialogs.h"
#include "editor/pages/level-page.h"
#include "editor/workspace/design-edits.h"

static gboolean has_cells(LwTab *tab) {
  return !lw_workspace_level(lw_tab_get_workspace(tab))->refusal;
}

static gboolean has_notes(LwTab *tab) {
  return has_cells(tab) && lw_workspace_design(lw_tab_get_workspace(tab))->notes->len > 0;
}

static gboolean can_keep(LwTab *tab) {
  return has_cells(tab) && lw_tab_get_workspace(tab)->selection;
}

static gboolean can_release(LwTab *tab) {
  return can_keep(tab) && lw_workspace_design(lw_tab_get_workspace(tab))->kept->len > 0;
}

static void edit_note(LwTab *tab, GVariant *unused) {
  lw_ask_for_note(GTK_WIDGET(tab), lw_tab_get_workspace(tab));
}

static void delete_note(LwTab *tab, GVariant *unused) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  LwPoint cell = workspace->cursor;
  if (lw_design_get_note(lw_workspace_design(workspace), cell))
    lw_workspace_set_note(workspace, cell, NULL);
  else
    lw_workspace_notify(workspace, _("There is no note at %d,%d"), cell.x, cell.y);
}

static void toggle_mark(LwTab *tab, GVariant *unused) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  gboolean is_marked = lw_design_marks_cell(lw_workspace_design(workspace), workspace->cursor);
  lw_workspace_set_cell_marked(workspace, workspace->cursor, !is_marked);
}

static void keep_area(LwTab *tab, GVariant *unused) {
  lw_workspace_set_selection_kept(lw_tab_get_workspace(tab), TRUE);
}

static void release_area(LwTab *tab, GVariant *unused) {
  lw_workspace_set_selection_kept(lw_tab_get_workspace(tab), FALSE);
}

static void go_to_cell(LwTab *tab, GVariant *unused) {
  lw_ask_for_cell(lw_level_page_get_canvas(LW_LEVEL_PAGE(lw_tab_get_page(tab))),
                  lw_tab_get_workspace(tab));
}

const LwAction lw_design_actions[] = {
    {"edit-note", N_("Add or Edit a Note…"), "n", LW_WHEN_DRAWING, edit_note, .enabled = has_cells},
    {"delete-note", N_("Delete the Note"), NULL, LW_WHEN_DRAWING, delete_note,
     .enabled = has_notes},
    {"mark-cell", N_("Mark or Unmark as Part of the Solution"), "k", LW_WHEN_DRAWING, toggle_mark,
     .enabled = has_cells},
    {"keep-area", N_("Protect the Selected Area from Mending"), NULL, LW_WHEN_DRAWING, keep_area,
     .enabled = can_keep},
    {"release-area", N_("Stop Protecting the Selected Area"), NULL, LW_WHEN_DRAWING, release_area,
     .enabled = can_release},
    {"go-to-cell", N_("Go to a Cell or a Note…"), "<Control>i", LW_WHEN_DRAWING, go_to_cell,
     .enabled = has_cells},
    {NULL},
};
