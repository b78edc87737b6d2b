/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/app/settings.h"
#include "editor/pages/level-page.h"

/* Plays with the rules that are switched on in the play menu. */
static void play_with(LwTab *tab, LwSetup setup) {
  g_autoptr(LwValue) rules = lw_value_new(LW_VALUE_RECORD);
  for (const LwProperty *rule = lw_kind_switches(lw_tab_get_kind(tab)); rule->key; rule++) {
    if (rule->type != LW_PROPERTY_BOOLEAN)
      continue;
    g_autofree char *name = g_strconcat("rule-", rule->key, NULL);
    g_autoptr(GVariant) state =
        g_action_group_get_action_state(G_ACTION_GROUP(gtk_widget_get_root(GTK_WIDGET(tab))), name);
    lw_value_add(rules, rule->key, lw_value_new(LW_VALUE_BOOLEAN))->number =
        g_variant_get_boolean(state);
  }
  setup.rules = rules;
  const LwRules *play_rules = lw_tab_get_kind(tab)->rules;
  setup.seed = play_rules && play_rules->seeds_each_play ? g_random_int() : 1;
  lw_tab_play(tab, &setup);
}

/* The page of an artwork set has no document, and plays the level that it previews. */
static void play(LwTab *tab, GVariant *unused) {
  if (lw_tab_get_document(tab))
    play_with(tab, (LwSetup){0});
  else
    lw_tab_play(tab, &(LwSetup){.seed = 1});
}

/* In the player's view, that is also from the stage on show. */
static void play_from_cursor(LwTab *tab, GVariant *unused) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  if (!workspace) {
    play_with(tab, (LwSetup){.from_cell = TRUE});
    return;
  }
  play_with(tab, (LwSetup){.from_cell = TRUE,
                           .cell = workspace->cursor,
                           .stage = workspace->view.as_player ? workspace->view.stage : 0});
}

static void play_from_stage(LwTab *tab, GVariant *stage) {
  play_with(tab, (LwSetup){.stage = g_variant_get_int32(stage)});
}

static void play_recorded(LwTab *tab, GVariant *number) {
  lw_level_page_play_recorded(LW_LEVEL_PAGE(lw_tab_get_page(tab)), g_variant_get_int32(number) - 1);
}

static void stop(LwTab *tab, GVariant *unused) {
  lw_tab_stop(tab);
}

/* NULL unless the tab in front is being played. */
static LwRun *run_of(LwTab *tab) {
  return lw_tab_get_playtest(tab) ? lw_playtest_get_run(lw_tab_get_playtest(tab)) : NULL;
}

static void refresh(LwTab *tab) {
  lw_playtest_refresh(lw_tab_get_playtest(tab));
}

static void restart(LwTab *tab, GVariant *unused) {
  lw_run_restart(run_of(tab));
  refresh(tab);
}

static gboolean runs_in_time(LwTab *tab) {
  return run_of(tab) && !lw_run_is_in_turns(run_of(tab));
}

static void toggle_pause(LwTab *tab, GVariant *unused) {
  run_of(tab)->paused ^= TRUE;
  refresh(tab);
}

static GVariant *is_paused(LwTab *tab) {
  return g_variant_new_boolean(run_of(tab) && run_of(tab)->paused);
}

static void step(LwTab *tab, GVariant *unused) {
  lw_run_step(run_of(tab));
  refresh(tab);
}

static void toggle_slow(LwTab *tab, GVariant *unused) {
  run_of(tab)->slow ^= TRUE;
  refresh(tab);
}

static GVariant *is_slow(LwTab *tab) {
  return g_variant_new_boolean(run_of(tab) && run_of(tab)->slow);
}

static void toggle_hit_boxes(LwTab *tab, GVariant *unused) {
  run_of(tab)->shows_hit_boxes ^= TRUE;
  refresh(tab);
}

static GVariant *shows_hit_boxes(LwTab *tab) {
  return g_variant_new_boolean(run_of(tab) && run_of(tab)->shows_hit_boxes);
}

static void toggle_mute(LwTab *tab, GVariant *unused) {
  lw_settings_toggle("sound");
}

static GVariant *is_muted(LwTab *tab) {
  return g_variant_new_boolean(!g_settings_get_boolean(lw_settings(), "sound"));
}

/* For scripts to read: "playing", "won" or "died", and "" in the editor. */
static GVariant *get_place(LwTab *tab) {
  const char *place = run_of(tab) ? lw_session_status(run_of(tab)->session)->place : NULL;
  return g_variant_new_string(place ? place : "");
}

/* For scripts to read, while the run is paused. */
static GVariant *get_tick(LwTab *tab) {
  return g_variant_new_int32(run_of(tab) ? lw_session_status(run_of(tab)->session)->ticks : 0);
}

static GVariant *get_outcome(LwTab *tab) {
  return g_variant_new_string(
      run_of(tab) ? lw_outcome_name(lw_session_status(run_of(tab)->session)->outcome) : "");
}

const LwAction lw_play_actions[] = {
    {"play", N_("Play"), "F5", LW_WHEN_TAB, .run = play, .enabled = lw_tab_can_play},
    {"play-from-cursor", N_("Play from the Cursor"), "<Shift>F5", LW_WHEN_DOCUMENT,
     .run = play_from_cursor},
    {"play-from-stage", NULL, NULL, LW_WHEN_OPEN, play_from_stage, .parameter_type = "i"},
    {"play-recorded", NULL, NULL, LW_WHEN_OPEN, play_recorded, .parameter_type = "i"},
    {"stop", N_("Back to the Editor"), "Escape", LW_WHEN_PLAYING, .run = stop},
    {"restart", N_("Restart"), "Return", LW_WHEN_PLAYING, .run = restart},
    {"pause", N_("Pause"), "F6|Pause", LW_WHEN_PLAYING, toggle_pause, .state = is_paused,
     .enabled = runs_in_time},
    {"step", N_("Play One Tick"), "F7", LW_WHEN_PLAYING, .run = step, .enabled = runs_in_time},
    {"slow", N_("Slow Motion"), "F8", LW_WHEN_PLAYING, toggle_slow, .state = is_slow,
     .enabled = runs_in_time},
    {"hit-boxes", N_("Hit Boxes, or Monsters’ Health"), "h", LW_WHEN_PLAYING, toggle_hit_boxes,
     .state = shows_hit_boxes},
    {"mute", N_("Mute"), "<Control>m", .run = toggle_mute, .state = is_muted},
    {"outcome", .state = get_outcome},
    {"tick", .state = get_tick},
    {"place", .state = get_place},
    {NULL},
};
