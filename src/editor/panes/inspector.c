/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A control for each of the level's options, made from the format's table of them. */
#include <glib/gi18n.h>

#include "editor/panes/panes.h"
#include "editor/panes/set-chooser.h"
#include "editor/properties/form.h"
#include "editor/properties/text-row.h"
#include "editor/widgets/parts.h"

struct _LwInspector {
  AdwBin parent_instance;
  const LwProperty *properties;
  GPtrArray *controls; /* one for each property */
};

G_DEFINE_FINAL_TYPE(LwInspector, lw_inspector, ADW_TYPE_BIN)

static GtkWidget *new_artwork_row(gpointer workspace, const LwProperty *property,
                                  const char *path) {
  if (!g_str_equal(property->key, LW_ARTWORK_OPTION))
    return NULL;

  LwTextRow *row = lw_text_row_new(workspace, property, path);
  lw_text_row_set_placeholder(row, _("The Game’s Own"));
  lw_text_row_add_button(row, lw_set_chooser_new(workspace));
  return GTK_WIDGET(row);
}

static void show_size(LwField *field, const LwValue *value) {
  const LwLevel *level = lw_field_level(field);
  g_autofree char *size = g_strdup_printf("%d × %d", level->width, level->height);
  gtk_button_set_label(GTK_BUTTON(field->control), size);
}

static GtkWidget *new_size_row(LwWorkspace *workspace) {
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "action-name", "win.resize", "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class(button, "small");
  lw_field_bind((LwField){workspace, .control = button, .show = show_size}, "");
  return lw_setting_row_new(_("Size"), _("Resize the level (Ctrl+R)"), button);
}

void lw_inspector_focus_property(LwInspector *self, const char *key) {
  const LwProperty *property = lw_property_find(self->properties, key);
  if (!property)
    return;

  /* The pane may have been hidden until now, and a list in it may have no rows yet. */
  GtkWidget *control = self->controls->pdata[property - self->properties];
  if (lw_field_of(control))
    lw_field_refresh(lw_field_of(control));
  if (!gtk_widget_grab_focus(control))
    gtk_widget_grab_focus(gtk_widget_get_first_child(control));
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

GtkWidget *lw_inspector_new(LwWorkspace *workspace,
                            GtkWidget *(*add_option)(LwForm *form, const LwProperty *property)) {
  LwInspector *self = g_object_new(LW_TYPE_INSPECTOR, NULL);
  self->properties = workspace->kind->format->properties;
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  adw_bin_set_child(ADW_BIN(self), box);

  LwForm form = {workspace, GTK_BOX(box), .is_narrow = TRUE,
                 .new_special_control = new_artwork_row};
  lw_form_add_group(&form, _("Level"));
  GtkListBox *first_group = form.group;
  for (const LwProperty *property = self->properties; property->key; property++)
    g_ptr_array_add(self->controls, add_option ? add_option(&form, property)
                                               : lw_form_add_property(&form, property));
  if (lw_kind_keeps_artwork_in_design(workspace->kind))
    gtk_list_box_append(first_group, lw_set_chooser_row_new(workspace));
  if (workspace->kind->format->max_side > 0)
    gtk_list_box_append(first_group, new_size_row(workspace));
  return GTK_WIDGET(self);
}
