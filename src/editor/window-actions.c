/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts the table of actions on a window, and keeps them up with the tab in front. */
#include <glib/gi18n.h>

#include "editor/actions.h"
#include "editor/artwork/artwork-actions.h"
#include "editor/export/export-actions.h"
#include "editor/input/latin-keys.h"
#include "editor/settings.h"
#include "editor/widgets/parts.h"
#include "editor/window-private.h"
#include "engine/catalogue/catalogue.h"
#include "engine/play/editing.h"

const LwActionGroup *lw_action_groups(void) {
  static const LwActionGroup groups[] = {
      {N_("General"), lw_file_actions},
      {N_("Drawing"), lw_edit_actions},
      {N_("Selection"), lw_selection_actions},
      {N_("Levels"), lw_level_actions},
      {N_("View"), lw_view_actions},
      {N_("Playtest"), lw_play_actions},
      {N_("Proof"), lw_proof_actions},
      {N_("Adventure"), lw_adventure_actions},
      {N_("Generated Levels"), lw_studio_actions},
      {N_("Artwork"), lw_artwork_actions},
      {N_("Sharing"), lw_export_actions},
      {NULL},
  };
  return groups;
}

static void visit_action(const LwAction *action, LwCommandVisitor visit, gpointer data) {
  if (action->title && !action->numbered)
    visit(action->name, _(action->title), action->keys, data);
  for (int number = 1; action->numbered && number <= 9; number++) {
    g_autofree char *name = g_strdup_printf("%s(%d)", action->name, number);
    g_autofree char *title = g_strdup_printf("%s %d", _(action->title), number);
    g_autofree char *keys =
        g_strdup_printf("%s%d|%sKP_%d", action->keys, number, action->keys, number);
    visit(name, title, keys, data);
  }
}

void lw_action_group_list(const LwActionGroup *group, LwCommandVisitor visit, gpointer data) {
  for (const LwAction *action = group->actions; action->name; action++)
    visit_action(action, visit, data);
}

static void visit_menu(GMenuModel *menu, LwCommandVisitor visit, gpointer data) {
  for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
    g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);
    g_autofree char *label = NULL;
    g_autofree char *action = NULL;
    if (section)
      visit_menu(section, visit, data);
    if (!g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label) ||
        !g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action))
      continue;
    g_autoptr(GVariant) target =
        g_menu_model_get_item_attribute_value(menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
    g_autofree char *detailed = g_action_print_detailed_name(action + strlen("win."), target);
    visit(detailed, label, NULL, data);
  }
}

void lw_window_list_game_commands(LwWindow *window, LwCommandVisitor visit, gpointer data) {
  visit_menu(G_MENU_MODEL(window->new_menu), visit, data);
  visit_menu(G_MENU_MODEL(window->play_menu), visit, data);
}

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

static gboolean is_time(LwTab *tab, LwWhen when) {
  if (!tab)
    return when == LW_WHEN_ALWAYS;
  gboolean playing = lw_tab_get_playtest(tab) != NULL;
  switch (when) {
  case LW_WHEN_DOCUMENT:
    return lw_tab_get_document(tab) != NULL;
  case LW_WHEN_CHANGING:
    return lw_tab_get_document(tab) && !playing;
  case LW_WHEN_OPEN:
    return LW_IS_PAGE(tab);
  case LW_WHEN_EDITING:
    return LW_IS_PAGE(tab) && !playing;
  case LW_WHEN_DRAWING:
    return LW_IS_PAGE(tab) && !playing && !lw_tab_shows_source(tab);
  case LW_WHEN_PLAYING:
    return playing;
  default:
    return TRUE;
  }
}

static gboolean applies(LwWindow *self, const LwAction *action) {
  return is_time(lw_window_get_tab(self), action->when) &&
         (!action->enabled || action->enabled(self));
}

static void on_activate(GSimpleAction *simple, GVariant *parameter, LwWindow *self) {
  const LwAction *action = g_object_get_data(G_OBJECT(simple), "lw-action");
  G_GNUC_UNUSED g_autoptr(LwWindow) kept = g_object_ref(self);
  /* A command from the palette runs a moment late, and a closed window's actions stay enabled. */
  if (action->run && !self->closed && applies(self, action))
    action->run(self, parameter);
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
      action->state ? g_simple_action_new_stateful(action->name, type, action->state(self))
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

void lw_window_add_actions(LwWindow *self) {
  /* Most keys come here last, so that a text field keeps its letters and its Ctrl+A. */
  GtkEventController *last = gtk_shortcut_controller_new();
  GtkEventController *first = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(first, GTK_PHASE_CAPTURE);
  for (const LwActionGroup *group = lw_action_groups(); group->title; group++) {
    for (const LwAction *action = group->actions; action->name; action++) {
      if (g_action_name_is_valid(action->name))
        add_action(self, action);
      visit_action(action, add_shortcut, action->urgent ? first : last);
    }
  }
  lw_widget_add_shortcuts(GTK_WIDGET(self), first);
  lw_widget_add_shortcuts(GTK_WIDGET(self), last);
  add_rule_actions(self);
  g_signal_connect_object(lw_settings(), "changed", G_CALLBACK(lw_window_update_actions), self,
                          G_CONNECT_SWAPPED);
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

static void name_step(GtkWidget *button, const char *verb, const LwStep *step) {
  g_autofree char *tooltip = step ? g_strdup_printf("%s: %s", verb, step->name) : g_strdup(verb);
  if (g_strcmp0(tooltip, gtk_widget_get_tooltip_text(button)) != 0)
    gtk_widget_set_tooltip_text(button, tooltip);
}

void lw_window_update_actions(LwWindow *self) {
  if (self->closed)
    return;
  for (const LwActionGroup *group = lw_action_groups(); group->title; group++) {
    for (const LwAction *action = group->actions; action->name; action++) {
      GAction *found = g_action_map_lookup_action(G_ACTION_MAP(self), action->name);
      if (found)
        g_simple_action_set_enabled(G_SIMPLE_ACTION(found), applies(self, action));
      if (found && action->state)
        g_simple_action_set_state(G_SIMPLE_ACTION(found), action->state(self));
    }
  }
  LwDocument *document = lw_window_get_document(self);
  if (!document)
    return;
  const LwFileKind *kind = lw_tab_get_kind(lw_window_get_tab(self));
  LwWorkspace *workspace = lw_window_get_workspace(self);
  fill_play_menu(self, kind,
                 workspace ? lw_kind_count_stages(kind, lw_workspace_level(workspace)) : 0);
  const LwHistory *history = lw_document_get_history(document);
  name_step(self->undo, _("Undo"), lw_history_peek_undo(history));
  name_step(self->redo, _("Redo"), lw_history_peek_redo(history));
}
