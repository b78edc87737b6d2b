/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Along the bottom: the cell under the cursor, why something did not happen, the level in brief,
 * the verdict and the zoom. */
#include <glib/gi18n.h>

#include "editor/panes/panes.h"
#include "editor/widgets/label-row.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/parts.h"
#include "engine/convert/foreign.h"

struct _LwStatusBar {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  GtkLabel *place;
  GtkWidget *texts; /* It holds the next three. */
  GtkLabel *object;
  GtkLabel *notice;
  GtkLabel *summary;
  AdwBin *verdict;
  GtkWidget *own_rules;
  AdwBin *runs;
  GtkMenuButton *zoom;
  GMenuModel *zoom_menu;
  guint zoom_update;
  LwCanvas *canvas;
};

G_DEFINE_FINAL_TYPE(LwStatusBar, lw_status_bar, ADW_TYPE_BIN)

/* All that is in the cell, hidden or not, from the front. */
static char *describe_cell(LwWorkspace *workspace) {
  const LwLevel *level = lw_workspace_level(workspace);
  GString *text = g_string_new(NULL);
  for (int grid = level->n_grids; grid-- > 0;) {
    LwSymbol symbol = lw_grid_get(&level->grids[grid], workspace->cursor.x, workspace->cursor.y);
    const LwObject *object = lw_objects_find(workspace->objects, grid, symbol);
    if (symbol != level->grids[grid].blank)
      g_string_append_printf(text, "%s%s (%s)", text->len ? " · " : "",
                             object ? object->name : _("Unknown symbol"),
                             lw_symbol_text(symbol).text);
  }
  const LwObject *ground = lw_objects_find(workspace->objects, 0, level->grids[0].blank);
  if (text->len == 0)
    g_string_append(text, ground ? ground->name : _("Empty space"));
  return g_string_free(text, FALSE);
}

/* The verdict on a level that is designed for another game says nothing certain about that game. */
static void show_whose_rules(LwStatusBar *self) {
  const LwForeignGame *target =
      lw_kind_find_target(self->workspace->kind, lw_workspace_level(self->workspace));
  gtk_widget_set_visible(self->own_rules, target != NULL);
  if (!target)
    return;

  g_autofree char *caveat = g_strdup_printf(
      _("The verdict is about Levelwright’s rules. %s has its own timing and enemies, so play the "
        "level there too."),
      target->title);
  gtk_widget_set_tooltip_text(self->own_rules, caveat);
}

static void on_workspace_changed(LwStatusBar *self, LwChange changes) {
  LwWorkspace *workspace = self->workspace;
  if (changes & (LW_CHANGE_CURSOR | LW_CHANGE_TEXT)) {
    g_autofree char *place = g_strdup_printf("%d,%d", workspace->cursor.x, workspace->cursor.y);
    g_autofree char *object = describe_cell(workspace);
    gtk_label_set_label(self->place, place);
    gtk_label_set_label(self->object, object);
  }
  if (changes & LW_CHANGE_TEXT && workspace->kind->summarise) {
    g_autofree char *summary = workspace->kind->summarise(lw_workspace_level(workspace));
    gtk_label_set_label(self->summary, summary);
  }
  if (changes & LW_CHANGE_PROPERTIES)
    show_whose_rules(self);
  if (changes & (LW_CHANGE_NOTICE | LW_CHANGE_TOOL)) {
    const char *mode = workspace->typing ? _("Typing: a symbol’s key paints it; Esc stops") : "";
    gtk_label_set_label(self->notice, workspace->notice ? workspace->notice : mode);
    lw_widget_set_style(GTK_WIDGET(self->notice), "warning", workspace->notice != NULL);
  }
}

static void show_zoom(gpointer data) {
  LwStatusBar *self = data;
  double percent = 100 * lw_canvas_get_zoom(self->canvas);
  g_autofree char *text = g_strdup_printf("%.*f%%", percent < 2, percent);
  gtk_menu_button_set_label(self->zoom, text);
  self->zoom_update = 0;
}

/* The canvas zooms while it is being laid out, when nothing else may change its size. */
static void on_zoomed(LwStatusBar *self) {
  if (!self->zoom_update)
    self->zoom_update = g_idle_add_once(show_zoom, self);
}

static void lw_status_bar_dispose(GObject *object) {
  g_clear_handle_id(&LW_STATUS_BAR(object)->zoom_update, g_source_remove);
  G_OBJECT_CLASS(lw_status_bar_parent_class)->dispose(object);
}

static void lw_status_bar_class_init(LwStatusBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lw_status_bar_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/status-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, LwStatusBar, place);
  gtk_widget_class_bind_template_child(widget_class, LwStatusBar, texts);
  gtk_widget_class_bind_template_child(widget_class, LwStatusBar, object);
  gtk_widget_class_bind_template_child(widget_class, LwStatusBar, notice);
  gtk_widget_class_bind_template_child(widget_class, LwStatusBar, summary);
  gtk_widget_class_bind_template_child(widget_class, LwStatusBar, verdict);
  gtk_widget_class_bind_template_child(widget_class, LwStatusBar, own_rules);
  gtk_widget_class_bind_template_child(widget_class, LwStatusBar, runs);
  gtk_widget_class_bind_template_child(widget_class, LwStatusBar, zoom);
  gtk_widget_class_bind_template_child(widget_class, LwStatusBar, zoom_menu);
}

static void lw_status_bar_init(LwStatusBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lw_lay_out_as_label_row(self->texts);
  lw_lay_out_as_label_row(self->own_rules);
  lw_button_offer_menu(self->zoom, self->zoom_menu);
}

GtkWidget *lw_status_bar_new(LwWorkspace *workspace, LwCanvas *canvas, GtkWidget *runs) {
  LwStatusBar *self = g_object_new(LW_TYPE_STATUS_BAR, NULL);
  self->workspace = workspace;
  self->canvas = canvas;
  adw_bin_set_child(self->verdict, lw_verdict_button_new(workspace));
  adw_bin_set_child(self->runs, runs);
  show_zoom(self);
  g_signal_connect_object(canvas, "zoomed", G_CALLBACK(on_zoomed), self, G_CONNECT_SWAPPED);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
