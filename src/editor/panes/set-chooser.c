/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/set-chooser.h"

#include <glib/gi18n.h>

#include "editor/widgets/parts.h"

static void on_chosen(GSimpleAction *action, GVariant *choice, gpointer workspace) {
  const char *name = g_variant_get_string(choice, NULL);
  const char *before = lw_artwork_name(lw_workspace_level(workspace));
  if (g_strcmp0(name, before ? before : "") != 0)
    lw_workspace_set_property(workspace, _("Artwork"), LW_ARTWORK_OPTION, *name ? name : NULL,
                              NULL);
}

/* Folders come and go, so the menu is made each time that it opens. */
static void fill_menu(GtkMenuButton *button, gpointer data) {
  LwWorkspace *workspace = data;
  const char *chosen = lw_artwork_name(lw_workspace_level(workspace));
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GSimpleAction) choose = g_simple_action_new_stateful(
      "choose", G_VARIANT_TYPE_STRING, g_variant_new_string(chosen ? chosen : ""));
  g_signal_connect_object(choose, "activate", G_CALLBACK(on_chosen), workspace, 0);
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(choose));
  gtk_widget_insert_action_group(GTK_WIDGET(button), "set", G_ACTION_GROUP(actions));

  g_autoptr(GMenu) menu = g_menu_new();
  lw_menu_append(menu, _("The Game’s Own"), "set.choose", g_variant_new_string(""));
  g_auto(GStrv) names = lw_artwork_names_at_home(workspace->kind, lw_workspace_home(workspace));
  for (char **name = names; *name; name++)
    lw_menu_append_name(menu, *name, "set.choose", g_variant_new_string(*name));

  g_autoptr(GMenu) more = g_menu_new();
  const char *folder = lw_live_set_get(workspace->artwork)->folder;
  if (folder)
    lw_menu_append(more, _("_Show the Bitmaps"), "win.open-path", g_variant_new_bytestring(folder));
  g_menu_append(more, _("_New Set from This One…"), "win.copy-artwork");
  g_menu_append_section(menu, NULL, G_MENU_MODEL(more));
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

GtkWidget *lw_set_chooser_new(LwWorkspace *workspace) {
  GtkWidget *button =
      lw_icon_button_new(GTK_TYPE_MENU_BUTTON, "pan-down-symbolic", _("Choose an Artwork Set"));
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_menu, workspace, NULL);
  return button;
}
