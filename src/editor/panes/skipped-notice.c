/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/skipped-notice.h"

#include <glib/gi18n.h>

static void on_workspace_changed(AdwStatusPage *page, LwChange changes) {
  if (!(changes & LW_CHANGE_PROPERTIES))
    return;
  const LwLevel *level = lw_workspace_level(g_object_get_data(G_OBJECT(page), "lw-workspace"));
  gtk_widget_set_visible(GTK_WIDGET(page), level->refusal != NULL);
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
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), page);
  return page;
}
