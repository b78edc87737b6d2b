/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Above the canvas: the tools, and the toggles for what is shown. */
#include <glib/gi18n.h>

#include "editor/panes/panes.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/parts.h"
#include "engine/play/editing.h"

struct _LwToolbar {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  GtkBox *row;
  GtkWidget *more;
  GMenuModel *more_menu;
  GtkWidget *previews;
  GtkWidget *settle;
  GtkMenuButton *variant_menu;
  GtkWidget *variants; /* each shown or hidden on its own */
  GtkMenuButton *stage_menu;
  GtkWidget *stages; /* one of them, as the player sees it */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE(LwToolbar, lw_toolbar, ADW_TYPE_BIN)

/* The tools, from left to right. A row without a name is a separator. */
static const struct {
  const char *name; /* of the tool, and of its icon */
  const char *title;
  const char *key;
} tools[] = {
    {"brush", N_("Brush"), "B"},
    {"line", N_("Line"), "L"},
    {"rectangle", N_("Rectangle"), "R"},
    {"ellipse", N_("Ellipse"), "O"},
    {"fill", N_("Fill"), "F"},
    {"replace", N_("Replace All"), "<Shift>F"},
    {"scatter", N_("Scatter"), "A"},
    {"eraser", N_("Eraser"), "E"},
    {"pick", N_("Pick an Object"), "I"},
    {NULL},
    {"select", N_("Select"), "S"},
    {"wand", N_("Wand"), "W"},
    {"same", N_("Select the Same Object"), "<Shift>W"},
    {NULL},
};

static GtkWidget *new_tool_button(const char *name, const char *title, const char *key) {
  guint keyval = 0;
  GdkModifierType modifiers = 0;
  gtk_accelerator_parse(key, &keyval, &modifiers);
  g_autofree char *key_label = gtk_accelerator_get_label(keyval, modifiers);
  g_autofree char *tooltip = g_strdup_printf("%s (%s)", title, key_label);
  g_autofree char *icon = g_strdup_printf("lw-%s-symbolic", name);

  GtkWidget *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "focus-on-click", FALSE,
                   "action-target", g_variant_new_string(name), "action-name", "win.tool", NULL);
  lw_widget_set_tooltip(button, tooltip);
  lw_set_spoken_name(button, title);
  return button;
}

static void add_tools(LwToolbar *self) {
  GtkWidget *previous = NULL;
  for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
    GtkWidget *part = tools[i].name
                          ? new_tool_button(tools[i].name, _(tools[i].title), tools[i].key)
                          : gtk_separator_new(GTK_ORIENTATION_HORIZONTAL);
    gtk_box_insert_child_after(self->row, part, previous);
    previous = part;
  }
}

static void on_variant_toggled(LwToolbar *self, GtkCheckButton *button) {
  LwView view = self->workspace->view;
  view.hidden_variants ^= 1U << lw_widget_get_index(button);
  if (!self->is_updating)
    lw_workspace_set_view(self->workspace, view);
}

static void on_stage_toggled(LwToolbar *self, GtkCheckButton *button) {
  LwView view = self->workspace->view;
  view.stage = lw_widget_get_index(button);
  if (!self->is_updating && gtk_check_button_get_active(button))
    lw_workspace_set_view(self->workspace, view);
}

static void label_menu(GtkMenuButton *menu, const char *label) {
  gtk_menu_button_set_label(menu, label);
  lw_set_spoken_name(menu, label);
}

static void show_variants(LwToolbar *self) {
  guint n_hidden = 0;
  for (GtkWidget *button = gtk_widget_get_first_child(self->variants); button;
       button = gtk_widget_get_next_sibling(button)) {
    gboolean is_hidden =
        (self->workspace->view.hidden_variants & 1U << lw_widget_get_index(button)) != 0;
    gtk_check_button_set_active(GTK_CHECK_BUTTON(button), !is_hidden);
    n_hidden += is_hidden;
  }

  g_autofree char *hiding =
      g_strdup_printf(ngettext("%u Kind Hidden", "%u Kinds Hidden", n_hidden), n_hidden);
  label_menu(self->variant_menu, n_hidden > 0 ? hiding : _("All Shown"));
  lw_widget_set_style(GTK_WIDGET(self->variant_menu), "warning", n_hidden > 0);
}

static char *name_stage(int stage) {
  return stage ? g_strdup_printf(_("Seen After Stage %d"), stage)
               : g_strdup(_("Seen at the Start"));
}

static void show_stages(LwToolbar *self) {
  int stages = lw_kind_count_stages(self->workspace->kind, lw_workspace_level(self->workspace));
  int shown = MIN(self->workspace->view.stage, stages);
  for (GtkWidget *button = gtk_widget_get_first_child(self->stages); button;
       button = gtk_widget_get_next_sibling(button)) {
    gtk_check_button_set_active(GTK_CHECK_BUTTON(button), lw_widget_get_index(button) == shown);
    gtk_widget_set_sensitive(button, lw_widget_get_index(button) <= stages);
  }

  g_autofree char *name = name_stage(shown);
  label_menu(self->stage_menu, name);
}

static void on_workspace_changed(LwToolbar *self, LwChange changes) {
  if (!(changes & (LW_CHANGE_VIEW | LW_CHANGE_PROPERTIES)))
    return;

  const LwEditing *editing = self->workspace->kind->editing;
  gboolean as_player = self->workspace->view.as_player;
  gtk_widget_set_visible(GTK_WIDGET(self->variant_menu), !as_player && editing->n_variants > 1);
  gtk_widget_set_visible(GTK_WIDGET(self->stage_menu), as_player && editing->max_stages > 0);

  self->is_updating = TRUE;
  show_variants(self);
  show_stages(self);
  self->is_updating = FALSE;
}

static GtkCheckButton *add_choice(LwToolbar *self, GtkWidget *box, int index, const char *label,
                                  GCallback toggled) {
  GtkWidget *button = gtk_check_button_new_with_label(label);
  lw_widget_set_index(button, index);
  g_signal_connect_swapped(button, "toggled", toggled, self);
  gtk_box_append(GTK_BOX(box), button);
  return GTK_CHECK_BUTTON(button);
}

static void lw_toolbar_class_init(LwToolbarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/toolbar.ui");
  gtk_widget_class_bind_template_child(widget_class, LwToolbar, row);
  gtk_widget_class_bind_template_child(widget_class, LwToolbar, more);
  gtk_widget_class_bind_template_child(widget_class, LwToolbar, more_menu);
  gtk_widget_class_bind_template_child(widget_class, LwToolbar, previews);
  gtk_widget_class_bind_template_child(widget_class, LwToolbar, settle);
  gtk_widget_class_bind_template_child(widget_class, LwToolbar, variants);
  gtk_widget_class_bind_template_child(widget_class, LwToolbar, stages);
  gtk_widget_class_bind_template_child(widget_class, LwToolbar, variant_menu);
  gtk_widget_class_bind_template_child(widget_class, LwToolbar, stage_menu);
  gtk_widget_class_bind_template_callback(widget_class, lw_widget_give_keyboard_back);
}

static void lw_toolbar_init(LwToolbar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  add_tools(self);
  lw_button_offer_menu(self->more, self->more_menu);
}

GtkWidget *lw_toolbar_new(LwWorkspace *workspace) {
  LwToolbar *self = g_object_new(LW_TYPE_TOOLBAR, NULL);
  const LwFileKind *kind = workspace->kind;
  self->workspace = workspace;
  gtk_widget_set_visible(self->previews, kind->rules->previews != NULL);
  gtk_widget_set_visible(self->settle, kind->rules->settle_ticks > 0);

  for (int i = 0; i < kind->editing->n_variants; i++)
    add_choice(self, self->variants, i, _(kind->editing->variants[i].help),
               G_CALLBACK(on_variant_toggled));

  GtkCheckButton *previous = NULL;
  for (int stage = 0; stage <= kind->editing->max_stages; stage++) {
    g_autofree char *label = name_stage(stage);
    GtkCheckButton *button =
        add_choice(self, self->stages, stage, label, G_CALLBACK(on_stage_toggled));
    gtk_check_button_set_group(button, previous);
    previous = button;
  }

  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
