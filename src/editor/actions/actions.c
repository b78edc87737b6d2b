/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The list of all groups of actions, and what is worked out from their tables. */
#include "editor/actions/actions.h"

#include <glib/gi18n.h>

#include "editor/actions/other-game-actions.h"

const LwActionGroup *lw_action_groups(void) {
  static const LwActionGroup groups[] = {
      {N_("General"), lw_file_actions},
      {N_("Folder"), lw_folder_actions},
      {N_("Drawing"), lw_edit_actions},
      {N_("Selection"), lw_selection_actions},
      {N_("Find and Replace"), lw_find_actions},
      {N_("Notes and Marks"), lw_design_actions},
      {N_("Levels"), lw_level_actions},
      {N_("View"), lw_view_actions},
      {N_("Playtest"), lw_play_actions},
      {N_("Other Games"), lw_other_game_actions},
      {N_("Verdict and Runs"), lw_proof_actions},
      {N_("Adventure"), lw_adventure_actions},
      {N_("Generated Levels"), lw_studio_actions},
      {N_("Artwork"), lw_artwork_actions},
      {N_("Sheets"), lw_sheet_actions},
      {N_("Sharing"), lw_export_actions},
      {N_("Help"), lw_help_actions},
      {NULL},
  };
  return groups;
}

void lw_action_list(const LwAction *action, LwCommandVisitor visit, gpointer data) {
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
    if (!action->unlisted)
      lw_action_list(action, visit, data);
}

const char *lw_action_find_synonym(const char *name) {
  for (const LwActionGroup *group = lw_action_groups(); group->title; group++)
    for (const LwAction *action = group->actions; action->name; action++)
      if (action->synonym && g_str_equal(action->name, name))
        return _(action->synonym);
  return NULL;
}

static gboolean is_time(LwTab *tab, LwWhen when) {
  if (!tab)
    return when == LW_WHEN_ALWAYS;
  gboolean playing = lw_tab_get_playtest(tab) != NULL;
  gboolean is_level = lw_tab_get_workspace(tab) != NULL;
  switch (when) {
  case LW_WHEN_DOCUMENT:
    return lw_tab_get_document(tab) != NULL;
  case LW_WHEN_CHANGING:
    return lw_tab_get_document(tab) && !playing;
  case LW_WHEN_OPEN:
    return is_level;
  case LW_WHEN_EDITING:
    return is_level && !playing;
  case LW_WHEN_DRAWING:
    return is_level && !playing && !lw_tab_shows_source(tab);
  case LW_WHEN_PLAYING:
    return playing;
  default:
    return TRUE;
  }
}

gboolean lw_action_applies(const LwAction *action, LwTab *tab) {
  return is_time(tab, action->when) && (!action->enabled || action->enabled(tab));
}
