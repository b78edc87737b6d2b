/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/dialogs/command-group.h"

#include <glib/gi18n.h>

#include "editor/app/settings.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

#define NAME_CHARS 10

/* A row holds the entry for the name, the one for the command, and a button. */
static GtkWidget *name_entry_of(GtkListBoxRow *row) {
  return gtk_widget_get_first_child(gtk_list_box_row_get_child(row));
}

static GtkWidget *command_entry_of(GtkListBoxRow *row) {
  return gtk_widget_get_next_sibling(name_entry_of(row));
}

static void store(GtkListBox *list) {
  GVariantBuilder commands;
  g_variant_builder_init(&commands, G_VARIANT_TYPE("a(ss)"));
  GtkListBoxRow *row = NULL;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(list, i)); i++) {
    const char *name = gtk_editable_get_text(GTK_EDITABLE(name_entry_of(row)));
    const char *command = gtk_editable_get_text(GTK_EDITABLE(command_entry_of(row)));
    lw_widget_set_style(command_entry_of(row), "error",
                        *command && !g_shell_parse_argv(command, NULL, NULL, NULL));
    if (*name || *command)
      g_variant_builder_add(&commands, "(ss)", name, command);
  }

  g_settings_set_value(lw_settings(), LW_COMMANDS_SETTING, g_variant_builder_end(&commands));
  gtk_widget_set_visible(GTK_WIDGET(list), gtk_list_box_get_row_at_index(list, 0) != NULL);
}

static void remove_row(GtkWidget *button, GtkListBox *list) {
  gtk_list_box_remove(list, gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW));
  store(list);
}

static GtkWidget *new_entry(GtkListBox *list, const char *title, const char *text) {
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", title, "text", text, NULL);
  lw_set_spoken_name(entry, title);
  g_signal_connect_swapped(entry, "changed", G_CALLBACK(store), list);
  return entry;
}

/* Returns the entry for the name. */
static GtkWidget *add_row(GtkListBox *list, const char *name, const char *command) {
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, "margin-top", 6, "margin-bottom", 6,
                             "margin-start", 6, "margin-end", 6, NULL);
  GtkWidget *name_entry = new_entry(list, _("Name"), name);
  g_object_set(name_entry, "width-chars", NAME_CHARS, "max-width-chars", NAME_CHARS, NULL);
  gtk_box_append(box, name_entry);

  GtkWidget *command_entry = new_entry(list, _("Command"), command);
  gtk_widget_set_hexpand(command_entry, TRUE);
  gtk_box_append(box, command_entry);

  GtkWidget *button =
      lw_icon_button_new(GTK_TYPE_BUTTON, "user-trash-symbolic", _("Remove the Program"));
  g_signal_connect(button, "clicked", G_CALLBACK(remove_row), list);
  gtk_box_append(box, button);

  gtk_list_box_append(list, lw_plain_row_new(GTK_WIDGET(box)));
  gtk_widget_set_visible(GTK_WIDGET(list), TRUE);
  return name_entry;
}

static void add_empty_row(GtkListBox *list) {
  gtk_widget_grab_focus(add_row(list, "", ""));
}

AdwPreferencesGroup *lw_command_group_new(void) {
  GtkListBox *list =
      g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "visible", FALSE,
                   "css-classes", (const char *[]){"boxed-list", NULL}, NULL);
  lw_set_spoken_name(list, _("Other Programs"));
  g_autoptr(GVariantIter) each = NULL;
  g_settings_get(lw_settings(), LW_COMMANDS_SETTING, "a(ss)", &each);
  for (const char *name, *command; g_variant_iter_next(each, "(&s&s)", &name, &command);)
    add_row(list, name, command);

  GtkWidget *add = gtk_button_new_with_mnemonic(_("_Add Program"));
  gtk_widget_set_valign(add, GTK_ALIGN_CENTER);
  g_signal_connect_swapped(add, "clicked", G_CALLBACK(add_empty_row), list);

  AdwPreferencesGroup *group = g_object_new(
      ADW_TYPE_PREFERENCES_GROUP, "title", _("Other Programs"), "header-suffix", add, "description",
      /* xgettext:no-c-format */
      _("Each is offered beside Play. In its command, %f stands for the level’s file."), NULL);
  adw_preferences_group_add(group, GTK_WIDGET(list));
  return group;
}
