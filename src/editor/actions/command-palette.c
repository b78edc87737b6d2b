/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every action that applies now, or every level of the open folder, to be found by typing. */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/actions/command-lists.h"
#include "editor/input/type-ahead.h"
#include "editor/project/folder-filter.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

#define MOST_LEVELS_OFFERED 50

typedef struct {
  LwPaletteRequest request;
  GtkRoot *window;
  GtkPopover *popover;
  GtkEditable *search;
  GtkListBox *list;
  int leading; /* how many rows have titles that start with what is typed */
  char *chosen;
} Palette;

static gboolean starts_with_query(Palette *self, const char *title) {
  const char *query = gtk_editable_get_text(self->search);
  return title && *query && g_ascii_strncasecmp(title, query, strlen(query)) == 0;
}

static gboolean matches_query(Palette *self, const char *title) {
  const char *query = gtk_editable_get_text(self->search);
  return title && (!*query || g_str_match_string(query, title, TRUE));
}

static void add_row(Palette *self, const char *action, const char *title, const char *detail) {
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *label = lw_label_new(title, NULL);
  gtk_widget_set_hexpand(label, TRUE);
  gtk_box_append(box, label);
  gtk_box_append(box, lw_label_new(detail, "dim-label"));

  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "focusable", FALSE, NULL);
  lw_set_spoken_name(row, title);
  g_object_set_data_full(G_OBJECT(row), "lw-action", g_strdup(action), g_free);

  /* A title that starts with what is typed is the likeliest, and then such a synonym. */
  if (starts_with_query(self, title))
    gtk_list_box_insert(self->list, row, self->leading++);
  else if (starts_with_query(self, lw_action_find_synonym(action)))
    gtk_list_box_insert(self->list, row, self->leading);
  else
    gtk_list_box_append(self->list, row);
}

static void add_command(const char *action, const char *title, const char *keys, gpointer data) {
  Palette *self = data;
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  g_action_parse_detailed_name(action, &name, &target, NULL);
  if (!g_action_group_get_action_enabled(G_ACTION_GROUP(self->window), name) ||
      !(matches_query(self, title) || matches_query(self, lw_action_find_synonym(action))))
    return;

  g_autofree char *first_keys = keys ? g_strndup(keys, strcspn(keys, "|")) : NULL;
  g_autoptr(GtkShortcutTrigger) trigger =
      keys ? gtk_shortcut_trigger_parse_string(first_keys) : NULL;
  g_autofree char *shown =
      trigger
          ? gtk_shortcut_trigger_to_label(trigger, gtk_widget_get_display(GTK_WIDGET(self->list)))
          : NULL;
  add_row(self, action, title, shown);
}

/* Offers level @index of @item, or with -1 the whole of it. Returns whether it matches. */
static gboolean add_level(Palette *self, const LwFolderItem *item, int index) {
  const char *title = item->facts ? item->facts->title : NULL;
  if (index >= 0)
    title = lw_folder_item_get_level(item, index)->title;
  g_autofree char *text = g_strjoin(" ", item->name, title, NULL);
  if (!lw_text_has_words(text, gtk_editable_get_text(self->search)))
    return FALSE;

  g_autoptr(GVariant) target = g_variant_ref_sink(g_variant_new("(^ayi)", item->path, index));
  g_autofree char *action = g_action_print_detailed_name("open-from-folder", target);
  add_row(self, action, item->name, title);
  return TRUE;
}

/* Files come before the levels inside packs. */
static void add_levels(Palette *self) {
  const GPtrArray *items = self->request.folder->items;
  guint count = 0;
  for (guint i = 0; i < items->len && count < MOST_LEVELS_OFFERED; i++)
    count += add_level(self, items->pdata[i], -1);

  for (guint i = 0; i < items->len && count < MOST_LEVELS_OFFERED; i++) {
    int levels = (int)lw_folder_item_count_levels(items->pdata[i]);
    for (int index = 0; levels > 1 && index < levels && count < MOST_LEVELS_OFFERED; index++)
      count += add_level(self, items->pdata[i], index);
  }
}

static void add_menu(Palette *self, GMenuModel *menu) {
  for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
    g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);
    g_autoptr(GMenuModel) submenu = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SUBMENU);
    g_autofree char *label = NULL;
    g_autofree char *action = NULL;
    if (section || submenu)
      add_menu(self, section ? section : submenu);
    if (!g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label) ||
        !g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action))
      continue;
    g_autoptr(GVariant) target =
        g_menu_model_get_item_attribute_value(menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
    g_autofree char *detailed = g_action_print_detailed_name(action + strlen("win."), target);
    add_command(detailed, label, NULL, self);
  }
}

static void add_commands(Palette *self) {
  for (const LwActionGroup *group = lw_action_groups(); group->title; group++)
    lw_action_group_list(group, add_command, self);
  for (guint i = 0; i < G_N_ELEMENTS(self->request.menus); i++)
    add_menu(self, self->request.menus[i]);
}

static void fill(Palette *self) {
  lw_list_box_clear(self->list);
  self->leading = 0;
  if (self->request.folder)
    add_levels(self);
  else
    add_commands(self);
  lw_list_box_show_selected(self->list, gtk_list_box_get_row_at_index(self->list, 0));
}

static void choose(Palette *self, GtkListBoxRow *row) {
  if (row && !self->chosen)
    self->chosen = g_strdup(g_object_get_data(G_OBJECT(row), "lw-action"));
  gtk_popover_popdown(self->popover);
}

static gboolean on_key_pressed(Palette *self, guint key) {
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_Escape) {
    choose(self, key == GDK_KEY_Escape ? NULL : row);
    return TRUE;
  }
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return FALSE;
  GtkListBoxRow *next =
      row ? gtk_list_box_get_row_at_index(
                self->list, MAX(gtk_list_box_row_get_index(row) + (key == GDK_KEY_Up ? -1 : 1), 0))
          : NULL;
  if (next)
    lw_list_box_show_selected(self->list, next);
  return TRUE;
}

/* The command runs once the palette is gone, since it may close the window or ask for the focus. */
static gboolean finish(gpointer data) {
  g_autofree Palette *self = data;
  g_autoptr(GtkRoot) window = self->window;
  g_autofree char *chosen = self->chosen;
  gtk_widget_unparent(GTK_WIDGET(self->popover));
  g_clear_object(&self->request.folder);
  if (lw_tabs_get_front(self->request.tabs))
    gtk_widget_grab_focus(GTK_WIDGET(lw_tabs_get_front(self->request.tabs)));
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  if (chosen && g_action_parse_detailed_name(chosen, &name, &target, NULL))
    g_action_group_activate_action(G_ACTION_GROUP(window), name, target);
  return G_SOURCE_REMOVE;
}

static void on_closed(Palette *self) {
  g_signal_handlers_disconnect_by_data(self->popover, self);
  g_idle_add_full(LW_PRIORITY_BEFORE_NEXT_KEY, finish, self, NULL);
}

void lw_show_command_palette(const LwPaletteRequest *request) {
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(LW_RESOURCES "/ui/command-palette.ui");
  Palette *self = g_new(Palette, 1);
  *self = (Palette){*request, g_object_ref(gtk_widget_get_root(request->anchor)),
                    GTK_POPOVER(gtk_builder_get_object(builder, "popover")),
                    GTK_EDITABLE(gtk_builder_get_object(builder, "search")),
                    .list = GTK_LIST_BOX(gtk_builder_get_object(builder, "list"))};
  if (request->folder) {
    g_object_ref(request->folder);
    g_object_set(self->search, "placeholder-text", _("Type a level’s name or title"), NULL);
    lw_set_spoken_name(self->search, _("Search levels"));
    lw_set_spoken_name(self->list, _("Levels"));
    gtk_list_box_set_placeholder(self->list, lw_placeholder_new(_("No level matches")));
  }

  g_signal_connect_swapped(self->search, "changed", G_CALLBACK(fill), self);
  g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(choose), self);
  g_signal_connect_swapped(gtk_builder_get_object(builder, "keys"), "key-pressed",
                           G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(self->popover, "closed", G_CALLBACK(on_closed), self);
  fill(self);
  gtk_widget_set_parent(GTK_WIDGET(self->popover), request->anchor);
  gtk_popover_popup(self->popover);
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
}
