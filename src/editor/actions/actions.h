/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The window's actions, in one table that also gives each its words, its keys and when it applies.
 * Shortcuts are installed from it, and anything that lists commands reads it. An action is given
 * the tab in front, which is NULL if there is none. */
#pragma once

#include "editor/tab/tab.h"

typedef enum {
  LW_WHEN_ALWAYS,
  LW_WHEN_TAB,      /* there is a tab */
  LW_WHEN_DOCUMENT, /* and it has a document */
  LW_WHEN_CHANGING, /* and it is not being played */
  LW_WHEN_OPEN,     /* the tab is a level's */
  LW_WHEN_EDITING,  /* and it is not being played */
  LW_WHEN_DRAWING,  /* and it shows the map */
  LW_WHEN_PLAYING,  /* any tab is being played */
} LwWhen;

typedef struct {
  const char *name;  /* under "win."; a line such as "tool::brush" only gives words and keys */
  const char *title; /* marked for translation; NULL if it is not for people to pick from a list */
  const char *keys;  /* as gtk_shortcut_trigger_parse_string() takes them, or NULL */
  LwWhen when;
  void (*run)(LwTab *tab,
              GVariant *parameter); /* NULL if it only has a state, or the window answers it */
  const char *parameter_type;
  GVariant *(*state)(LwTab *tab); /* optional, as is the next */
  gboolean (*enabled)(LwTab *tab);
  gboolean urgent;   /* its keys work even where a text field would want them */
  gboolean numbered; /* it stands for nine, with the targets 1 to 9; `keys` is only the modifiers */
  gboolean unlisted; /* the command search leaves it out */
  const char *synonym; /* optional: another title by which the command search finds it */
} LwAction;

typedef struct {
  const char *title;
  const LwAction *actions; /* ends with a NULL name */
} LwActionGroup;

extern const LwAction lw_file_actions[], lw_edit_actions[], lw_selection_actions[],
    lw_design_actions[], lw_level_actions[], lw_view_actions[], lw_play_actions[],
    lw_proof_actions[], lw_adventure_actions[], lw_studio_actions[], lw_artwork_actions[],
    lw_sheet_actions[], lw_export_actions[], lw_folder_actions[], lw_find_actions[],
    lw_help_actions[];

/* Ends with a NULL title. */
const LwActionGroup *lw_action_groups(void);

/* @action is a detailed name without "win.", @title is translated, and @keys may be NULL. */
typedef void (*LwCommandVisitor)(const char *action, const char *title, const char *keys,
                                 gpointer data);
void lw_action_list(const LwAction *action, LwCommandVisitor visit, gpointer data);
/* Visits each that the command search offers. */
void lw_action_group_list(const LwActionGroup *group, LwCommandVisitor visit, gpointer data);

/* Returns the translated synonym of the action called @name, or NULL. */
const char *lw_action_find_synonym(const char *name);

gboolean lw_action_applies(const LwAction *action, LwTab *tab);
