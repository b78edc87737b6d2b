/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts the table of actions on a window, and keeps them up with the tab in front. */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/actions/command-lists.h"
#include "editor/actions/other-game-actions.h"
#include "editor/app/settings.h"
#include "editor/dialogs/dialogs.h"
#include "editor/input/latin-keys.h"
#include "editor/project/batches.h"
#include "editor/widgets/parts.h"
#include "editor/window/welcome.h"
#include "editor/window/window-private.h"
#include "engine/catalogue/catalogue.h"
#include "engine/play/editing.h"

static void add_shortcut(const char *action, const char *title, const char *keys,
                         gpointer controller) {
  if (!keys)
    return;
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  g_action_parse_detailed_name(action, &name, &target, NULL);
  g_autofree char *full_name = g_strconcat("win.", name, NULL);
  GtkShortcut *shortcut =
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(full_name));
  gtk_shortcut_set_arguments(shortcut, target);
  gtk_shortcut_controller_add_shortcut(controller, shortcut);
}

static void on_activate(GSimpleAction *simple, GVariant *parameter, LwWindow *self) {
  const LwAction *action = g_object_get_data(G_OBJECT(simple), "lw-action");
  G_GNUC_UNUSED g_autoptr(LwWindow) kept = g_object_ref(self);
  /* The palette may outlast its window, and a closed window's actions stay enabled. */
  if (action->run && !self->closed && lw_action_applies(action, lw_tabs_get_front(self->tabs)))
    action->run(lw_tabs_get_front(self->tabs), parameter);
  lw_window_update_actions(self);
}

/* Setting a switch to the state that it has must not flip it. */
static void on_change_state(GSimpleAction *simple, GVariant *state, LwWindow *self) {
  g_autoptr(GVariant) old = g_action_get_state(G_ACTION(simple));
  if (!g_variant_equal(old, state) && g_action_get_enabled(G_ACTION(simple)))
    on_activate(simple, state, self);
}

static void add_action(LwWindow *self, const LwAction *action) {
  const GVariantType *type = action->parameter_type ? G_VARIANT_TYPE(action->parameter_type) : NULL;
  g_autoptr(GSimpleAction) simple =
      action->state ? g_simple_action_new_stateful(action->name, type, action->state(NULL))
                    : g_simple_action_new(action->name, type);
  g_object_set_data(G_OBJECT(simple), "lw-action", (gpointer)action);
  g_signal_connect(simple, "activate", G_CALLBACK(on_activate), self);
  g_signal_connect(simple, "change-state", G_CALLBACK(on_change_state), self);
  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(simple));
}

/* Each rule of each game is a switch, "rule-KEY", that the next playtest reads. */
static void add_rule_actions(LwWindow *self) {
  for (const LwGame *const *game = lw_games(); *game; game++) {
    for (const LwFileKind *const *kind = (*game)->kinds; *kind; kind++) {
      for (const LwProperty *rule = lw_kind_switches(*kind); rule->key; rule++) {
        g_autofree char *name = g_strconcat("rule-", rule->key, NULL);
        g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(
            name, NULL, g_variant_new_boolean(g_str_equal(rule->fallback, "true")));
        g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
      }
    }
  }
}

/* Appends the files that @game has besides its usual one. */
static void append_other_files(GMenu *menu, const LwGame *game) {
  const LwFormat *format = game->kinds[0]->format;
  for (const LwFileKind *const *kind = game->kinds + 1; *kind; kind++)
    if ((*kind)->new_title)
      lw_menu_append(menu, _((*kind)->new_title), "win.new-level",
                     g_variant_new_string((*kind)->format->extension));

  const LwFormat *listing = lw_format_listing(format);
  g_autofree char *listing_label = g_strdup_printf(_("New %s Adventure…"), _(game->title));
  if (listing)
    lw_menu_append(menu, listing_label, "win.new-adventure", g_variant_new_string(listing->name));

  g_autofree char *pack_label = g_strdup_printf(_("New %s Pack"), _(game->title));
  if (format->bundle && !format->numbers_levels)
    lw_menu_append(menu, pack_label, "win.new-pack", g_variant_new_string(format->name));
}

static void fill_new_menu(LwWindow *self) {
  g_autoptr(GMenu) other_files = g_menu_new();
  for (const LwGame *const *game = lw_games(); *game; game++) {
    g_autofree char *label = lw_game_name_new_file(*game);
    lw_menu_append(self->new_menu, label, "win.new-level",
                   g_variant_new_string((*game)->kinds[0]->format->name));
    append_other_files(other_files, *game);
  }

  g_autoptr(GMenu) other_games = g_menu_new();
  lw_append_new_items_for_other_games(other_games);

  g_autoptr(GMenu) more = g_menu_new();
  g_menu_append_submenu(more, _("Adventures, Packs and More"), G_MENU_MODEL(other_files));
  if (g_menu_model_get_n_items(G_MENU_MODEL(other_games)) > 0)
    g_menu_append_submenu(more, _("Your Installed Games"), G_MENU_MODEL(other_games));
  g_menu_append_section(self->new_menu, NULL, G_MENU_MODEL(more));
}

static void show_commands(LwWindow *self) {
  lw_show_command_palette(&(LwPaletteRequest){
      .anchor = GTK_WIDGET(self->title),
      .tabs = self->tabs,
      .menus = {G_MENU_MODEL(self->new_menu), G_MENU_MODEL(self->play_menu),
                G_MENU_MODEL(self->other_games_menu)},
  });
}

/* The table gives these actions their words and keys, but what they show is the window's. */
static void answer_own_actions(LwWindow *self) {
  GActionMap *map = G_ACTION_MAP(self);
  g_signal_connect_swapped(g_action_map_lookup_action(map, "commands"), "activate",
                           G_CALLBACK(show_commands), self);
  g_signal_connect_swapped(g_action_map_lookup_action(map, "shortcuts"), "activate",
                           G_CALLBACK(lw_show_shortcuts), self);
  g_signal_connect_swapped(g_action_map_lookup_action(map, "history"), "activate",
                           G_CALLBACK(gtk_menu_button_popup), self->history);
  g_signal_connect_swapped(g_action_map_lookup_action(map, "first-level"), "activate",
                           G_CALLBACK(lw_guide_bar_start), self->guide);
  gtk_menu_button_set_create_popup_func(self->history, lw_fill_history_popover, self->tabs, NULL);
}

void lw_window_add_actions(LwWindow *self) {
  /* Most keys come here last, so that a text field keeps its letters and its Ctrl+A. */
  GtkEventController *last = gtk_shortcut_controller_new();
  GtkEventController *first = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(first, GTK_PHASE_CAPTURE);
  for (const LwActionGroup *group = lw_action_groups(); group->title; group++) {
    for (const LwAction *action = group->actions; action->name; action++) {
      if (g_action_name_is_valid(action->name))
        add_action(self, action);
      lw_action_list(action, add_shortcut, action->urgent ? first : last);
    }
  }
  lw_widget_add_shortcuts(GTK_WIDGET(self), first);
  lw_widget_add_shortcuts(GTK_WIDGET(self), last);

  add_rule_actions(self);
  answer_own_actions(self);
  fill_new_menu(self);
  g_signal_connect_object(lw_settings(), "changed", G_CALLBACK(lw_window_update_actions), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(lw_batches_of(lw_application_get_project(LW_APPLICATION_DEFAULT)),
                          "changed", G_CALLBACK(lw_window_update_actions), self, G_CONNECT_SWAPPED);
}

static void fill_play_menu(LwWindow *self, const LwFileKind *kind, int stages) {
  if (kind == self->menu_kind && stages == self->menu_stages)
    return;
  self->menu_kind = kind;
  self->menu_stages = stages;
  g_menu_remove_all(self->play_menu);
  for (int stage = 1; stage <= stages; stage++) {
    g_autofree char *label = g_strdup_printf(_("Play from After Stage %d"), stage);
    lw_menu_append(self->play_menu, label, "win.play-from-stage", g_variant_new_int32(stage));
  }
  g_autoptr(GMenu) rules = g_menu_new();
  for (const LwProperty *rule = lw_kind_switches(kind); rule->key; rule++) {
    g_autofree char *name = g_strconcat("win.rule-", rule->key, NULL);
    if (rule->type == LW_PROPERTY_BOOLEAN)
      g_menu_append(rules, _(rule->title), name);
  }
  g_menu_append_section(self->play_menu, NULL, G_MENU_MODEL(rules));
}

void lw_window_update_actions(LwWindow *self) {
  if (self->closed)
    return;

  LwTab *tab = lw_tabs_get_front(self->tabs);
  for (const LwActionGroup *group = lw_action_groups(); group->title; group++) {
    for (const LwAction *action = group->actions; action->name; action++) {
      GAction *found = g_action_map_lookup_action(G_ACTION_MAP(self), action->name);
      if (found)
        g_simple_action_set_enabled(G_SIMPLE_ACTION(found), lw_action_applies(action, tab));
      if (found && action->state)
        g_simple_action_set_state(G_SIMPLE_ACTION(found), action->state(tab));
    }
  }

  lw_fill_other_games_menu(self->other_games_menu, tab);
  const LwFileKind *kind = lw_tab_get_kind(tab);
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  if (kind)
    fill_play_menu(self, kind,
                   workspace ? lw_kind_count_stages(kind, lw_workspace_level(workspace)) : 0);
}
