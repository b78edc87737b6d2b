/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One row for each entry. The row of the entry in the brush opens to show its controls. */
#include <glib/gi18n.h>

#include "editor/games/anemone/anemone-panels.h"
#include "editor/widgets/parts.h"
#include "formats/anemone/legend-edit.h"
#include "formats/model/census.h"

#define SWATCH_SIZE 24
#define MOST_ROWS 200

typedef struct {
  GtkWidget *row;
  GtkBox *body;
  GtkWidget *swatch;
  GtkWidget *name;
  GtkWidget *symbol;
  GtkWidget *uses;
  LwObject *object; /* NULL while the row is spare */
} Line;

struct _LwLegendPanel {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  GArray *lines;
  guint count_soon;
  GtkListBox *list;
  GtkWidget *tidy;
  GtkWidget *details;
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

static void on_row_activated(LwLegendPanel *self, GtkListBoxRow *row) {
  const LwObject *object = g_array_index(self->lines, Line, gtk_list_box_row_get_index(row)).object;
  if (object == self->workspace->brush)
    return;
  gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
  lw_document_end_gesture(self->workspace->document);
  lw_workspace_set_brush(self->workspace, object);
}

static void add_line(LwLegendPanel *self) {
  GtkBox *head = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  Line line = {
      .body = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)),
      .swatch = lw_swatch_new(SWATCH_SIZE),
      .name = lw_label_new("", NULL),
      .symbol = lw_label_new("", "symbol"),
      .uses = g_object_new(GTK_TYPE_LABEL, "width-chars", 3, "xalign", 1.0, "css-classes",
                           (const char *[]){"dim-label", "numeric", "caption", NULL}, NULL),
  };
  g_object_set(line.name, "hexpand", TRUE, "max-width-chars", 1, NULL);
  gtk_box_append(head, line.swatch);
  gtk_box_append(head, line.name);
  gtk_box_append(head, line.symbol);
  gtk_box_append(head, line.uses);
  gtk_box_append(line.body, GTK_WIDGET(head));
  line.row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line.body, NULL);
  gtk_list_box_append(self->list, line.row);
  g_array_append_val(self->lines, line);
}

static void show_object(LwLegendPanel *self, Line *line, const LwObject *object) {
  g_clear_pointer(&line->object, lw_object_unref);
  gtk_widget_set_visible(line->row, object != NULL);
  if (!object)
    return;
  line->object = lw_object_ref(object);
  lw_swatch_show(line->swatch, self->workspace->painter, self->workspace->kind, &object->sprite);
  gtk_label_set_label(GTK_LABEL(line->name), object->short_name);
  gtk_label_set_label(GTK_LABEL(line->symbol), lw_symbol_text(object->symbol).text);
  lw_widget_set_name(line->row, object->name);
}

static void show_entries(LwLegendPanel *self) {
  const GPtrArray *objects = self->workspace->objects->all;
  guint used = 0;
  for (guint i = 0; i < objects->len && used < MOST_ROWS; i++) {
    const LwObject *object = objects->pdata[i];
    if (!object->definition || !object->symbol)
      continue;
    if (used == self->lines->len)
      add_line(self);
    show_object(self, &g_array_index(self->lines, Line, used++), object);
  }
  for (; used < self->lines->len; used++)
    show_object(self, &g_array_index(self->lines, Line, used), NULL);
}

static void show_details(LwLegendPanel *self) {
  GtkBox *home = NULL;
  for (guint i = 0; i < self->lines->len; i++)
    if (g_array_index(self->lines, Line, i).object == self->workspace->brush)
      home = g_array_index(self->lines, Line, i).body;
  GtkWidget *parent = gtk_widget_get_parent(self->details);
  if (parent && parent != GTK_WIDGET(home))
    gtk_box_remove(GTK_BOX(parent), self->details);
  if (!home)
    return;
  if (parent != GTK_WIDGET(home))
    gtk_box_append(home, self->details);
  LwSeaEntry entry = entry_in_hand(self);
  g_autofree char *extras = lw_sea_entry_extras(&entry);
  lw_entry_form_show(self->form, &entry);
  gtk_editable_set_text(self->extras, g_str_equal(extras, "{}") ? "" : extras);
  lw_widget_set_style(GTK_WIDGET(self->extras), "error", FALSE);
}

static gboolean count_uses(gpointer data) {
  LwLegendPanel *self = data;
  const LwLevel *level = lw_workspace_level(self->workspace);
  gboolean any_unused = FALSE;
  for (int grid = LW_SEA_CURRENTS; grid < LW_SEA_N_GRIDS; grid++) {
    g_autoptr(LwCensus) census = lw_census_new(&level->grids[grid]);
    for (guint i = 0; i < self->lines->len; i++) {
      const Line *line = &g_array_index(self->lines, Line, i);
      if (!line->object || line->object->grid != grid)
        continue;
      guint uses = lw_census_count(census, line->object->symbol);
      g_autofree char *text = g_strdup_printf("×%u", uses);
      gtk_label_set_label(GTK_LABEL(line->uses), text);
      lw_widget_set_style(line->name, "dim-label", uses == 0);
      any_unused |= uses == 0;
    }
  }
  gtk_widget_set_sensitive(self->tidy, any_unused);
  self->count_soon = 0;
  return G_SOURCE_REMOVE;
}

static void on_workspace_changed(LwLegendPanel *self, LwChange changes) {
  if (changes & LW_CHANGE_OBJECTS)
    show_entries(self);
  if (changes & (LW_CHANGE_OBJECTS | LW_CHANGE_TOOL))
    show_details(self);
  /* Counting costs the level's area, so it waits until a stroke has paused. */
  if (changes & LW_CHANGE_TEXT) {
    g_clear_handle_id(&self->count_soon, g_source_remove);
    self->count_soon = g_timeout_add(changes & LW_CHANGE_OBJECTS ? 0 : 100, count_uses, self);
  }
}

static void clear_line(gpointer data) {
  g_clear_pointer(&((Line *)data)->object, lw_object_unref);
}

static void lw_legend_panel_dispose(GObject *object) {
  LwLegendPanel *self = LW_LEGEND_PANEL(object);
  g_clear_handle_id(&self->count_soon, g_source_remove);
  g_clear_pointer(&self->lines, g_array_unref);
  G_OBJECT_CLASS(lw_legend_panel_parent_class)->dispose(object);
}

static void lw_legend_panel_class_init(LwLegendPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lw_legend_panel_dispose;
  g_type_ensure(LW_TYPE_ENTRY_FORM);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/legend-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, LwLegendPanel, list);
  gtk_widget_class_bind_template_child(widget_class, LwLegendPanel, tidy);
  gtk_widget_class_bind_template_child(widget_class, LwLegendPanel, details);
  gtk_widget_class_bind_template_child(widget_class, LwLegendPanel, form);
  gtk_widget_class_bind_template_child(widget_class, LwLegendPanel, extras);
  gtk_widget_class_bind_template_callback(widget_class, on_edited);
  gtk_widget_class_bind_template_callback(widget_class, on_extras_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_tidy_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void lw_legend_panel_init(LwLegendPanel *self) {
  self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
  g_array_set_clear_func(self->lines, clear_line);
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lw_legend_panel_new(LwWorkspace *workspace) {
  LwLegendPanel *self = g_object_new(LW_TYPE_LEGEND_PANEL, NULL);
  self->workspace = workspace;
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
