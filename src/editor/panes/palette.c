/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The objects to paint with, by layer. One variant shows at a time, and a search covers all. */
#include <glib/gi18n.h>

#include "editor/panes/panes.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/reach.h"
#include "engine/play/editing.h"
#include "formats/model/census.h"

#define SWATCH_SIZE 28
/* A legend may have thousands of entries; the search finds the rest. */
#define MOST_ROWS_A_LAYER 100

struct _LwPalette {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  GtkEditable *search;
  GtkWidget *variants;
  GtkListBox *list;
  int variant;
  guint count_soon;
};

G_DEFINE_FINAL_TYPE(LwPalette, lw_palette, ADW_TYPE_BIN)

static const LwObject *object_of(LwPalette *self, GtkListBoxRow *row) {
  return self->workspace->objects->all->pdata[lw_widget_get_index(row)];
}

static void add_heading(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data) {
  LwPalette *self = data;
  int layer = object_of(self, row)->layer;
  if (before && object_of(self, before)->layer == layer)
    gtk_list_box_row_set_header(row, NULL);
  else if (!gtk_list_box_row_get_header(row))
    gtk_list_box_row_set_header(
        row, lw_label_new(_(self->workspace->kind->editing->layers[layer].title), "pane-heading"));
}

static GtkWidget *new_row(LwPalette *self, const LwObject *object, const char *name) {
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9));
  GtkWidget *label = lw_label_new(name, NULL);
  gtk_widget_set_hexpand(label, TRUE);
  gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
  GtkWidget *swatch = lw_swatch_new(SWATCH_SIZE);
  lw_swatch_show(swatch, self->workspace->painter, self->workspace->kind, &object->sprite);
  gtk_box_append(box, swatch);
  gtk_box_append(box, label);
  GtkWidget *count = g_object_new(GTK_TYPE_LABEL, "css-classes",
                                  (const char *[]){"dim-label", "numeric", "caption", NULL}, NULL);
  gtk_box_append(box, count);
  gtk_box_append(box, lw_label_new(lw_symbol_text(object->symbol).text, "symbol"));

  g_autofree char *tooltip = g_strdup_printf("%s: %s", object->name, object->help);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "tooltip-text", tooltip, NULL);
  g_object_set_data(G_OBJECT(row), "lw-count", count);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, object->name,
                                 -1);
  return row;
}

static void select_brush(LwPalette *self) {
  GtkListBoxRow *row = NULL;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++)
    if (object_of(self, row) == self->workspace->brush)
      break;
  lw_list_box_show_selected(self->list, row);
}

static void show_counts(gpointer data) {
  LwPalette *self = data;
  const LwLevel *level = lw_workspace_level(self->workspace);
  self->count_soon = 0;
  for (int grid = 0; grid < level->n_grids; grid++) {
    g_autoptr(LwCensus) census = lw_census_new(&level->grids[grid]);
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++) {
      guint count = lw_census_count(census, object_of(self, row)->symbol);
      g_autofree char *text = count ? g_strdup_printf("×%u", count) : g_strdup("");
      if (object_of(self, row)->grid == grid)
        gtk_label_set_label(g_object_get_data(G_OBJECT(row), "lw-count"), text);
    }
  }
}

/* Counting costs the level's area, so it waits until a stroke has paused. */
static void count_after(LwPalette *self, guint milliseconds) {
  g_clear_handle_id(&self->count_soon, g_source_remove);
  self->count_soon = g_timeout_add_once(milliseconds, show_counts, self);
}

static void fill(LwPalette *self) {
  count_after(self, 0);
  const char *query = gtk_editable_get_text(self->search);
  const GPtrArray *objects = self->workspace->objects->all;
  gtk_list_box_set_header_func(self->list, NULL, NULL, NULL);
  lw_list_box_clear(self->list);
  for (int layer = 0; layer < self->workspace->kind->editing->n_layers; layer++) {
    for (guint i = 0, rows = 0; i < objects->len && rows < MOST_ROWS_A_LAYER; i++) {
      const LwObject *object = objects->pdata[i];
      gboolean wanted = *query ? g_str_match_string(query, object->name, TRUE) &&
                                     g_unichar_isalnum(g_utf8_get_char(query))
                               : object->variant == self->variant;
      if (object->layer != layer ||
          !(wanted || (*query && g_str_equal(query, lw_symbol_text(object->symbol).text))))
        continue;
      GtkWidget *row = new_row(self, object, *query ? object->name : object->short_name);
      lw_widget_set_index(row, (int)i);
      gtk_list_box_append(self->list, row);
      rows++;
    }
  }
  gtk_list_box_set_header_func(self->list, add_heading, self, NULL);
  gtk_widget_set_sensitive(self->variants, !*query);
  for (GtkWidget *button = gtk_widget_get_first_child(self->variants); button;
       button = gtk_widget_get_next_sibling(button))
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                 lw_widget_get_index(button) == self->variant);
  select_brush(self);
}

static void on_row_activated(LwPalette *self, GtkListBoxRow *row) {
  gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
  lw_workspace_set_brush(self->workspace, object_of(self, row));
}

static void on_search_stopped(LwPalette *self) {
  gtk_editable_set_text(self->search, "");
  gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
}

static void on_search_activated(LwPalette *self) {
  GtkListBoxRow *first = gtk_list_box_get_row_at_index(self->list, 0);
  if (!first)
    return;
  on_row_activated(self, first);
  on_search_stopped(self);
}

/* The brush changes to its own counterpart, where it has one. */
static void on_variant_clicked(LwPalette *self, GtkWidget *button) {
  self->variant = lw_widget_get_index(button);
  fill(self);
  GtkListBoxRow *row = NULL;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++)
    if (object_of(self, row) ==
        lw_objects_find_variant(self->workspace->objects, self->workspace->brush, self->variant))
      break;
  on_row_activated(self, row ? row : gtk_list_box_get_row_at_index(self->list, 0));
}

static void on_workspace_changed(LwPalette *self, LwChange changes) {
  if (changes & LW_CHANGE_TEXT)
    count_after(self, 100);
  if (!(changes & (LW_CHANGE_OBJECTS | LW_CHANGE_ARTWORK | LW_CHANGE_TOOL)))
    return;
  gboolean other_variant = self->variant != self->workspace->brush->variant;
  self->variant = self->workspace->brush->variant;
  if (other_variant || changes & (LW_CHANGE_OBJECTS | LW_CHANGE_ARTWORK))
    fill(self);
  else
    select_brush(self);
}

static void lw_palette_dispose(GObject *object) {
  g_clear_handle_id(&LW_PALETTE(object)->count_soon, g_source_remove);
  G_OBJECT_CLASS(lw_palette_parent_class)->dispose(object);
}

static void lw_palette_class_init(LwPaletteClass *class) {
  G_OBJECT_CLASS(class)->dispose = lw_palette_dispose;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/palette.ui");
  gtk_widget_class_bind_template_child(widget_class, LwPalette, search);
  gtk_widget_class_bind_template_child(widget_class, LwPalette, variants);
  gtk_widget_class_bind_template_child(widget_class, LwPalette, list);
  gtk_widget_class_bind_template_callback(widget_class, fill);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_search_stopped);
}

static void lw_palette_init(LwPalette *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lw_list_make_one_stop(self->list);
}

GtkWidget *lw_palette_new(LwWorkspace *workspace) {
  LwPalette *self = g_object_new(LW_TYPE_PALETTE, NULL);
  const LwFileKind *kind = workspace->kind;
  self->workspace = workspace;
  gtk_widget_set_visible(self->variants, kind->editing->n_variants > 1);
  for (int i = 0; i < kind->editing->n_variants; i++) {
    GtkWidget *button = g_object_new(
        GTK_TYPE_TOGGLE_BUTTON, "label", _(kind->editing->variants[i].title), "tooltip-text",
        _(kind->editing->variants[i].help), "focus-on-click", FALSE, "hexpand", TRUE, NULL);
    lw_widget_set_index(button, i);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_variant_clicked), self);
    gtk_box_append(GTK_BOX(self->variants), button);
  }
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
