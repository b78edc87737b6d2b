/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/design-edits.h"

#include <glib/gi18n.h>

const LwDesign *lw_workspace_design(LwWorkspace *workspace) {
  return lw_designs_get(lw_source_get_designs(lw_document_get_source(workspace->document)),
                        workspace->level_index);
}

gboolean lw_workspace_set_design(LwWorkspace *workspace, const char *name, const LwDesign *design,
                                 gconstpointer gesture) {
  g_autoptr(GError) error = NULL;
  LwDesignChange change = {name, workspace->level_index, design, gesture};
  if (lw_document_set_design(workspace->document, change, &error))
    return TRUE;
  lw_workspace_notify(workspace, "%s", error->message);
  return FALSE;
}

/* Returns a copy of the design, to be changed. */
static LwDesign *begin_change(LwWorkspace *workspace) {
  lw_workspace_clear_notice(workspace);
  return lw_design_copy(lw_workspace_design(workspace));
}

static const char *name_marking(gboolean marked) {
  return marked ? _("Mark as Part of the Solution") : _("Unmark as Part of the Solution");
}

gboolean lw_workspace_set_cell_marked(LwWorkspace *workspace, LwPoint cell, gboolean marked) {
  g_autoptr(LwDesign) design = begin_change(workspace);
  lw_design_set_cell_marked(design, cell, marked);
  return lw_workspace_set_design(workspace, name_marking(marked), design, NULL);
}

gboolean lw_workspace_set_mechanic_marked(LwWorkspace *workspace, const char *name,
                                          gboolean marked) {
  g_autoptr(LwDesign) design = begin_change(workspace);
  lw_design_set_mechanic_marked(design, name, marked);
  return lw_workspace_set_design(workspace, name_marking(marked), design, NULL);
}

gboolean lw_workspace_set_selection_kept(LwWorkspace *workspace, gboolean kept) {
  const LwLevel *level = lw_workspace_level(workspace);
  g_autoptr(LwDesign) design = begin_change(workspace);
  g_autoptr(GArray) areas = lw_mask_areas(workspace->selection);

  /* A pasted piece can reach beyond the level, and its selection with it. */
  g_autoptr(LwDesign) selected = lw_design_new();
  lw_design_set_kept(selected, areas, TRUE);
  lw_design_shift(selected, (LwPoint){0, 0}, level->width, level->height);

  lw_design_set_kept(design, selected->kept, kept);
  return lw_workspace_set_design(
      workspace, kept ? _("Protect an Area") : _("Stop Protecting an Area"), design, NULL);
}

gboolean lw_workspace_set_note(LwWorkspace *workspace, LwPoint cell, const char *text) {
  g_autoptr(LwDesign) design = begin_change(workspace);
  g_autofree char *trimmed = g_strstrip(g_strdup(text ? text : ""));
  const char *name = lw_design_get_note(design, cell) ? _("Edit a Note") : _("Add a Note");
  lw_design_set_note(design, cell, trimmed);
  return lw_workspace_set_design(workspace, *trimmed ? name : _("Delete a Note"), design, NULL);
}
