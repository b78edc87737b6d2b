/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The window's actions, in one table that also gives each its words, its keys and when it applies.
 * Shortcuts are installed from it, and anything that lists commands reads it. */
#pragma once

#include "editor/window.h"

typedef enum {
  LW_WHEN_ALWAYS,
  LW_WHEN_OPEN,    /* there is a tab */
  LW_WHEN_EDITING, /* and it is not being played */
  LW_WHEN_PLAYING,
} LwWhen;

typedef struct {
  const char *name;  /* under "win."; a line such as "tool::brush" only gives words and keys */
  const char *title; /* marked for translation; NULL if it is not for people to pick from a list */
  const char *keys;  /* as gtk_shortcut_trigger_parse_string() takes them, or NULL */
  LwWhen when;
  void (*run)(LwWindow *window, GVariant *parameter); /* NULL if it only has a state to read */
  const char *parameter_type;
  GVariant *(*state)(LwWindow *window); /* optional, as is the next */
  gboolean (*enabled)(LwWindow *window);
  gboolean urgent; /* its keys work even where a text field would want them */
} LwAction;

typedef struct {
  const char *title;
  const LwAction *actions; /* ends with a NULL name */
} LwActionGroup;

extern const LwAction lw_file_actions[], lw_edit_actions[], lw_level_actions[], lw_view_actions[],
    lw_play_actions[], lw_proof_actions[];

/* Ends with a NULL title. */
const LwActionGroup *lw_action_groups(void);
