/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The games that a BDCFF cave has recorded, each of which plays at a click. */
#include <glib/gi18n.h>

#include "editor/games/boulderdash/bdcff-panels.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"
#include "engine/play/rules.h"

static void build_recording(gpointer workspace, GtkBox *row, gpointer title) {
  lw_setting_row_fill(row, title, title,
                      gtk_image_new_from_icon_name("media-playback-start-symbolic"));
  lw_item_row_set_spoken_name(row, title);
}

static void play_recording(LwItemList *list, const char *title) {
  guint position = 0;
  g_ptr_array_find(lw_item_list_get_items(list), title, &position);
  gtk_widget_activate_action(GTK_WIDGET(list), "win.play-recorded", "i", (int)position + 1);
}

static void on_workspace_changed(LwItemList *list, LwChange changes) {
  if (!(changes & LW_CHANGE_PROPERTIES))
    return;

  LwWorkspace *workspace = g_object_get_data(G_OBJECT(list), "lw-workspace");
  g_autoptr(GArray) recordings = lw_kind_recordings(workspace->kind, lw_workspace_level(workspace));
  g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < recordings->len; i++)
    g_ptr_array_add(titles, g_strdup(g_array_index(recordings, LwRecording, i).title));

  lw_item_list_set_items(list, titles);
  gtk_widget_set_visible(GTK_WIDGET(list), titles->len > 0);
}

GtkWidget *lw_replay_list_new(LwWorkspace *workspace) {
  static const LwListKind kind = {LW_ROWS_BUTTONS, "card inspector", .build = build_recording,
                                  .is_embedded = TRUE};
  LwItemList *list = lw_item_list_new(&kind, workspace, _("Recorded Games"));
  g_object_set_data(G_OBJECT(list), "lw-workspace", workspace);
  g_signal_connect(list, "activated", G_CALLBACK(play_recording), NULL);

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  lw_pane_add_titled(GTK_BOX(box), _("Recorded Games"), GTK_WIDGET(list));
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), list);
  return box;
}
