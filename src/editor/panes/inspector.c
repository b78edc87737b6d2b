/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A control for each of the level's options, made from the format's table of them. */
#include <glib/gi18n.h>

#include "editor/panes/panes.h"
#include "editor/panes/text-row.h"
#include "editor/widgets/parts.h"

/* A range with no more values than this is a row of buttons. */
#define MOST_BUTTONS 4
/* A file may have any number of hints, and a pane cannot. */
#define MOST_LIST_ROWS 50

struct _LwInspector {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  const LwProperty *properties;
  GPtrArray *controls; /* one for each property */
  GtkWidget *size;     /* NULL if levels have a fixed one */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(LwInspector, lw_inspector, ADW_TYPE_BIN)

static void store(LwInspector *self, gpointer control, const char *text, gconstpointer gesture) {
  const LwProperty *property = &self->properties[lw_widget_get_index(control)];
  if (!self->updating)
    lw_workspace_set_property(self->workspace, _(property->title), property->key, text, gesture);
}

static void store_number(LwInspector *self, gpointer control, int number, gconstpointer gesture) {
  g_autofree char *text = g_strdup_printf("%d", number);
  store(self, control, text, gesture);
}

static void on_switched(LwInspector *self, GParamSpec *spec, GtkSwitch *control) {
  store(self, control, gtk_switch_get_active(control) ? "true" : "false", NULL);
}

static void on_spun(LwInspector *self, GtkSpinButton *control) {
  store_number(self, control, gtk_spin_button_get_value_as_int(control), control);
}

static void on_number_clicked(LwInspector *self, GtkWidget *button) {
  store_number(self, gtk_widget_get_parent(button), lw_widget_get_index(button), NULL);
}

static GtkWidget *new_number_buttons(LwInspector *self, const LwProperty *property) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class(box, "linked");
  for (int number = property->min; number <= property->max; number++) {
    g_autofree char *label = g_strdup_printf("%d", number);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "focus-on-click",
                                     FALSE, "group", gtk_widget_get_first_child(box), NULL);
    lw_widget_set_index(button, number);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_number_clicked), self);
    gtk_box_append(GTK_BOX(box), button);
  }
  return box;
}

static GtkWidget *new_control(LwInspector *self, const LwProperty *property) {
  if (property->type == LW_PROPERTY_BOOLEAN) {
    GtkWidget *control = g_object_new(GTK_TYPE_SWITCH, "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(control, "notify::active", G_CALLBACK(on_switched), self);
    return control;
  }
  if ((gint64)property->max - property->min < MOST_BUTTONS)
    return new_number_buttons(self, property);
  GtkWidget *control = gtk_spin_button_new_with_range(property->min, property->max, 1);
  g_object_set(control, "width-chars", 3, "max-width-chars", 3, NULL);
  g_signal_connect_swapped(control, "value-changed", G_CALLBACK(on_spun), self);
  return control;
}

static GtkWidget *add_property(LwInspector *self, GtkBox *box, GtkListBox *options,
                               const LwProperty *property) {
  if (property->type == LW_PROPERTY_TEXT_LIST)
    return GTK_WIDGET(lw_pane_add_group(box, _(property->title)));
  if (property->type == LW_PROPERTY_TEXT) {
    GtkWidget *row = lw_text_row_new(self->workspace, property, 0);
    gtk_list_box_append(options, row);
    return row;
  }
  GtkWidget *control = new_control(self, property);
  gtk_list_box_append(options, lw_setting_row_new(_(property->title), _(property->help), control));
  return control;
}

/* A row for each entry, and an empty one for the next. */
static void update_list(LwInspector *self, GtkListBox *list, const LwProperty *property,
                        int count) {
  int rows = MIN(count + 1, MOST_LIST_ROWS);
  for (int i = 0; i < rows; i++)
    if (!gtk_list_box_get_row_at_index(list, i))
      gtk_list_box_append(list, lw_text_row_new(self->workspace, property, i));
  /* Spare rows are kept, since one of them may be what is making this change. */
  GtkListBoxRow *row = NULL;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(list, i)); i++)
    gtk_widget_set_visible(GTK_WIDGET(row), i < rows);
}

static void update_control(LwInspector *self, GtkWidget *control, const LwProperty *property) {
  const LwValue *value = lw_value_get(self->workspace->properties, property->key);
  double number = lw_value_number(value, 0);
  if (GTK_IS_LIST_BOX(control))
    update_list(self, GTK_LIST_BOX(control), property, (int)lw_value_count(value));
  else if (GTK_IS_SWITCH(control))
    gtk_switch_set_active(GTK_SWITCH(control), number != 0);
  else if (GTK_IS_SPIN_BUTTON(control))
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(control), number);
  else if (GTK_IS_BOX(control))
    for (GtkWidget *button = gtk_widget_get_first_child(control); button;
         button = gtk_widget_get_next_sibling(button))
      gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                   lw_widget_get_index(button) == number);
}

static void on_workspace_changed(LwInspector *self, LwChange changes) {
  if (!(changes & LW_CHANGE_PROPERTIES))
    return;
  const LwLevel *level = lw_workspace_level(self->workspace);
  g_autofree char *size = g_strdup_printf("%d × %d", level->width, level->height);
  if (self->size)
    gtk_button_set_label(GTK_BUTTON(self->size), size);
  self->updating = TRUE;
  for (guint i = 0; i < self->controls->len; i++)
    update_control(self, self->controls->pdata[i], &self->properties[i]);
  self->updating = FALSE;
}

void lw_inspector_focus_property(LwInspector *self, const char *key) {
  const LwProperty *property = lw_property_find(self->properties, key);
  if (!property)
    return;
  GtkWidget *control = self->controls->pdata[property - self->properties];
  gtk_widget_grab_focus(GTK_IS_LIST_BOX(control) || GTK_IS_BOX(control)
                            ? gtk_widget_get_first_child(control)
                            : control);
  gtk_window_set_focus_visible(GTK_WINDOW(gtk_widget_get_root(control)), TRUE);
}

static void lw_inspector_finalize(GObject *object) {
  g_ptr_array_unref(LW_INSPECTOR(object)->controls);
  G_OBJECT_CLASS(lw_inspector_parent_class)->finalize(object);
}

static void lw_inspector_class_init(LwInspectorClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_inspector_finalize;
}

static void lw_inspector_init(LwInspector *self) {
  self->controls = g_ptr_array_new();
}

GtkWidget *lw_inspector_new(LwWorkspace *workspace) {
  LwInspector *self = g_object_new(LW_TYPE_INSPECTOR, NULL);
  self->workspace = workspace;
  self->properties = workspace->kind->format->properties;
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkListBox *options = lw_pane_add_group(box, _("Level"));
  for (int i = 0; self->properties[i].key; i++) {
    GtkWidget *control = add_property(self, box, options, &self->properties[i]);
    lw_widget_set_index(control, i);
    g_ptr_array_add(self->controls, control);
  }
  if (workspace->kind->format->max_side > 0) {
    self->size =
        g_object_new(GTK_TYPE_BUTTON, "action-name", "win.resize", "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(self->size, "small");
    gtk_list_box_append(options,
                        lw_setting_row_new(_("Size"), _("Resize the level (Ctrl+R)"), self->size));
  }
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
