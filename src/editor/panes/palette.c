/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The objects to paint with, by layer. One variant shows at a time, and a search covers all. */
#include <glib/gi18n.h>

#include "editor/panes/palette-order.h"
#include "editor/panes/panes.h"
#include "editor/panes/use-counts.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"
#include "engine/convert/foreign.h"
#include "engine/play/editing.h"

#define SWATCH_SIZE 28

struct _LwPalette {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  GtkEditable *search;
  GtkWidget *variant_group;
  GtkWidget *variants;
  LwItemList *list;
  LwUseCounts *counts;
  const LwForeignGame *target; /* that the list was filled for, or NULL */
  LwPaletteOrder order;
  guint level_index; /* that the order was made for */
  int brush_layer;
  int variant;
  gboolean is_recounting; /* the rows have their objects already */
};

G_DEFINE_FINAL_TYPE(LwPalette, lw_palette, ADW_TYPE_BIN)

static const char *query_of(LwPalette *self) {
  return gtk_editable_get_text(self->search);
}

static const char *layer_title(gpointer self, gpointer object) {
  if (lw_palette_order_came_later(&LW_PALETTE(self)->order, object))
    return _("Newly Added");
  return _(
      LW_PALETTE(self)->workspace->kind->editing->layers[((const LwObject *)object)->layer].title);
}

static void build_row(gpointer self, GtkBox *row, gpointer object) {
  GtkWidget *name = lw_label_new("", NULL);
  g_object_set(name, "hexpand", TRUE, "max-width-chars", 1, NULL);

  gtk_box_set_spacing(row, 9);
  gtk_box_append(row, lw_swatch_new(SWATCH_SIZE));
  gtk_box_append(row, name);
  gtk_box_append(row,
                 g_object_new(GTK_TYPE_LABEL, "css-classes",
                              (const char *[]){"dim-label", "numeric", "caption", NULL}, NULL));
  gtk_box_append(row, lw_label_new("", "symbol"));
}

static void show_object(gpointer owner, GtkBox *row, gpointer item) {
  LwPalette *self = owner;
  const LwObject *object = item;
  GtkWidget *swatch = gtk_widget_get_first_child(GTK_WIDGET(row));
  GtkWidget *name = gtk_widget_get_next_sibling(swatch);
  GtkWidget *uses = gtk_widget_get_next_sibling(name);
  GtkWidget *symbol = gtk_widget_get_next_sibling(uses);

  guint count = lw_use_counts_get(self->counts, object);
  g_autofree char *counted = count ? g_strdup_printf("×%u", count) : g_strdup("");
  gtk_label_set_label(GTK_LABEL(uses), counted);
  if (self->is_recounting)
    return;

  lw_swatch_show(swatch, self->workspace->painter, self->workspace->kind, &object->sprite);
  gtk_label_set_label(GTK_LABEL(name), *query_of(self) ? object->name : object->short_name);
  gtk_label_set_label(GTK_LABEL(symbol), lw_symbol_text(object->symbol).text);

  g_autofree char *tooltip = g_strdup_printf("%s: %s", object->name, object->help);
  lw_widget_set_tooltip(GTK_WIDGET(row), tooltip);
  lw_item_row_set_spoken_name(row, object->name);
}

static void on_counted(LwPalette *self) {
  self->is_recounting = TRUE;
  lw_item_list_refresh(self->list);
  self->is_recounting = FALSE;
}

static void select_brush(LwPalette *self) {
  guint position = GTK_INVALID_LIST_POSITION;
  g_ptr_array_find(lw_item_list_get_items(self->list), self->workspace->brush, &position);
  lw_item_list_select(self->list, position);

  /* Painting can swap the brush for a like one, and that must not scroll the rows. */
  const LwObject *brush = self->workspace->brush;
  if (brush->definition && brush->layer == self->brush_layer)
    lw_item_list_scroll_to(self->list, GTK_INVALID_LIST_POSITION);
  self->brush_layer = brush->layer;
}

static gboolean is_offered(LwPalette *self, const LwObject *object) {
  return !self->target || self->target->has_symbol(object->symbol);
}

/* Returns the first object of @variant that is offered, or NULL. */
static const LwObject *find_offered(LwPalette *self, int variant) {
  const GPtrArray *objects = self->workspace->objects->all;
  for (guint i = 0; i < objects->len; i++) {
    const LwObject *object = objects->pdata[i];
    if (object->variant == variant && is_offered(self, object))
      return object;
  }
  return NULL;
}

/* A level that is designed for another game gets only what that has. Returns whether that is news.
 */
static gboolean follow_target(LwPalette *self) {
  const LwForeignGame *target =
      lw_kind_find_target(self->workspace->kind, lw_workspace_level(self->workspace));
  if (target == self->target)
    return FALSE;

  self->target = target;
  for (GtkWidget *button = gtk_widget_get_first_child(self->variants); button;
       button = gtk_widget_get_next_sibling(button))
    gtk_widget_set_visible(button, find_offered(self, lw_widget_get_index(button)) != NULL);
  return TRUE;
}

static gboolean is_wanted(LwPalette *self, const LwObject *object) {
  const char *query = query_of(self);
  if (!is_offered(self, object))
    return FALSE;
  if (!*query)
    return object->variant == self->variant;
  if (g_str_equal(query, lw_symbol_text(object->symbol).text))
    return TRUE;
  return g_unichar_isalnum(g_utf8_get_char(query)) && g_str_match_string(query, object->name, TRUE);
}

static void fill(LwPalette *self) {
  const GPtrArray *objects = self->order.objects;
  g_autoptr(GPtrArray) wanted = g_ptr_array_new_with_free_func((GDestroyNotify)lw_object_unref);
  for (guint i = 0; i < objects->len; i++)
    if (is_wanted(self, objects->pdata[i]))
      g_ptr_array_add(wanted, lw_object_ref(objects->pdata[i]));
  lw_item_list_set_items(self->list, wanted);

  gtk_widget_set_sensitive(self->variants, !*query_of(self));
  lw_toggles_show(self->variants, self->variant);
  select_brush(self);
}

static void take_object(LwPalette *self, const LwObject *object) {
  gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
  lw_workspace_set_brush(self->workspace, object);
}

static void on_search_stopped(LwPalette *self) {
  gtk_editable_set_text(self->search, "");
  gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
}

static void on_search_activated(LwPalette *self) {
  const GPtrArray *found = lw_item_list_get_items(self->list);
  if (found->len == 0)
    return;
  take_object(self, found->pdata[0]);
  on_search_stopped(self);
}

/* The brush changes to its own counterpart, where it has one. */
static void on_variant_clicked(LwPalette *self, GtkWidget *button) {
  self->variant = lw_widget_get_index(button);
  fill(self);

  const LwObject *counterpart =
      lw_objects_find_variant(self->workspace->objects, self->workspace->brush, self->variant);
  GPtrArray *listed = lw_item_list_get_items(self->list);
  take_object(self, g_ptr_array_find(listed, counterpart, NULL) ? counterpart : listed->pdata[0]);
}

static void follow_objects(LwPalette *self) {
  if (self->order.objects && self->level_index == self->workspace->level_index)
    lw_palette_order_update(&self->order, self->workspace->objects);
  else
    lw_palette_order_reset(&self->order, self->workspace->objects);
  self->level_index = self->workspace->level_index;
}

static void on_workspace_changed(LwPalette *self, LwChange changes) {
  if (changes & LW_CHANGE_OBJECTS)
    follow_objects(self);
  if (changes & LW_CHANGE_PROPERTIES && follow_target(self))
    changes |= LW_CHANGE_OBJECTS;
  if (!(changes & (LW_CHANGE_OBJECTS | LW_CHANGE_ARTWORK | LW_CHANGE_TOOL)))
    return;

  /* The brush may have come from another tab, with a variant that is not offered here. */
  int variant =
      find_offered(self, self->workspace->brush->variant) ? self->workspace->brush->variant : 0;
  gboolean other_variant = self->variant != variant;
  self->variant = variant;
  if (other_variant || changes & (LW_CHANGE_OBJECTS | LW_CHANGE_ARTWORK))
    fill(self);
  else
    select_brush(self);
}

static void lw_palette_finalize(GObject *object) {
  lw_palette_order_clear(&LW_PALETTE(object)->order);
  G_OBJECT_CLASS(lw_palette_parent_class)->finalize(object);
}

static void lw_palette_class_init(LwPaletteClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_palette_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/palette.ui");
  gtk_widget_class_bind_template_child(widget_class, LwPalette, search);
  gtk_widget_class_bind_template_child(widget_class, LwPalette, variants);
  gtk_widget_class_bind_template_child(widget_class, LwPalette, variant_group);
  gtk_widget_class_bind_template_callback(widget_class, fill);
  gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_search_stopped);
}

static void lw_palette_init(LwPalette *self) {
  static const LwListKind kind = {LW_ROWS_CHOICES, "sidebar compact palette", .build = build_row,
                                  .show = show_object, .heading_of = layer_title};
  gtk_widget_init_template(GTK_WIDGET(self));

  self->list = lw_item_list_new(&kind, self, _("Objects"));
  lw_item_list_set_placeholder(self->list, lw_placeholder_new(_("No object matches")));
  lw_list_make_one_stop(self->list);
  g_signal_connect_swapped(self->list, "activated", G_CALLBACK(take_object), self);
  gtk_box_append(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), GTK_WIDGET(self->list));
}

GtkWidget *lw_palette_new(LwWorkspace *workspace) {
  LwPalette *self = g_object_new(LW_TYPE_PALETTE, NULL);
  const LwFileKind *kind = workspace->kind;
  self->workspace = workspace;
  gtk_widget_set_visible(self->variant_group, kind->editing->n_variants > 1);
  for (int i = 0; i < kind->editing->n_variants; i++) {
    GtkWidget *button = lw_toggles_add(self->variants, i, G_CALLBACK(on_variant_clicked), self);
    g_object_set(button, "label", _(kind->editing->variants[i].title), "tooltip-text",
                 _(kind->editing->variants[i].help), "hexpand", TRUE, NULL);
  }

  self->counts = lw_use_counts_new(workspace, G_CALLBACK(on_counted), self);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
