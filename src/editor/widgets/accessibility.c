/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/widgets/accessibility.h"

gboolean lw_focus_within(GtkWidget *widget, GtkDirectionType direction) {
  GtkWidget *child = gtk_widget_get_first_child(widget);
  return child && gtk_widget_child_focus(child, direction);
}

static gboolean leave_on_tab(GtkWidget *list, guint key, guint code, GdkModifierType held) {
  if ((key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab) ||
      held & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  gtk_widget_set_can_focus(list, FALSE);
  g_signal_emit_by_name(gtk_widget_get_root(list), "move-focus",
                        held & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
  gtk_widget_set_can_focus(list, TRUE);
  return TRUE;
}

void lw_list_make_one_stop(gpointer list) {
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(leave_on_tab), list);
  gtk_widget_add_controller(list, keys);
}

void lw_drop_down_share_name(GtkWidget *drop_down) {
  gtk_accessible_update_relation(GTK_ACCESSIBLE(gtk_widget_get_first_child(drop_down)),
                                 GTK_ACCESSIBLE_RELATION_LABELLED_BY, drop_down, NULL, -1);
}

void lw_set_spoken_name(gpointer widget, const char *name) {
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void lw_split_button_name_arrow(AdwSplitButton *button) {
  lw_set_spoken_name(gtk_widget_get_last_child(GTK_WIDGET(button)),
                     adw_split_button_get_dropdown_tooltip(button));
}
