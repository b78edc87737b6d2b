/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Above the canvas: the tools, and the toggles for what is shown. */
#include <glib/gi18n.h>

#include "editor/panes/panes.h"
#include "editor/widgets/parts.h"
#include "engine/play/editing.h"

struct _LwToolbar {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  GtkWidget *previews;
  GtkWidget *settle;
  GtkWidget *variants; /* each shown or hidden on its own */
  GtkWidget *stages;   /* one of them, as the player sees it */
};

G_DEFINE_FINAL_TYPE(LwToolbar, lw_toolbar, ADW_TYPE_BIN)

static void on_variant_clicked(LwToolbar *self, GtkToggleButton *button) {
  LwView view = self->workspace->view;
  view.hidden_variants ^= 1U << lw_widget_get_index(button);
  lw_workspace_set_view(self->workspace, view);
}

static void on_stage_clicked(LwToolbar *self, GtkToggleButton *button) {
  LwView view = self->workspace->view;
  view.stage = lw_widget_get_index(button);
  lw_workspace_set_view(self->workspace, view);
}

static void on_workspace_changed(LwToolbar *self, LwChange changes) {
  if (!(changes & (LW_CHANGE_VIEW | LW_CHANGE_PROPERTIES)))
    return;
  const LwFileKind *kind = self->workspace->kind;
  const LwView *view = &self->workspace->view;
  int stages = lw_kind_count_stages(kind, lw_workspace_level(self->workspace));
  gtk_widget_set_visible(self->variants, !view->as_player && kind->editing->n_variants > 1);
  gtk_widget_set_visible(self->stages, view->as_player && kind->editing->max_stages > 0);
  for (GtkWidget *button = gtk_widget_get_first_child(self->variants); button;
       button = gtk_widget_get_next_sibling(button))
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                 !(view->hidden_variants & 1U << lw_widget_get_index(button)));

  lw_toggles_show(self->stages, MIN(view->stage, stages));
  for (GtkWidget *button = gtk_widget_get_first_child(self->stages); button;
       button = gtk_widget_get_next_sibling(button))
    gtk_widget_set_sensitive(button, lw_widget_get_index(button) <= stages);
}

static void lw_toolbar_class_init(LwToolbarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/toolbar.ui");
  gtk_widget_class_bind_template_child(widget_class, LwToolbar, previews);
  gtk_widget_class_bind_template_child(widget_class, LwToolbar, settle);
  gtk_widget_class_bind_template_child(widget_class, LwToolbar, variants);
  gtk_widget_class_bind_template_child(widget_class, LwToolbar, stages);
}

static void lw_toolbar_init(LwToolbar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lw_toolbar_new(LwWorkspace *workspace) {
  LwToolbar *self = g_object_new(LW_TYPE_TOOLBAR, NULL);
  const LwFileKind *kind = workspace->kind;
  self->workspace = workspace;
  gtk_widget_set_visible(self->previews, kind->rules->previews != NULL);
  gtk_widget_set_visible(self->settle, kind->rules->settle_ticks > 0);
  for (int i = 0; i < kind->editing->n_variants; i++) {
    g_autofree char *tooltip =
        g_strdup_printf(_("Show or hide: %s"), _(kind->editing->variants[i].help));
    GtkWidget *button = lw_toggles_add(self->variants, i, G_CALLBACK(on_variant_clicked), self);
    gtk_button_set_label(GTK_BUTTON(button), _(kind->editing->variants[i].title));
    lw_widget_set_tooltip(button, tooltip);
  }
  for (int stage = 0; stage <= kind->editing->max_stages; stage++) {
    g_autofree char *label = stage ? g_strdup_printf(_("After %d"), stage) : g_strdup(_("Start"));
    GtkWidget *button = lw_toggles_add(self->stages, stage, G_CALLBACK(on_stage_clicked), self);
    gtk_button_set_label(GTK_BUTTON(button), label);
    lw_widget_set_tooltip(button, _("What the player sees at this point"));
  }
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
