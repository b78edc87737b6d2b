/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/games/hworld/forms.h"
#include "editor/games/hworld/suggestions.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/reach.h"

#define LEAST_CHARS 6
#define TALLEST_LIST 320

static void on_chosen(GtkMenuButton *button, GtkListBoxRow *row) {
  g_autofree char *text = g_strdup(gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(row))));
  GtkWidget *entry = gtk_widget_get_prev_sibling(GTK_WIDGET(button));
  gtk_menu_button_popdown(button);
  gtk_widget_grab_focus(entry);
  gtk_editable_set_text(GTK_EDITABLE(entry), text);
}

void lw_hw_picker_fill(GtkMenuButton *button, char *const *names) {
  GtkListBox *list =
      g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                   (const char *[]){"navigation-sidebar", NULL}, NULL);
  for (; *names; names++) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", *names, "xalign", 0.0, NULL);
    gtk_list_box_append(list, label);
    lw_set_spoken_name(gtk_widget_get_parent(label), *names);
  }
  g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_chosen), button);
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "child", list, "scroll-to-focus", TRUE, NULL);
  GtkWidget *scroller = g_object_new(
      GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER,
      "propagate-natural-height", TRUE, "max-content-height", TALLEST_LIST, NULL);
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL);
  gtk_widget_add_css_class(popover, "menu");
  gtk_menu_button_set_popover(button, popover);
}

GtkWidget *lw_hw_picker_new(GtkWidget *entry, GtkMenuButtonCreatePopupFunc fill, gpointer data) {
  GtkWidget *button = gtk_menu_button_new();
  lw_widget_set_name(button, _("Choose from This World"));
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill, data, NULL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class(box, "linked");
  gtk_box_append(GTK_BOX(box), entry);
  gtk_box_append(GTK_BOX(box), button);
  return box;
}

static GStrv list_values(LwField *field) {
  return lw_hw_list_values(lw_studio_level(field->studio), field->path);
}

static void show_button(LwField *field, const LwValue *value) {
  g_auto(GStrv) values = list_values(field);
  gtk_widget_set_sensitive(field->control, values[0] != NULL);
}

static void offer_values(GtkMenuButton *button, gpointer unused) {
  g_auto(GStrv) values = list_values(lw_field_of(button));
  lw_hw_picker_fill(button, values);
}

GtkWidget *lw_hw_name_field_new(LwStudio *studio, const LwProperty *property, const char *path) {
  GtkWidget *entry = lw_field_new(studio, property, path);
  g_object_set(entry, "width-chars", LEAST_CHARS, "hexpand", TRUE, "placeholder-text",
               _(property->title), NULL);
  GtkWidget *picker = lw_hw_picker_new(entry, offer_values, NULL);
  lw_field_bind(
      (LwField){studio, .control = gtk_widget_get_last_child(picker), .show = show_button}, path);
  return picker;
}
