/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The layers, the frontmost at the top, each to be chosen, faded, shown alone, locked or hidden. */
#include <glib/gi18n.h>

#include "editor/panes/panes.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "engine/play/editing.h"

typedef struct {
  GtkListBoxRow *row;
  GtkWidget *label;
  GtkWidget *solo;
  GtkWidget *hide;
  GtkWidget *lock;
} Line;

struct _LwLayerPane {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  GtkListBox *list;
  Line lines[LW_MAX_LAYERS];
};

G_DEFINE_FINAL_TYPE(LwLayerPane, lw_layer_pane, ADW_TYPE_BIN)

static void on_hide_clicked(LwLayerPane *self, GtkWidget *button) {
  LwView view = self->workspace->view;
  view.hidden_layers ^= 1U << lw_widget_get_index(button);
  lw_workspace_set_view(self->workspace, view);
}

static void on_solo_clicked(LwLayerPane *self, GtkWidget *button) {
  LwView view = self->workspace->view;
  guint own = 1U << lw_widget_get_index(button);
  view.solo_layers = view.solo_layers == own ? 0 : own;
  lw_workspace_set_view(self->workspace, view);
  if (view.solo_layers)
    lw_workspace_set_layer(self->workspace, lw_widget_get_index(button));
}

static void on_opacity_changed(LwLayerPane *self, GtkRange *range) {
  LwView view = self->workspace->view;
  view.transparency[lw_widget_get_index(range)] = 1 - gtk_range_get_value(range);
  lw_workspace_set_view(self->workspace, view);
}

static void add_opacity(LwLayerPane *self, GtkBox *box, int layer) {
  g_autofree char *name =
      g_strdup_printf(_("Opacity of %s"), _(self->workspace->kind->editing->layers[layer].title));
  /* Never quite invisible, since a layer that cannot be seen must not be drawn on. */
  GtkWidget *scale = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0.1, 1, 0.05);
  g_object_set(scale, "width-request", 66, "focus-on-click", FALSE, NULL);
  gtk_range_set_value(GTK_RANGE(scale), 1);
  lw_widget_set_name(scale, name);
  lw_widget_set_index(scale, layer);
  g_signal_connect_swapped(scale, "value-changed", G_CALLBACK(on_opacity_changed), self);
  gtk_box_append(box, scale);
}

static void on_lock_clicked(LwLayerPane *self, GtkWidget *button) {
  lw_workspace_set_locked_layers(self->workspace, self->workspace->locked_layers ^
                                                      1U << lw_widget_get_index(button));
}

static void on_row_activated(LwLayerPane *self, GtkListBoxRow *row) {
  gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
  lw_workspace_set_layer(self->workspace, lw_widget_get_index(row));
}

static GtkWidget *add_toggle(LwLayerPane *self, GtkBox *box, int layer, const char *format,
                             GCallback clicked) {
  g_autofree char *name =
      g_strdup_printf(format, _(self->workspace->kind->editing->layers[layer].title));
  GtkWidget *button = lw_icon_button_new(GTK_TYPE_TOGGLE_BUTTON, "lw-solo-symbolic", name);
  lw_widget_set_index(button, layer);
  g_signal_connect_swapped(button, "clicked", clicked, self);
  gtk_box_append(box, button);
  return button;
}

static void add_line(LwLayerPane *self, int layer) {
  Line *line = &self->lines[layer];
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));
  line->label = lw_label_new(_(self->workspace->kind->editing->layers[layer].title), NULL);
  gtk_widget_set_hexpand(line->label, TRUE);
  gtk_box_append(box, line->label);
  add_opacity(self, box, layer);
  line->solo = add_toggle(self, box, layer, _("Show Only %s"), G_CALLBACK(on_solo_clicked));
  line->lock = add_toggle(self, box, layer, _("Lock %s"), G_CALLBACK(on_lock_clicked));
  line->hide = add_toggle(self, box, layer, _("Hide %s"), G_CALLBACK(on_hide_clicked));
  line->row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  lw_widget_set_index(line->row, layer);
  lw_set_spoken_name(line->row, gtk_label_get_text(GTK_LABEL(line->label)));
  gtk_list_box_prepend(self->list, GTK_WIDGET(line->row));
}

static void show_toggle(GtkWidget *button, gboolean active, const char *on_icon,
                        const char *off_icon) {
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), active);
  gtk_button_set_icon_name(GTK_BUTTON(button), active ? on_icon : off_icon);
}

static void on_workspace_changed(LwLayerPane *self, LwChange changes) {
  LwWorkspace *workspace = self->workspace;
  if (changes & LW_CHANGE_TOOL)
    gtk_list_box_select_row(self->list, self->lines[workspace->layer].row);
  for (int layer = 0; changes & LW_CHANGE_VIEW && layer < workspace->kind->editing->n_layers;
       layer++) {
    const Line *line = &self->lines[layer];
    gboolean hidden = (workspace->view.hidden_layers & 1U << layer) != 0;
    show_toggle(line->hide, hidden, "lw-hidden-symbolic", "lw-shown-symbolic");
    show_toggle(line->lock, (workspace->locked_layers & 1U << layer) != 0, "lw-locked-symbolic",
                "lw-unlocked-symbolic");
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(line->solo),
                                 (workspace->view.solo_layers & 1U << layer) != 0);
    lw_widget_set_style(line->label, "dim-label", lw_view_hides_layer(&workspace->view, layer));
  }
}

static void lw_layer_pane_class_init(LwLayerPaneClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/layer-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, LwLayerPane, list);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void lw_layer_pane_init(LwLayerPane *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lw_layer_pane_new(LwWorkspace *workspace) {
  LwLayerPane *self = g_object_new(LW_TYPE_LAYER_PANE, NULL);
  self->workspace = workspace;
  for (int layer = 0; layer < workspace->kind->editing->n_layers; layer++)
    add_line(self, layer);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
