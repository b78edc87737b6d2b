/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/skipped-notice.h"

#include <glib/gi18n.h>

#include "editor/widgets/bar.h"

static LwWorkspace *workspace_of(gpointer notice) {
  return g_object_get_data(notice, "lw-workspace");
}

static gboolean is_drawn(LwWorkspace *workspace) {
  const LwLevel *level = lw_workspace_level(workspace);
  const LwRow *row = level->n_grids > 0 ? lw_grid_row(&level->grids[0], 0) : NULL;
  return !workspace->kind->format->refuses_only_grids && row && row->length > 0;
}

static void update_page(AdwStatusPage *page, LwChange changes) {
  if (!(changes & LW_CHANGE_PROPERTIES))
    return;
  const LwLevel *level = lw_workspace_level(workspace_of(page));
  gtk_widget_set_visible(GTK_WIDGET(page), level->refusal && !is_drawn(workspace_of(page)));
  g_autofree char *why = level->refusal ? g_markup_escape_text(level->refusal->message, -1) : NULL;
  adw_status_page_set_description(page, why);
}

GtkWidget *lw_skipped_notice_new(LwWorkspace *workspace) {
  const char *title =
      workspace->kind->format->refuses_only_grids ? _("No Picture") : _("This Level Was Skipped");
  GtkWidget *page = g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "action-unavailable-symbolic",
                                 "title", title, NULL);
  gtk_widget_set_css_classes(page, (const char *[]){"compact", "canvas-well", NULL});
  g_object_set_data(G_OBJECT(page), "lw-workspace", workspace);
  lw_workspace_watch(workspace, G_CALLBACK(update_page), page);
  return page;
}

static void update_bar(LwBar *bar, LwChange changes) {
  if (!(changes & LW_CHANGE_PROPERTIES))
    return;
  const LwLevel *level = lw_workspace_level(workspace_of(bar));
  if (level->refusal && is_drawn(workspace_of(bar)))
    lw_bar_show(bar, "warning", _("This level can be edited here, but not played"),
                level->refusal->message, FALSE);
  else
    lw_bar_hide(bar);
}

GtkWidget *lw_skipped_bar_new(LwWorkspace *workspace) {
  GtkWidget *bar = g_object_new(LW_TYPE_BAR, NULL);
  g_object_set_data(G_OBJECT(bar), "lw-workspace", workspace);
  lw_workspace_watch(workspace, G_CALLBACK(update_bar), bar);
  return bar;
}
