/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/workspace/rewrite-rules.h"

/* In a file that has no cells, or whose text is on show, it is that text that is searched. */
static void search(LwTab *tab, LwSearchPurpose purpose) {
  const LwFileKind *kind = lw_tab_get_kind(tab);
  if (kind && !kind->editing && !lw_tab_shows_source(tab))
    lw_tab_show_source(tab, TRUE);

  if (lw_tab_shows_source(tab))
    lw_source_view_search(lw_tab_get_source_view(tab), purpose);
  else
    gtk_widget_activate_action(GTK_WIDGET(tab), "win.find-in-project", NULL);
}

static void find(LwTab *tab, GVariant *unused) {
  search(tab, LW_TO_FIND);
}

static void replace(LwTab *tab, GVariant *unused) {
  search(tab, LW_TO_REPLACE);
}

static gboolean is_not_playing(LwTab *tab) {
  return !lw_tab_get_playtest(tab);
}

static void apply_rules(LwTab *tab, GVariant *unused) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  g_autoptr(GPtrArray) rules = lw_rewrite_rules_list(workspace->kind);
  lw_tab_finish_edit(tab);
  lw_workspace_clear_notice(workspace);

  lw_rewrite_rules_apply(workspace, rules, NULL, rules);
  if (lw_document_get_gesture(workspace->document) != rules && !workspace->notice)
    lw_workspace_notify(workspace, rules->len > 0
                                       ? _("No rule has anything to change here")
                                       : _("There are no rules yet; keep one in Find and Replace"));
  lw_document_end_gesture(workspace->document);
}

const LwAction lw_find_actions[] = {
    {"find", N_("Find…"), "<Control>f", LW_WHEN_TAB, find, .enabled = is_not_playing},
    {"replace", N_("Replace…"), "<Control>h", LW_WHEN_TAB, replace, .enabled = is_not_playing},
    {"find-in-project", N_("Find and Replace in the Project…"), "<Control><Shift>f", LW_WHEN_TAB,
     .enabled = is_not_playing},
    {"apply-rules", N_("Apply the Rules to the Level"), NULL, LW_WHEN_EDITING, .run = apply_rules},
    {NULL},
};
