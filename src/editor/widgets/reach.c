/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/widgets/reach.h"

gboolean lw_focus_within(GtkWidget *widget, GtkDirectionType direction) {
  GtkWidget *child = gtk_widget_get_first_child(widget);
  return child && gtk_widget_child_focus(child, direction);
}

void lw_set_spoken_name(gpointer widget, const char *name) {
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void lw_split_button_name_arrow(AdwSplitButton *button) {
  lw_set_spoken_name(gtk_widget_get_last_child(GTK_WIDGET(button)),
                     adw_split_button_get_dropdown_tooltip(button));
}
