/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/hworld/layout-panel.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/games/hworld/chain-panel.h"
#include "editor/widgets/item-list.h"
#include "engine/games/hworld/world.h"

#define WORKSPACE_KEY "workspace"

/* A row that opens a template. */
typedef struct {
  char *title;
  char *path;
  gboolean is_exit;
} Row;

static void free_row(gpointer data) {
  Row *row = data;
  g_free(row->title);
  g_free(row->path);
  g_free(row);
}

static void build_row(gpointer unused, GtkBox *box, gpointer data) {
  const Row *row = data;
  g_autofree char *name = g_filename_display_basename(row->path);
  lw_item_row_add_titles(box, row->title, row->is_exit ? NULL : name);
  gtk_box_append(box, gtk_image_new_from_icon_name("go-next-symbolic"));
}

static const char *heading_of(gpointer unused, gpointer row) {
  return _("Used By");
}

static void on_activated(LwItemList *list, const Row *row) {
  g_autofree char *path = g_strdup(row->path);
  lw_application_open(LW_APPLICATION_DEFAULT, path);
}

static void add_row(GPtrArray *rows, Row row) {
  g_ptr_array_add(rows, g_memdup2(&row, sizeof row));
}

static void add_user(GPtrArray *rows, const LwHwUser *user) {
  add_row(rows, (Row){g_strdup(user->template.name), .path = g_strdup(user->template.path)});
  for (int exit = 0; exit < LW_LAYOUT_EXITS; exit++) {
    const LwHwLink *link = &user->exits[exit];
    if (link->path)
      add_row(rows, (Row){g_strdup_printf(_("Exit %d to %s"), exit, link->name),
                          g_strdup(link->path), .is_exit = TRUE});
  }
}

static void on_workspace_changed(LwItemList *list, LwChange changes) {
  if (!(changes & (LW_CHANGE_LINKS | LW_CHANGE_PROPERTIES)))
    return;

  const LwHwWorld *world =
      lw_workspace_level(g_object_get_data(G_OBJECT(list), WORKSPACE_KEY))->links;
  g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(free_row);
  for (guint i = 0; world->users && i < world->users->len; i++)
    add_user(rows, world->users->pdata[i]);
  lw_item_list_set_items(list, rows);
  gtk_widget_set_visible(GTK_WIDGET(list), rows->len > 0);
}

GtkWidget *lw_layout_panel_new(LwWorkspace *workspace) {
  static const LwListKind kind = {LW_ROWS_BUTTONS, "sections inspector", .build = build_row,
                                  .heading_of = heading_of, .is_embedded = TRUE};
  LwItemList *users = lw_item_list_new(&kind, NULL, _("Used By"));
  g_object_set_data(G_OBJECT(users), WORKSPACE_KEY, workspace);
  g_signal_connect(users, "activated", G_CALLBACK(on_activated), NULL);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), users);

  GtkWidget *panel = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(panel), GTK_WIDGET(users));
  gtk_box_append(GTK_BOX(panel), lw_chain_panel_new(workspace));
  return panel;
}
