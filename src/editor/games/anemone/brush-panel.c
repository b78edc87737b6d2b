/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>

#include "editor/games/anemone/anemone-panels.h"
#include "editor/widgets/parts.h"

struct _LwBrushPanel {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  GtkLabel *name;
  LwEntryForm *form;
  GtkCheckButton *follow;
};

G_DEFINE_FINAL_TYPE(LwBrushPanel, lw_brush_panel, ADW_TYPE_BIN)

static void on_edited(LwBrushPanel *self, LwSeaEntry *entry) {
  LwWorkspace *workspace = self->workspace;
  g_autoptr(LwValue) parsed = NULL;
  entry->value = lw_sea_object_entry(workspace->brush, &parsed).value;
  g_autoptr(LwObject) object = lw_sea_object_new(workspace->brush->grid, entry);
  /* Whoever dials a direction means to paint that direction. */
  if (fabsf(object->sprite.angle - workspace->brush->sprite.angle) > 0.01 && object->follows_drag)
    gtk_check_button_set_active(self->follow, FALSE);
  lw_workspace_set_brush(workspace, object);
}

static void on_follow_toggled(LwBrushPanel *self) {
  LwToolOptions options = self->workspace->options;
  options.brush_turns = gtk_check_button_get_active(self->follow);
  if (options.brush_turns != self->workspace->options.brush_turns)
    lw_workspace_set_options(self->workspace, options);
}

static void on_workspace_changed(LwBrushPanel *self, LwChange changes) {
  const LwObject *brush = self->workspace->brush;
  if (!(changes & LW_CHANGE_TOOL))
    return;
  g_autoptr(LwValue) parsed = NULL;
  LwSeaEntry entry =
      brush->definition ? lw_sea_object_entry(brush, &parsed) : (LwSeaEntry){LW_SEA_NOTHING};
  gtk_widget_set_visible(GTK_WIDGET(self),
                         entry.kind != LW_SEA_NOTHING && entry.kind != LW_SEA_FISH);
  gtk_widget_set_visible(GTK_WIDGET(self->follow), entry.kind == LW_SEA_CURRENT);
  gtk_check_button_set_active(self->follow, self->workspace->options.brush_turns);
  gtk_label_set_label(self->name, brush->name);
  lw_entry_form_show(self->form, &entry);
}

static void lw_brush_panel_class_init(LwBrushPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(LW_TYPE_ENTRY_FORM);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/brush-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, LwBrushPanel, name);
  gtk_widget_class_bind_template_child(widget_class, LwBrushPanel, form);
  gtk_widget_class_bind_template_child(widget_class, LwBrushPanel, follow);
  gtk_widget_class_bind_template_callback(widget_class, on_edited);
  gtk_widget_class_bind_template_callback(widget_class, on_follow_toggled);
}

static void lw_brush_panel_init(LwBrushPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lw_brush_panel_new(LwWorkspace *workspace) {
  LwBrushPanel *self = g_object_new(LW_TYPE_BRUSH_PANEL, NULL);
  self->workspace = workspace;
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
