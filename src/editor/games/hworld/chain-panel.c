/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/hworld/chain-panel.h"

#include <glib/gi18n.h>

#include "editor/games/hworld/forms.h"
#include "editor/games/hworld/suggestions.h"
#include "editor/widgets/parts.h"
#include "engine/games/hworld/world.h"
#include "formats/hworld/layout-chains.h"

/* A file may have any number, and a pane cannot. */
#define MOST_CHAINS 64
#define MOST_ENTRIES 16
#define NEW_CHANCE 50

struct _LwChainPanel {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  GPtrArray *shares; /* the labels; like every control, each has its place as its index */
  guint build_soon;
  gboolean typing; /* the change under way is one that the controls show already */
};

G_DEFINE_FINAL_TYPE(LwChainPanel, lw_chain_panel, ADW_TYPE_BIN)

static const GArray *chains_of(LwChainPanel *self) {
  return lw_hw_layout(lw_workspace_level(self->workspace))->chains;
}

static const LwHwChain *chain_of(LwChainPanel *self, gpointer control) {
  return &g_array_index(chains_of(self), LwHwChain, lw_widget_get_index(control) / MOST_ENTRIES);
}

static char *path_of(LwChainPanel *self, gpointer control, const char *field) {
  const LwHwChain *chain = chain_of(self, control);
  int entry = lw_widget_get_index(control) % MOST_ENTRIES;
  return lw_layout_entry_path(chain->name,
                              g_array_index(chain->entries, LwHwChainEntry, entry).number, field);
}

static void show_shares(LwChainPanel *self) {
  for (guint i = 0; i < self->shares->len; i++) {
    GtkLabel *label = self->shares->pdata[i];
    double share =
        lw_hw_chain_share(chain_of(self, label), lw_widget_get_index(label) % MOST_ENTRIES);
    /* Translators: the share of a chain's squares that get one of its entries. Keep it short. */
    g_autofree char *text = g_strdup_printf(_("%.3g%% in all"), share * LW_LAYOUT_CERTAIN);
    gtk_label_set_label(label, text);
  }
}

static void store(LwChainPanel *self, gpointer control, const char *field, const char *text) {
  if (self->build_soon)
    return;
  g_autofree char *path = path_of(self, control, field);
  self->typing = TRUE;
  lw_widget_set_style(control, "error",
                      !lw_workspace_set_property(self->workspace, path, path, text, control));
  self->typing = FALSE;
  show_shares(self);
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
  g_autoptr(LwCommand) command = lw_command_new(_("Rename a Chain"));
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
  g_autoptr(LwCommand) command = lw_command_new(_("Add a Chain"));
  LwSymbol symbol =
      lw_layout_add_chain(command, lw_workspace_level(self->workspace), 'a', definition);
  if (!symbol)
    lw_workspace_notify(self->workspace, _("Not changed: the legend has no character left"));
  else if (lw_workspace_run(self->workspace, command, NULL))
    lw_workspace_set_brush(self->workspace, lw_objects_find(self->workspace->objects, 0, symbol));
}

static void on_add_entry(LwChainPanel *self, GtkWidget *button) {
  const LwHwChain *chain = chain_of(self, button);
  g_autoptr(LwCommand) command = lw_command_new(_("Add an Entry to a Chain"));
  int last = g_array_index(chain->entries, LwHwChainEntry, chain->entries->len - 1).number;
  lw_layout_add_entry(command, chain->name, last + 1, any_being(self), NEW_CHANCE);
  lw_workspace_run(self->workspace, command, NULL);
}

static void on_remove_entry(LwChainPanel *self, GtkWidget *button) {
  g_autoptr(LwCommand) command = lw_command_new(_("Remove an Entry from a Chain"));
  g_autofree char *path = path_of(self, button, NULL);
  lw_command_remove(command, path);
  lw_workspace_run(self->workspace, command, NULL);
}

static void on_remove_chain(LwChainPanel *self, GtkWidget *button) {
  g_autoptr(LwCommand) command = lw_command_new(_("Remove a Chain"));
  lw_layout_remove_chain(command, lw_workspace_level(self->workspace), chain_of(self, button));
  lw_workspace_run(self->workspace, command, NULL);
}

static GtkWidget *bind(LwChainPanel *self, GtkWidget *control, int place, const char *name,
                       const char *signal, GCallback callback) {
  lw_widget_set_index(control, place);
  lw_widget_set_name(control, name);
  g_signal_connect_object(control, signal, callback, self, G_CONNECT_SWAPPED);
  return control;
}

static GtkWidget *new_button(LwChainPanel *self, int place, const char *icon, const char *name,
                             GCallback callback) {
  return bind(self, lw_icon_button_new(GTK_TYPE_BUTTON, icon, name), place, name, "clicked",
              callback);
}

static GtkWidget *new_text(LwChainPanel *self, int place, const char *text, const char *name,
                           GCallback callback) {
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "hexpand", TRUE, "width-chars", 4,
                                  "max-width-chars", 4, NULL);
  return bind(self, entry, place, name, "changed", callback);
}

static GtkGrid *add_row(GtkListBox *list) {
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 4, "row-spacing", 4, "margin-start",
                               6, "margin-end", 4, "margin-top", 6, "margin-bottom", 6, NULL);
  gtk_list_box_append(list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", FALSE,
                                         "focusable", FALSE, NULL));
  return grid;
}

static void add_entry(LwChainPanel *self, GtkListBox *list, const LwHwChain *chain, int place) {
  const LwHwChainEntry *entry =
      &g_array_index(chain->entries, LwHwChainEntry, place % MOST_ENTRIES);
  GtkGrid *row = add_row(list);
  GtkWidget *share = lw_label_new("", "caption");
  gtk_widget_add_css_class(share, "dim-label");
  g_object_set(share, "hexpand", TRUE, "max-width-chars", 1, "margin-start", 4, "tooltip-text",
               _("The share of the chain’s squares that get this entry"), NULL);
  lw_widget_set_index(share, place);
  g_ptr_array_add(self->shares, share);
  GtkWidget *remove = new_button(self, place, "list-remove-symbolic", _("Remove This Entry"),
                                 G_CALLBACK(on_remove_entry));
  gtk_widget_set_sensitive(remove, chain->entries->len > 1);
  GtkWidget *being =
      new_text(self, place, entry->ident, _("Monster or item"), G_CALLBACK(on_ident_changed));
  gtk_grid_attach(row, first_being(self) ? lw_hw_picker_new(being, offer_beings, self) : being, 0,
                  0, 2, 1);
  gtk_grid_attach(row, remove, 2, 0, 1, 1);
  gtk_grid_attach(row,
                  bind(self, new_percent(entry->chance), place,
                       _("Chance in percent, if no entry above is placed"), "value-changed",
                       G_CALLBACK(on_chance_changed)),
                  0, 1, 1, 1);
  gtk_grid_attach(row, share, 1, 1, 2, 1);
}

static void add_chain(LwChainPanel *self, GtkBox *box, int index) {
  const LwHwLayout *layout = lw_hw_layout(lw_workspace_level(self->workspace));
  const LwHwChain *chain = &g_array_index(layout->chains, LwHwChain, index);
  g_autoptr(GString) title = g_string_new(_("Chain"));
  for (guint i = 0; i < layout->legend->len; i++)
    if (g_array_index(layout->legend, LwHwLegendEntry, i).chain == index)
      g_string_append_printf(
          title, " “%s”",
          lw_symbol_text(g_array_index(layout->legend, LwHwLegendEntry, i).symbol).text);
  GtkListBox *list = lw_pane_add_group(box, title->str);
  GtkGrid *head = add_row(list);
  int place = index * MOST_ENTRIES;
  GtkWidget *add =
      new_button(self, place, "list-add-symbolic", _("Add an Entry"), G_CALLBACK(on_add_entry));
  gtk_widget_set_sensitive(add, chain->entries->len < MOST_ENTRIES);
  gtk_grid_attach(
      head, new_text(self, place, chain->name, _("The chain’s name"), G_CALLBACK(on_name_changed)),
      0, 0, 1, 1);
  gtk_grid_attach(head, add, 1, 0, 1, 1);
  gtk_grid_attach(head,
                  new_button(self, place, "user-trash-symbolic", _("Remove This Chain"),
                             G_CALLBACK(on_remove_chain)),
                  2, 0, 1, 1);
  for (int i = 0; i < (int)MIN(chain->entries->len, MOST_ENTRIES); i++)
    add_entry(self, list, chain, place + i);
}

static gboolean build(gpointer data) {
  LwChainPanel *self = data;
  gboolean had_focus = gtk_widget_get_focus_child(data) != NULL;
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  g_ptr_array_set_size(self->shares, 0);
  for (int i = 0; i < (int)MIN(chains_of(self)->len, MOST_CHAINS); i++)
    add_chain(self, box, i);
  GtkWidget *add = g_object_new(GTK_TYPE_BUTTON, "label", _("Add a Chain"), "focus-on-click", FALSE,
                                "margin-top", 12, "margin-bottom", 12, "halign", GTK_ALIGN_CENTER,
                                "sensitive", !lw_workspace_level(self->workspace)->refusal, NULL);
  g_signal_connect_swapped(add, "clicked", G_CALLBACK(on_add_chain), self);
  gtk_box_append(box, add);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
  show_shares(self);
  if (had_focus)
    gtk_widget_grab_focus(add);
  self->build_soon = 0;
  return G_SOURCE_REMOVE;
}

/* Not at once, since the control that asked for the change is still in its handler. */
static void on_workspace_changed(LwChainPanel *self, LwChange changes) {
  if (changes & LW_CHANGE_PROPERTIES && !self->typing && !self->build_soon)
    self->build_soon = g_idle_add_full(G_PRIORITY_HIGH, build, self, NULL);
}

static void lw_chain_panel_dispose(GObject *object) {
  LwChainPanel *self = LW_CHAIN_PANEL(object);
  g_clear_handle_id(&self->build_soon, g_source_remove);
  g_clear_pointer(&self->shares, g_ptr_array_unref);
  G_OBJECT_CLASS(lw_chain_panel_parent_class)->dispose(object);
}

static void lw_chain_panel_class_init(LwChainPanelClass *class) {
  G_OBJECT_CLASS(class)->dispose = lw_chain_panel_dispose;
}

static void lw_chain_panel_init(LwChainPanel *self) {
  self->shares = g_ptr_array_new();
}

GtkWidget *lw_chain_panel_new(LwWorkspace *workspace) {
  LwChainPanel *self = g_object_new(LW_TYPE_CHAIN_PANEL, NULL);
  self->workspace = workspace;
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
