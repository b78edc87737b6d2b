/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One row for each entry. The row of the entry in the brush opens to show its controls. */
#include <glib/gi18n.h>

#include "editor/games/anemone/anemone-panels.h"
#include "editor/panes/use-counts.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"
#include "formats/anemone/legend-edit.h"

#define SWATCH_SIZE 24
#define PARTS_KEY "lw-parts"

typedef struct {
  GtkWidget *swatch;
  GtkWidget *name;
  GtkWidget *symbol;
  GtkWidget *uses;
  LwObject *object; /* that they show */
} RowParts;

struct _LwLegendPanel {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  LwUseCounts *counts;
  LwItemList *list;
  GtkWidget *tidy;
  GtkWidget *details;
  GtkLabel *effect;
  LwEntryForm *form;
  GtkEditable *extras;
};

G_DEFINE_FINAL_TYPE(LwLegendPanel, lw_legend_panel, ADW_TYPE_BIN)

/* The level's entry that the brush is; its `value` is NULL if the brush is not one. */
static LwSeaEntry entry_in_hand(LwLegendPanel *self) {
  const LwObject *brush = self->workspace->brush;
  const LwValue *legend = lw_sea_legend(lw_workspace_level(self->workspace), brush->grid);
  const LwValue *value = lw_value_get(legend, lw_symbol_text(brush->symbol).text);
  return value && lw_objects_find(self->workspace->objects, brush->grid, brush->symbol) == brush
             ? lw_sea_entry_read(brush->grid, value)
             : (LwSeaEntry){LW_SEA_NOTHING};
}

static void on_edited(LwLegendPanel *self, const LwSeaEntry *edited) {
  LwSeaEntry old = entry_in_hand(self);
  g_autoptr(LwCommand) command = lw_command_new(_("Change a Legend Entry"));
  if (old.value && old.kind == edited->kind)
    lw_sea_change_entry(command, self->workspace->brush->grid, &old, edited);
  lw_workspace_run(self->workspace, command, self);
}

static void on_extras_entered(LwLegendPanel *self) {
  LwSeaEntry old = entry_in_hand(self);
  g_autoptr(LwCommand) command = lw_command_new(_("Change a Legend Entry"));
  g_autoptr(GError) error = NULL;
  lw_workspace_clear_notice(self->workspace);
  if (old.value && !lw_sea_change_extras(command, self->workspace->brush->grid, &old,
                                         gtk_editable_get_text(self->extras), &error))
    lw_workspace_notify(self->workspace, _("Not changed: %s"), error->message);
  else if (lw_workspace_run(self->workspace, command, NULL))
    gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
  lw_widget_set_style(GTK_WIDGET(self->extras), "error", error != NULL);
}

static void on_tidy_clicked(LwLegendPanel *self) {
  g_autoptr(LwCommand) command = lw_command_new(_("Remove Unused Legend Entries"));
  lw_sea_remove_unused(command, lw_workspace_level(self->workspace));
  lw_workspace_run(self->workspace, command, NULL);
}

static void on_row_activated(LwLegendPanel *self, const LwObject *object) {
  if (object == self->workspace->brush)
    return;
  gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
  lw_document_end_gesture(self->workspace->document);
  lw_workspace_set_brush(self->workspace, object);
}

static void free_parts(gpointer parts) {
  g_clear_pointer(&((RowParts *)parts)->object, lw_object_unref);
  g_free(parts);
}

static void build_row(gpointer self, GtkBox *row, gpointer object) {
  RowParts parts = {
      .swatch = lw_swatch_new(SWATCH_SIZE),
      .name = lw_label_new("", NULL),
      .symbol = lw_label_new("", "symbol"),
      .uses = g_object_new(GTK_TYPE_LABEL, "width-chars", 3, "xalign", 1.0, "css-classes",
                           (const char *[]){"dim-label", "numeric", "caption", NULL}, NULL),
  };
  g_object_set(parts.name, "hexpand", TRUE, "max-width-chars", 1, NULL);
  g_object_set_data_full(G_OBJECT(row), PARTS_KEY, g_memdup2(&parts, sizeof parts), free_parts);

  GtkBox *head = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  gtk_box_append(head, parts.swatch);
  gtk_box_append(head, parts.name);
  gtk_box_append(head, parts.uses);
  gtk_box_append(head, parts.symbol);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(row), GTK_ORIENTATION_VERTICAL);
  gtk_box_append(row, GTK_WIDGET(head));
}

/* There is one set of controls, which moves to the row of the entry in the brush. */
static void place_details(LwLegendPanel *self, GtkBox *row, const LwObject *object) {
  GtkBox *holder = GTK_BOX(gtk_widget_get_parent(self->details));
  gboolean belongs_here = object == self->workspace->brush;
  if (belongs_here == (holder == row))
    return;

  if (holder)
    gtk_box_remove(holder, self->details);
  if (belongs_here)
    gtk_box_append(row, self->details);
}

static void show_effect(LwLegendPanel *self, guint uses) {
  g_autofree char *effect = g_strdup_printf(
      ngettext("Changes %u painted cell", "Changes all %u painted cells", uses), uses);
  gtk_label_set_label(self->effect, uses > 0 ? effect : _("No cell is painted with this"));
}

static void show_object(gpointer owner, GtkBox *row, gpointer item) {
  LwLegendPanel *self = owner;
  const LwObject *object = item;
  RowParts *parts = g_object_get_data(G_OBJECT(row), PARTS_KEY);
  place_details(self, row, object);

  guint uses = lw_use_counts_get(self->counts, object);
  g_autofree char *counted = g_strdup_printf("×%u", uses);
  gtk_label_set_label(GTK_LABEL(parts->uses), counted);
  lw_widget_set_style(parts->name, "dim-label", uses == 0);
  if (object == self->workspace->brush)
    show_effect(self, uses);
  if (parts->object == object)
    return;

  g_clear_pointer(&parts->object, lw_object_unref);
  parts->object = lw_object_ref(object);
  lw_swatch_show(parts->swatch, self->workspace->painter, self->workspace->kind, &object->sprite);
  gtk_label_set_label(GTK_LABEL(parts->name), object->short_name);
  gtk_label_set_label(GTK_LABEL(parts->symbol), lw_symbol_text(object->symbol).text);
  gtk_widget_set_tooltip_text(GTK_WIDGET(row), object->name);
  lw_item_row_set_spoken_name(row, object->name);
}

static void list_entries(LwLegendPanel *self) {
  const GPtrArray *objects = self->workspace->objects->all;
  g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func((GDestroyNotify)lw_object_unref);
  for (guint i = 0; i < objects->len; i++) {
    const LwObject *object = objects->pdata[i];
    if (object->definition && object->symbol)
      g_ptr_array_add(entries, lw_object_ref(object));
  }
  lw_item_list_set_items(self->list, entries);
}

static void show_details(LwLegendPanel *self) {
  guint position = 0;
  if (!g_ptr_array_find(lw_item_list_get_items(self->list), self->workspace->brush, &position))
    return;

  LwSeaEntry entry = entry_in_hand(self);
  g_autofree char *extras = lw_sea_entry_extras(&entry);
  lw_entry_form_show(self->form, &entry);
  gtk_editable_set_text(self->extras, g_str_equal(extras, "{}") ? "" : extras);
  lw_widget_set_style(GTK_WIDGET(self->extras), "error", FALSE);
  lw_item_list_scroll_to(self->list, position);
}

static void on_counted(LwLegendPanel *self) {
  const GPtrArray *entries = lw_item_list_get_items(self->list);
  gboolean any_unused = FALSE;
  for (guint i = 0; i < entries->len && !any_unused; i++)
    any_unused = lw_use_counts_get(self->counts, entries->pdata[i]) == 0;

  gtk_widget_set_sensitive(self->tidy, any_unused);
  lw_item_list_refresh(self->list);
}

static void on_workspace_changed(LwLegendPanel *self, LwChange changes) {
  if (changes & LW_CHANGE_OBJECTS)
    list_entries(self);
  else if (changes & LW_CHANGE_TOOL)
    lw_item_list_refresh(self->list);

  if (changes & (LW_CHANGE_OBJECTS | LW_CHANGE_TOOL))
    show_details(self);
}

static void lw_legend_panel_class_init(LwLegendPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(LW_TYPE_ENTRY_FORM);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/legend-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, LwLegendPanel, tidy);
  gtk_widget_class_bind_template_child(widget_class, LwLegendPanel, details);
  gtk_widget_class_bind_template_child(widget_class, LwLegendPanel, effect);
  gtk_widget_class_bind_template_child(widget_class, LwLegendPanel, form);
  gtk_widget_class_bind_template_child(widget_class, LwLegendPanel, extras);
  gtk_widget_class_bind_template_callback(widget_class, on_edited);
  gtk_widget_class_bind_template_callback(widget_class, on_extras_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_tidy_clicked);
}

static void lw_legend_panel_init(LwLegendPanel *self) {
  static const LwListKind kind = {LW_ROWS_BUTTONS, "card inspector legend", .build = build_row,
                                  .show = show_object, .is_embedded = TRUE};
  gtk_widget_init_template(GTK_WIDGET(self));

  self->list = lw_item_list_new(&kind, self, _("Legend"));
  lw_item_list_set_placeholder(self->list, lw_placeholder_new(_("Painting adds entries here")));
  g_signal_connect_swapped(self->list, "activated", G_CALLBACK(on_row_activated), self);
  gtk_box_append(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), GTK_WIDGET(self->list));
}

GtkWidget *lw_legend_panel_new(LwWorkspace *workspace) {
  LwLegendPanel *self = g_object_new(LW_TYPE_LEGEND_PANEL, NULL);
  self->workspace = workspace;
  self->counts = lw_use_counts_new(workspace, G_CALLBACK(on_counted), self);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
