/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/games/dungen/spec-form.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/reach.h"
#include "formats/dungen/spec.h"
#include "formats/text/error.h"

#define MOST_ROWS 100
#define FIRST_COUNT "3"

G_DECLARE_FINAL_TYPE(LwMonsterList, lw_monster_list, LW, MONSTER_LIST, AdwBin)

struct _LwMonsterList {
  AdwBin parent_instance; /* the list's last row, in which a new one is named */
  LwStudio *studio;
  GtkListBox *list;
  GPtrArray *rows; /* AdwExpanderRow, titled with its monster's name */
  GtkWidget *name;
  GtkWidget *notice;
};

G_DEFINE_FINAL_TYPE(LwMonsterList, lw_monster_list, ADW_TYPE_BIN)

static const char *name_of(gpointer row) {
  return adw_preferences_row_get_title(row);
}

static const LwDgCreature *find_monster(const LwLevel *level, const char *name) {
  const GArray *monsters = lw_dg_spec(level)->monsters;
  for (guint i = 0; i < monsters->len; i++)
    if (g_str_equal(g_array_index(monsters, LwDgCreature, i).name, name))
      return &g_array_index(monsters, LwDgCreature, i);
  return NULL;
}

static void show_look(LwField *field, const LwValue *count) {
  const LwDgCreature *monster = find_monster(lw_studio_level(field->studio), field->path);
  if (!monster)
    return;
  g_autofree char *glyph = g_ucs4_to_utf8(&monster->look.glyph, 1, NULL, NULL, NULL);
  g_autofree char *markup = g_markup_printf_escaped("<span color='#%06x'>%s</span>",
                                                    lw_dg_colours[monster->look.colour].rgb, glyph);
  gtk_label_set_markup(GTK_LABEL(field->control), markup);
}

static void on_remove_clicked(LwMonsterList *self, GtkWidget *button) {
  g_autofree char *name = g_strdup(name_of(gtk_widget_get_ancestor(button, ADW_TYPE_EXPANDER_ROW)));
  g_autofree char *path = g_strconcat("monster.", name, NULL);
  gtk_widget_grab_focus(self->name);
  lw_studio_set_property(self->studio, name, path, NULL, NULL, NULL);
}

static void fill_row(LwMonsterList *self, GParamSpec *expanded, AdwExpanderRow *row) {
  g_signal_handlers_disconnect_by_func(row, fill_row, self);
  GtkWidget *group = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class(group, "monster");
  g_autofree char *prefix = g_strconcat("monster.", name_of(row), ".", NULL);
  lw_dg_form_add_creature(GTK_LIST_BOX(group), self->studio, lw_dg_monster_properties, prefix);
  if (!g_str_equal(name_of(row), LW_DG_BUILT_IN_MONSTER)) {
    GtkWidget *remove = gtk_button_new_with_label(_("Remove Monster"));
    gtk_widget_add_css_class(remove, "small");
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(on_remove_clicked), self);
    lw_form_add_row(GTK_LIST_BOX(group), "", remove, NULL);
  }
  adw_expander_row_add_row(row, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", group, "focusable",
                                             FALSE, "activatable", FALSE, NULL));
}

static GtkWidget *new_row(LwMonsterList *self, const char *name) {
  AdwExpanderRow *row = g_object_new(ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, NULL);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), name);
  lw_set_spoken_name(row, name);
  GtkWidget *look = gtk_label_new("");
  gtk_widget_add_css_class(look, "look");
  lw_field_bind((LwField){self->studio, .control = look, .show = show_look}, name);
  adw_expander_row_add_prefix(row, look);
  LwProperty count = lw_dg_count_property(name_of(row));
  adw_expander_row_add_action(row, lw_field_new(self->studio, &count, name));
  g_signal_connect_swapped(row, "notify::expanded", G_CALLBACK(fill_row), self);
  return GTK_WIDGET(row);
}

static void say(LwMonsterList *self, const char *notice) {
  gtk_label_set_text(GTK_LABEL(self->notice), notice);
  gtk_widget_set_visible(self->notice, *notice != '\0');
}

/* The rows of monsters that are still there stay as they are. */
static void follow_text(LwMonsterList *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  const LwLevel *level = lw_studio_level(self->studio);
  const GArray *monsters = lw_dg_spec(level)->monsters;
  guint shown = MIN(monsters->len, MOST_ROWS);
  for (guint i = self->rows->len; i-- > 0;)
    if (!find_monster(level, name_of(self->rows->pdata[i])))
      gtk_list_box_remove(self->list, g_ptr_array_steal_index(self->rows, i));
  for (guint i = 0; i < shown; i++) {
    const char *name = g_array_index(monsters, LwDgCreature, i).name;
    if (i < self->rows->len && g_str_equal(name, name_of(self->rows->pdata[i])))
      continue;
    g_ptr_array_insert(self->rows, (int)i, new_row(self, name));
    gtk_list_box_insert(self->list, self->rows->pdata[i], (int)i);
  }
  while (self->rows->len > shown)
    gtk_list_box_remove(self->list, g_ptr_array_steal_index(self->rows, shown));
  say(self, monsters->len > shown ? _("The rest of the monsters are only in the source") : "");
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
  for (guint i = 0; i < self->rows->len; i++)
    adw_expander_row_set_expanded(self->rows->pdata[i],
                                  g_str_equal(name_of(self->rows->pdata[i]), name));
}

static void lw_monster_list_finalize(GObject *object) {
  g_ptr_array_unref(LW_MONSTER_LIST(object)->rows);
  G_OBJECT_CLASS(lw_monster_list_parent_class)->finalize(object);
}

static void lw_monster_list_class_init(LwMonsterListClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_monster_list_finalize;
}

static void lw_monster_list_init(LwMonsterList *self) {
  self->rows = g_ptr_array_new();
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
  LwMonsterList *self = g_object_new(lw_monster_list_get_type(), NULL);
  self->studio = studio;
  self->list = lw_pane_add_group(form, _("Monsters"));
  gtk_list_box_append(self->list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", self, "focusable",
                                               FALSE, "activatable", FALSE, NULL));
  gtk_box_append(form, self->notice);
  g_signal_connect_after(self, "map", G_CALLBACK(follow_text), NULL);
  lw_studio_watch(studio, G_CALLBACK(follow_text), self);
}
