/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/hworld/chain-panel.h"

#include <glib/gi18n.h>

#include "editor/games/hworld/forms.h"
#include "editor/games/hworld/suggestions.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"
#include "engine/games/hworld/world.h"
#include "formats/hworld/layout-chains.h"

#define NEW_CHANCE 50
#define HEAD (-1)

/* An item of the list. */
typedef struct {
  int chain;
  int entry;   /* HEAD for the row with the chain's name */
  char *title; /* a GRefString, which the rows of one chain share */
} Place;

struct _LwChainPanel {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  LwItemList *list;
  GtkWidget *add;
  guint build_soon;
  gboolean typing; /* the change under way is one that the controls show already */
};

G_DEFINE_FINAL_TYPE(LwChainPanel, lw_chain_panel, ADW_TYPE_BIN)

static const GArray *chains_of(LwChainPanel *self) {
  return lw_hw_layout(lw_workspace_level(self->workspace))->chains;
}

static const Place *place_of(gpointer control) {
  return lw_item_of(control);
}

static const LwHwChain *chain_of(LwChainPanel *self, gpointer control) {
  return &g_array_index(chains_of(self), LwHwChain, place_of(control)->chain);
}

static const LwHwChainEntry *entry_of(LwChainPanel *self, gpointer control) {
  return &g_array_index(chain_of(self, control)->entries, LwHwChainEntry, place_of(control)->entry);
}

static char *path_of(LwChainPanel *self, gpointer control, const char *field) {
  return lw_layout_entry_path(chain_of(self, control)->name, entry_of(self, control)->number,
                              field);
}

static void show_share(LwField *field, const LwValue *value) {
  LwChainPanel *self = LW_CHAIN_PANEL(gtk_widget_get_ancestor(field->control, LW_TYPE_CHAIN_PANEL));
  if (self->build_soon)
    return;

  double share = lw_hw_chain_share(chain_of(self, field->control), place_of(field->control)->entry);
  /* Translators: the share of a chain's squares that get one of its entries. Keep it short. */
  g_autofree char *text = g_strdup_printf(_("fills %.3g%%"), share * LW_LAYOUT_CERTAIN);
  gtk_label_set_label(GTK_LABEL(field->control), text);
}

static void store(LwChainPanel *self, gpointer control, const char *field, const char *text) {
  if (self->build_soon)
    return;
  g_autofree char *path = path_of(self, control, field);
  self->typing = TRUE;
  lw_widget_set_style(control, "error",
                      !lw_workspace_set_property(self->workspace, path, path, text, control));
  self->typing = FALSE;
}

static void on_ident_changed(LwChainPanel *self, GtkEditable *entry) {
  store(self, entry, "ident", gtk_editable_get_text(entry));
}

static void on_chance_changed(LwChainPanel *self, GtkSpinButton *spin) {
  g_autofree char *text = g_strdup_printf("%d", gtk_spin_button_get_value_as_int(spin));
  store(self, spin, "chance", text);
}

static int read_percent(GtkEditable *spin, double *number) {
  *number = g_ascii_strtod(gtk_editable_get_text(spin), NULL);
  return TRUE;
}

static gboolean write_percent(GtkSpinButton *spin) {
  g_autofree char *text = g_strdup_printf("%d%%", gtk_spin_button_get_value_as_int(spin));
  gtk_editable_set_text(GTK_EDITABLE(spin), text);
  return TRUE;
}

static GtkWidget *new_percent(int chance) {
  GtkWidget *spin = gtk_spin_button_new_with_range(0, LW_LAYOUT_CERTAIN, 1);
  g_signal_connect(spin, "input", G_CALLBACK(read_percent), NULL);
  g_signal_connect(spin, "output", G_CALLBACK(write_percent), NULL);
  g_object_set(spin, "numeric", FALSE, "value", (double)chance, "width-chars", 5, "max-width-chars",
               5, NULL);
  write_percent(GTK_SPIN_BUTTON(spin));
  return spin;
}

static void offer_beings(GtkMenuButton *button, gpointer data) {
  g_auto(GStrv) beings = lw_hw_list_beings(lw_workspace_level(LW_CHAIN_PANEL(data)->workspace));
  lw_hw_picker_fill(button, beings);
}

static void on_name_changed(LwChainPanel *self, GtkEditable *entry) {
  if (self->build_soon)
    return;
  g_autoptr(LwCommand) command = lw_command_new(_("Rename Contents"));
  g_autoptr(GError) error = NULL;
  lw_workspace_clear_notice(self->workspace);
  self->typing = TRUE;
  if (lw_layout_rename_chain(command, lw_workspace_level(self->workspace), chain_of(self, entry),
                             gtk_editable_get_text(entry), &error))
    lw_workspace_run(self->workspace, command, entry);
  else
    lw_workspace_notify(self->workspace, _("Not changed: %s"), error->message);
  self->typing = FALSE;
  lw_widget_set_style(GTK_WIDGET(entry), "error", error != NULL);
}

/* NULL if the module has none. */
static const char *first_being(LwChainPanel *self) {
  const LwHwWorld *world = lw_workspace_level(self->workspace)->links;
  return world->beings && world->beings->beings->len
             ? g_array_index(world->beings->beings, LwHwBeing, 0).id
             : NULL;
}

static const char *any_being(LwChainPanel *self) {
  return first_being(self) ? first_being(self) : "gold";
}

static void on_add_chain(LwChainPanel *self) {
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(LwHwChainEntry));
  LwHwChainEntry entry = {(char *)any_being(self), .chance = LW_LAYOUT_CERTAIN};
  g_autofree char *definition =
      lw_layout_define_chain(&(LwHwChain){"chain", g_array_append_val(entries, entry)});
  g_autoptr(LwCommand) command = lw_command_new(_("Add Monsters or Items"));
  LwSymbol symbol =
      lw_layout_add_chain(command, lw_workspace_level(self->workspace), 'a', definition);
  if (!symbol)
    lw_workspace_notify(self->workspace, _("Not changed: every character is in use"));
  else if (lw_workspace_run(self->workspace, command, NULL))
    lw_workspace_set_brush(self->workspace, lw_objects_find(self->workspace->objects, 0, symbol));
}

static void on_add_entry(LwChainPanel *self, GtkWidget *button) {
  const LwHwChain *chain = chain_of(self, button);
  g_autoptr(LwCommand) command = lw_command_new(_("Add a Monster or Item"));
  int last = g_array_index(chain->entries, LwHwChainEntry, chain->entries->len - 1).number;
  lw_layout_add_entry(command, chain->name, last + 1, any_being(self), NEW_CHANCE);
  lw_workspace_run(self->workspace, command, NULL);
}

static void on_remove_entry(LwChainPanel *self, GtkWidget *button) {
  g_autoptr(LwCommand) command = lw_command_new(_("Remove a Monster or Item"));
  g_autofree char *path = path_of(self, button, NULL);
  lw_command_remove(command, path);
  lw_workspace_run(self->workspace, command, NULL);
}

static void on_remove_chain(LwChainPanel *self, GtkWidget *button) {
  g_autoptr(LwCommand) command = lw_command_new(_("Remove Contents"));
  lw_layout_remove_chain(command, lw_workspace_level(self->workspace), chain_of(self, button));
  lw_workspace_run(self->workspace, command, NULL);
}

static GtkWidget *bind(LwChainPanel *self, GtkWidget *control, const char *name, const char *signal,
                       GCallback callback) {
  lw_widget_set_name(control, name);
  g_signal_connect_object(control, signal, callback, self, G_CONNECT_SWAPPED);
  return control;
}

static GtkWidget *new_button(LwChainPanel *self, const char *icon, const char *name,
                             GCallback callback) {
  return bind(self, lw_icon_button_new(GTK_TYPE_BUTTON, icon, name), name, "clicked", callback);
}

static GtkWidget *new_text(LwChainPanel *self, const char *text, const char *name,
                           GCallback callback) {
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "hexpand", TRUE, "width-chars", 4,
                                  "max-width-chars", 4, NULL);
  return bind(self, entry, name, "changed", callback);
}

static GtkGrid *add_grid(GtkBox *row) {
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 4, "row-spacing", 4, "margin-start",
                               6, "margin-end", 4, "margin-top", 6, "margin-bottom", 6, NULL);
  gtk_box_append(row, GTK_WIDGET(grid));
  return grid;
}

static void build_entry(LwChainPanel *self, GtkGrid *row) {
  const LwHwChainEntry *entry = entry_of(self, row);
  GtkWidget *share = lw_label_new("", "caption dim-label");
  g_object_set(share, "hexpand", TRUE, "max-width-chars", 1, "margin-start", 4, "tooltip-text",
               _("How many of these squares get it, after those above have had their chance"),
               NULL);
  lw_field_bind((LwField){self->workspace, .control = share, .show = show_share}, "");

  GtkWidget *remove = new_button(self, "list-remove-symbolic", _("Remove This Monster or Item"),
                                 G_CALLBACK(on_remove_entry));
  gtk_widget_set_sensitive(remove, chain_of(self, row)->entries->len > 1);
  GtkWidget *being =
      new_text(self, entry->ident, _("Monster or item"), G_CALLBACK(on_ident_changed));
  gtk_grid_attach(row, first_being(self) ? lw_hw_picker_new(being, offer_beings, self) : being, 0,
                  0, 2, 1);
  gtk_grid_attach(row, remove, 2, 0, 1, 1);
  gtk_grid_attach(row,
                  bind(self, new_percent(entry->chance),
                       _("Chance in percent, if nothing above it is placed"), "value-changed",
                       G_CALLBACK(on_chance_changed)),
                  0, 1, 1, 1);
  gtk_grid_attach(row, share, 1, 1, 2, 1);
}

static void build_head(LwChainPanel *self, GtkGrid *row) {
  gtk_grid_attach(row,
                  new_text(self, chain_of(self, row)->name, _("Name in the palette"),
                           G_CALLBACK(on_name_changed)),
                  0, 0, 1, 1);
  gtk_grid_attach(row,
                  new_button(self, "list-add-symbolic", _("Add Another Monster or Item"),
                             G_CALLBACK(on_add_entry)),
                  1, 0, 1, 1);
  gtk_grid_attach(row,
                  new_button(self, "user-trash-symbolic", _("Remove These Contents"),
                             G_CALLBACK(on_remove_chain)),
                  2, 0, 1, 1);
}

static void build_row(gpointer owner, GtkBox *row, gpointer place) {
  LwChainPanel *self = owner;
  if (self->build_soon)
    return;

  if (((Place *)place)->entry == HEAD)
    build_head(self, add_grid(row));
  else
    build_entry(self, add_grid(row));
}

static const char *title_of(gpointer self, gpointer place) {
  return ((Place *)place)->title;
}

static void free_place(gpointer place) {
  g_ref_string_release(((Place *)place)->title);
  g_free(place);
}

static GRefString *name_chain(const LwHwLayout *layout, int index) {
  g_autoptr(GString) symbols = g_string_new(NULL);
  for (guint i = 0; i < layout->legend->len; i++) {
    const LwHwLegendEntry *entry = &g_array_index(layout->legend, LwHwLegendEntry, i);
    if (entry->chain == index)
      g_string_append_printf(symbols, "%s“%s”", symbols->len ? ", " : "",
                             lw_symbol_text(entry->symbol).text);
  }

  g_autofree char *title = g_strdup_printf(_("On Squares Marked %s"), symbols->str);
  return g_ref_string_new(symbols->len ? title : _("Not on Any Square"));
}

static gboolean list_chains(gpointer data) {
  LwChainPanel *self = data;
  const LwLevel *level = lw_workspace_level(self->workspace);
  gboolean had_focus = gtk_widget_get_focus_child(data) != NULL;
  self->build_soon = 0;

  g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(free_place);
  for (int chain = 0; chain < (int)chains_of(self)->len; chain++) {
    g_autoptr(GRefString) title = name_chain(lw_hw_layout(level), chain);
    int n_entries = (int)g_array_index(chains_of(self), LwHwChain, chain).entries->len;
    for (int entry = HEAD; entry < n_entries; entry++) {
      Place place = {chain, entry, g_ref_string_acquire(title)};
      g_ptr_array_add(places, g_memdup2(&place, sizeof place));
    }
  }
  lw_item_list_set_items(self->list, places);

  gtk_widget_set_sensitive(self->add, !level->refusal);
  if (had_focus)
    gtk_widget_grab_focus(self->add);
  return G_SOURCE_REMOVE;
}

/* Not at once, since the control that asked for the change is still in its handler. */
static void on_workspace_changed(LwChainPanel *self, LwChange changes) {
  if (changes & LW_CHANGE_PROPERTIES && !self->typing && !self->build_soon)
    self->build_soon = g_idle_add_full(G_PRIORITY_HIGH, list_chains, self, NULL);
}

static void lw_chain_panel_dispose(GObject *object) {
  LwChainPanel *self = LW_CHAIN_PANEL(object);
  g_clear_handle_id(&self->build_soon, g_source_remove);
  G_OBJECT_CLASS(lw_chain_panel_parent_class)->dispose(object);
}

static void lw_chain_panel_class_init(LwChainPanelClass *class) {
  G_OBJECT_CLASS(class)->dispose = lw_chain_panel_dispose;
}

static void lw_chain_panel_init(LwChainPanel *self) {
  static const LwListKind kind = {LW_ROWS_FORM, "sections inspector", .build = build_row,
                                  .heading_of = title_of, .is_embedded = TRUE};
  self->list = lw_item_list_new(&kind, self, _("Monsters and Items"));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->list));

  self->add =
      g_object_new(GTK_TYPE_BUTTON, "label", _("Add Monsters or Items"), "focus-on-click", FALSE,
                   "margin-top", 12, "margin-bottom", 12, "halign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped(self->add, "clicked", G_CALLBACK(on_add_chain), self);
  gtk_box_append(GTK_BOX(self->list), self->add);
}

GtkWidget *lw_chain_panel_new(LwWorkspace *workspace) {
  LwChainPanel *self = g_object_new(LW_TYPE_CHAIN_PANEL, NULL);
  self->workspace = workspace;
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
