/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/games/hworld/forms.h"
#include "editor/games/hworld/suggestions.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"

#define LEAST_CHARS 6
#define TALLEST_LIST 320

static void on_chosen(GtkMenuButton *button, const char *name) {
  GtkWidget *entry = gtk_widget_get_prev_sibling(GTK_WIDGET(button));
  gtk_menu_button_popdown(button);
  gtk_widget_grab_focus(entry);
  gtk_editable_set_text(GTK_EDITABLE(entry), name);
}

static void build_row(gpointer unused, GtkBox *row, gpointer name) {
  gtk_box_append(row, gtk_label_new(name));
  lw_item_row_set_spoken_name(row, name);
}

void lw_hw_picker_fill(GtkMenuButton *button, char *const *names) {
  g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
  for (; *names; names++)
    g_ptr_array_add(items, g_strdup(*names));

  static const LwListKind kind = {LW_ROWS_BUTTONS, "sidebar", .build = build_row,
                                  .tallest = TALLEST_LIST};
  LwItemList *list = lw_item_list_new(&kind, NULL, _("Choose from This World"));
  lw_item_list_set_items(list, items);
  g_signal_connect_swapped(list, "activated", G_CALLBACK(on_chosen), button);

  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", list, NULL);
  gtk_widget_add_css_class(popover, "menu");
  gtk_menu_button_set_popover(button, popover);
}

GtkWidget *lw_hw_picker_new(GtkWidget *entry, GtkMenuButtonCreatePopupFunc fill, gpointer data) {
  GtkWidget *button = gtk_menu_button_new();
  lw_widget_set_name(button, _("Choose from This World"));
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill, data, NULL);

  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class(box, "linked");
  gtk_box_append(GTK_BOX(box), entry);
  gtk_box_append(GTK_BOX(box), button);
  return box;
}

static GStrv list_values(LwField *field) {
  return lw_hw_list_values(lw_field_level(field), field->path);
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
