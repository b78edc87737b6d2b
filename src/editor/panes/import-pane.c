/* SPDX-License-Identifier: GPL-3.0-or-later */
/* In the inspector's place for a file that is only imported: its difficulty, the games that it
 * holds, and what it says of the level. */
#include <glib/gi18n.h>
#include <string.h>

#include "editor/panes/panes.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"

#define LONGEST_FACT_BESIDE 16 /* characters */
#define MOST_FACT_LINES 6

struct _LwImportPane {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  LwItemList *recordings;
  GtkListBox *facts;
};

G_DEFINE_FINAL_TYPE(LwImportPane, lw_import_pane, ADW_TYPE_BIN)

static void build_recording(gpointer self, GtkBox *row, gpointer title) {
  lw_setting_row_fill(row, title, title,
                      gtk_image_new_from_icon_name("media-playback-start-symbolic"));
  lw_item_row_set_spoken_name(row, title);
}

static void play_recording(LwItemList *list, const char *title) {
  guint position = 0;
  g_ptr_array_find(lw_item_list_get_items(list), title, &position);
  gtk_widget_activate_action(GTK_WIDGET(list), "win.play-recorded", "i", (int)position + 1);
}

static void show_recordings(LwImportPane *self, const LwLevel *level) {
  g_autoptr(GArray) recordings = lw_kind_recordings(self->workspace->kind, level);
  g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < recordings->len; i++)
    g_ptr_array_add(titles, g_strdup(g_array_index(recordings, LwRecording, i).title));

  lw_item_list_set_items(self->recordings, titles);
  gtk_widget_set_visible(GTK_WIDGET(self->recordings), titles->len > 0);
}

static char *describe_value(const LwValue *value) {
  if (value->type == LW_VALUE_BOOLEAN)
    return g_strdup(value->number != 0 ? _("Yes") : _("No"));
  if (value->type == LW_VALUE_NUMBER)
    return g_strdup_printf("%g", value->number);
  return g_strdup(lw_value_string(value, ""));
}

/* A long text goes under its title, and wraps. */
static GtkWidget *new_fact_row(const LwProperty *property, const char *text) {
  GtkWidget *label = lw_label_new(text, "dim-label");
  gtk_widget_set_tooltip_text(label, text);
  if (g_utf8_strlen(text, -1) <= LONGEST_FACT_BESIDE && !strchr(text, '\n'))
    return lw_setting_row_new(_(property->title), _(property->help), label);
  g_autofree char *one_line = g_strdelimit(g_strdup(text), "\n", ' ');
  g_object_set(label, "label", one_line, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines",
               MOST_FACT_LINES, "max-width-chars", 1, NULL);
  gtk_widget_add_css_class(label, "caption");
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-top", 6,
                             "margin-bottom", 6, NULL);
  gtk_box_append(box, lw_label_new(_(property->title), NULL));
  gtk_box_append(box, label);
  return lw_plain_row_new(GTK_WIDGET(box));
}

static void show_facts(LwImportPane *self, const LwLevel *level) {
  lw_list_box_clear(self->facts);
  for (const LwProperty *property = self->workspace->kind->format->properties; property->key;
       property++) {
    const LwValue *value = lw_value_get(level->properties, property->key);
    g_autofree char *text = value ? describe_value(value) : NULL;
    if (text && *text)
      gtk_list_box_append(self->facts, new_fact_row(property, text));
  }
  gtk_widget_set_visible(GTK_WIDGET(self->facts),
                         gtk_list_box_get_row_at_index(self->facts, 0) != NULL);
}

static void on_workspace_changed(LwImportPane *self, LwChange changes) {
  if (!(changes & LW_CHANGE_PROPERTIES))
    return;
  show_recordings(self, lw_workspace_level(self->workspace));
  show_facts(self, lw_workspace_level(self->workspace));
}

static GtkWidget *new_difficulty_buttons(int count) {
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  gtk_widget_set_css_classes(box, (const char *[]){"linked", "pane-part", NULL});
  for (int difficulty = 1; difficulty <= count; difficulty++) {
    g_autofree char *label = g_strdup_printf("%d", difficulty);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "focus-on-click", FALSE,
                                "action-target", g_variant_new_int32(difficulty), "action-name",
                                "win.difficulty", NULL));
  }
  return box;
}

static void lw_import_pane_class_init(LwImportPaneClass *class) {
}

static void lw_import_pane_init(LwImportPane *self) {
}

GtkWidget *lw_import_pane_new(LwWorkspace *workspace) {
  LwImportPane *self = g_object_new(LW_TYPE_IMPORT_PANE, NULL);
  self->workspace = workspace;
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));

  if (workspace->kind->format->difficulties > 0) {
    gtk_box_append(box, lw_label_new(_("Difficulty"), "pane-heading"));
    gtk_box_append(box, new_difficulty_buttons(workspace->kind->format->difficulties));
  }

  static const LwListKind kind = {LW_ROWS_BUTTONS, "card inspector", .build = build_recording,
                                  .is_embedded = TRUE};
  self->recordings = lw_item_list_new(&kind, self, _("Recorded Games"));
  g_signal_connect(self->recordings, "activated", G_CALLBACK(play_recording), NULL);
  lw_pane_add_titled(box, _("Recorded Games"), GTK_WIDGET(self->recordings));

  self->facts = lw_pane_add_group(box, _("Level"));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
