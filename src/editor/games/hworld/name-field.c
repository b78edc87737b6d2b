/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/games/hworld/forms.h"
#include "editor/games/hworld/suggestions.h"
#include "editor/widgets/parts.h"

#define LEAST_CHARS 6
#define TALLEST_LIST 320

static void show_button(LwField *field, const LwValue *value) {
  g_auto(GStrv) values = lw_hw_list_values(lw_studio_level(field->studio), field->path);
  gtk_widget_set_sensitive(field->control, values[0] != NULL);
}

static void on_chosen(LwField *field, GtkListBoxRow *row) {
  g_autofree char *text = g_strdup(gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(row))));
  gtk_menu_button_popdown(GTK_MENU_BUTTON(field->control));
  lw_studio_set_property(field->studio, _(lw_hw_parse_key(field->path).property->title),
                         field->path, text, NULL, NULL);
}

static void fill_popover(GtkMenuButton *button, gpointer data) {
  LwField *field = data;
  GtkListBox *list =
      g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                   (const char *[]){"navigation-sidebar", NULL}, NULL);
  g_auto(GStrv) values = lw_hw_list_values(lw_studio_level(field->studio), field->path);
  for (char **value = values; *value; value++)
    gtk_list_box_append(list, g_object_new(GTK_TYPE_LABEL, "label", *value, "xalign", 0.0, NULL));
  g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_chosen), field);
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "child", list, "scroll-to-focus", TRUE, NULL);
  GtkWidget *scroller = g_object_new(
      GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER,
      "propagate-natural-height", TRUE, "max-content-height", TALLEST_LIST, NULL);
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL);
  gtk_widget_add_css_class(popover, "menu");
  gtk_menu_button_set_popover(button, popover);
}

GtkWidget *lw_hw_name_field_new(LwStudio *studio, const LwProperty *property, const char *path) {
  GtkWidget *entry = lw_field_new(studio, property, path);
  g_object_set(entry, "width-chars", LEAST_CHARS, "hexpand", TRUE, "placeholder-text",
               _(property->title), NULL);
  GtkWidget *button = gtk_menu_button_new();
  lw_widget_set_name(button, _("Choose from This World"));
  LwField *field = lw_field_bind((LwField){studio, .control = button, .show = show_button}, path);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_popover, field, NULL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class(box, "linked");
  gtk_box_append(GTK_BOX(box), entry);
  gtk_box_append(GTK_BOX(box), button);
  return box;
}
