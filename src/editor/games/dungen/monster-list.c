/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/games/dungen/spec-form.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"
#include "formats/dungen/spec.h"
#include "formats/text/error.h"

#define FIRST_COUNT "3"

G_DECLARE_FINAL_TYPE(LwMonsterList, lw_monster_list, LW, MONSTER_LIST, AdwBin)

struct _LwMonsterList {
  AdwBin parent_instance; /* the list's last row, in which a new one is named */
  LwStudio *studio;
  LwItemList *list;     /* of the monsters' names */
  GHashTable *expanded; /* the names whose rows are open */
  GtkWidget *name;
  GtkWidget *notice;
};

G_DEFINE_FINAL_TYPE(LwMonsterList, lw_monster_list, ADW_TYPE_BIN)

static const LwDgCreature *find_monster(const LwLevel *level, const char *name) {
  const GArray *monsters = lw_dg_spec(level)->monsters;
  for (guint i = 0; i < monsters->len; i++)
    if (g_str_equal(g_array_index(monsters, LwDgCreature, i).name, name))
      return &g_array_index(monsters, LwDgCreature, i);
  return NULL;
}

static void show_look(LwField *field, const LwValue *count) {
  const LwDgCreature *monster = find_monster(lw_field_level(field), field->path);
  if (!monster)
    return;
  g_autofree char *glyph = g_ucs4_to_utf8(&monster->look.glyph, 1, NULL, NULL, NULL);
  g_autofree char *markup = g_markup_printf_escaped("<span color='#%06x'>%s</span>",
                                                    lw_dg_colours[monster->look.colour].rgb, glyph);
  gtk_label_set_markup(GTK_LABEL(field->control), markup);
}

static void on_remove_clicked(LwMonsterList *self, GtkWidget *button) {
  g_autofree char *name = g_strdup(lw_item_of(button));
  g_autofree char *path = g_strconcat("monster.", name, NULL);
  gtk_widget_grab_focus(self->name);
  lw_studio_set_property(self->studio, name, path, NULL, NULL, NULL);
}

static void add_details(LwMonsterList *self, GParamSpec *expanded, AdwExpanderRow *expander) {
  g_signal_handlers_disconnect_by_func(expander, add_details, self);
  const char *name = lw_item_of(expander);
  GtkListBox *group = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(group), "monster");
  g_autofree char *prefix = g_strconcat("monster.", name, ".", NULL);
  lw_dg_form_add_creature((LwForm){self->studio, .group = group, .prefix = prefix},
                          lw_dg_monster_properties);

  if (!g_str_equal(name, LW_DG_BUILT_IN_MONSTER)) {
    GtkWidget *remove = gtk_button_new_with_label(_("Remove Monster"));
    gtk_widget_add_css_class(remove, "small");
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(on_remove_clicked), self);
    gtk_list_box_append(group, lw_setting_row_new("", NULL, remove));
    lw_set_spoken_name(remove, _("Remove Monster"));
  }
  adw_expander_row_add_row(expander, lw_plain_row_new(GTK_WIDGET(group)));
}

static void note_expansion(LwMonsterList *self, GParamSpec *expanded, AdwExpanderRow *expander) {
  if (adw_expander_row_get_expanded(expander))
    g_hash_table_add(self->expanded, g_strdup(lw_item_of(expander)));
  else
    g_hash_table_remove(self->expanded, lw_item_of(expander));
}

static void build_row(gpointer owner, GtkBox *row, gpointer name) {
  LwMonsterList *self = owner;
  AdwExpanderRow *expander = g_object_new(ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, NULL);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(expander), name);
  lw_set_spoken_name(expander, name);

  GtkWidget *look = g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class(look, "look");
  lw_field_bind((LwField){self->studio, .control = look, .show = show_look}, name);
  adw_expander_row_add_prefix(expander, look);
  LwProperty count =
      lw_dg_count_property(adw_preferences_row_get_title(ADW_PREFERENCES_ROW(expander)));
  adw_expander_row_add_action(expander, lw_field_new(self->studio, &count, name));

  /* An expander row works only in a list box. */
  GtkWidget *holder =
      g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "hexpand", TRUE, NULL);
  gtk_list_box_append(GTK_LIST_BOX(holder), GTK_WIDGET(expander));
  gtk_box_append(row, holder);

  g_signal_connect_swapped(expander, "notify::expanded", G_CALLBACK(add_details), self);
  g_signal_connect_swapped(expander, "notify::expanded", G_CALLBACK(note_expansion), self);
  adw_expander_row_set_expanded(expander, g_hash_table_contains(self->expanded, name));
}

static void say(LwMonsterList *self, const char *notice) {
  gtk_label_set_text(GTK_LABEL(self->notice), notice);
  gtk_widget_set_visible(self->notice, *notice != '\0');
}

static void list_monsters(LwField *field, const LwValue *value) {
  LwMonsterList *self = LW_MONSTER_LIST(field->control);
  const GArray *monsters = lw_dg_spec(lw_field_level(field))->monsters;
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < monsters->len; i++)
    g_ptr_array_add(names, g_strdup(g_array_index(monsters, LwDgCreature, i).name));

  lw_item_list_set_items(self->list, names);
  say(self, "");
}

static gboolean define_monster(LwStudio *studio, const char *name, GError **error) {
  if (find_monster(lw_studio_level(studio), name))
    return lw_fail(error, LW_ERROR_INVALID, _("There is a monster called “%s” already"), name);
  if (!lw_dg_check_name(LW_DG_BLOCK_MONSTER, name, error))
    return FALSE;
  g_autofree char *path = g_strconcat("monster.", name, ".char", NULL);
  g_autofree char *behaviour = g_strconcat("monster.", name, ".behav", NULL);
  g_autofree char *initial = g_utf8_substring(name, 0, 1);
  g_autoptr(LwCommand) command = lw_command_new(_("Add a Monster"));
  lw_command_set(command, path, initial);
  lw_command_set(command, behaviour, lw_property_find(lw_dg_monster_properties, "behav")->fallback);
  lw_command_set(command, name, FIRST_COUNT);
  return lw_document_run(studio->document, 0, command, NULL, error);
}

static void add_monster(LwMonsterList *self) {
  g_autofree char *name =
      g_strstrip(g_utf8_strdown(gtk_editable_get_text(GTK_EDITABLE(self->name)), -1));
  g_autoptr(GError) error = NULL;
  gtk_widget_grab_focus(self->name);
  if (!*name)
    return;
  if (!define_monster(self->studio, g_strdelimit(name, " ", '_'), &error)) {
    say(self, error->message);
    return;
  }
  gtk_editable_set_text(GTK_EDITABLE(self->name), "");

  /* The rows are built again, so that only the new one is open. */
  guint position = 0;
  g_autoptr(GPtrArray) names = g_ptr_array_ref(lw_item_list_get_items(self->list));
  g_ptr_array_find_with_equal_func(names, name, g_str_equal, &position);
  g_hash_table_remove_all(self->expanded);
  g_hash_table_add(self->expanded, g_steal_pointer(&name));
  lw_item_list_set_numbers(self->list, 0);
  lw_item_list_set_items(self->list, names);
  lw_item_list_scroll_to(self->list, position);
}

static void lw_monster_list_finalize(GObject *object) {
  g_hash_table_unref(LW_MONSTER_LIST(object)->expanded);
  G_OBJECT_CLASS(lw_monster_list_parent_class)->finalize(object);
}

static void lw_monster_list_class_init(LwMonsterListClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_monster_list_finalize;
}

static void lw_monster_list_init(LwMonsterList *self) {
  self->expanded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "footer");

  self->name = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Name of a new monster"),
                            "hexpand", TRUE, NULL);
  lw_widget_set_name(self->name, _("Name of a new monster"));
  self->notice = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "css-classes",
                              (const char *[]){"warning", "pane-part", NULL}, NULL);
  GtkWidget *add = lw_icon_button_new(GTK_TYPE_BUTTON, "list-add-symbolic", _("Add the Monster"));
  g_signal_connect_swapped(add, "clicked", G_CALLBACK(add_monster), self);
  g_signal_connect_swapped(self->name, "activate", G_CALLBACK(add_monster), self);
  GtkBox *line = g_object_new(GTK_TYPE_BOX, "spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append(line, self->name);
  gtk_box_append(line, add);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(line));
}

void lw_dg_form_add_monsters(GtkBox *form, LwStudio *studio) {
  static const LwListKind kind = {LW_ROWS_FORM, "card inspector unpadded", .build = build_row,
                                  .equal = g_str_equal, .is_embedded = TRUE};
  LwMonsterList *self = g_object_new(lw_monster_list_get_type(), NULL);
  self->studio = studio;
  self->list = lw_item_list_new(&kind, self, _("Monsters"));
  lw_field_bind((LwField){studio, .control = GTK_WIDGET(self), .show = list_monsters}, "");

  gtk_box_append(GTK_BOX(self->list), GTK_WIDGET(self));
  lw_pane_add_titled(form, _("Monsters"), GTK_WIDGET(self->list));
  gtk_box_append(form, self->notice);
}
