/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which key is which control: the one chosen in the preferences, and some spare ones. */
#pragma once

#include <gdk/gdk.h>

#include "engine/play/game.h"
#include "engine/play/rules.h"

#define LW_N_BINDINGS 8
#define LW_KEYS_SETTING "playtest-keys"

typedef struct {
  LwControl control;
  const char *name;  /* in the settings, and between braces in a game's keys_help */
  const char *title; /* marked for translation */
  guint default_key;
  guint spare_keys[2]; /* each works unless it has been chosen for something else */
} LwBinding;

/* The four directions come first. */
extern const LwBinding lw_bindings[LW_N_BINDINGS];

guint lw_binding_get_key(const LwBinding *binding);
/* If another control has @key, that one gets @binding's old key and is returned. */
const LwBinding *lw_binding_set_key(const LwBinding *binding, guint key);
/* The key's name, as a person reads it. */
char *lw_binding_describe(const LwBinding *binding);

/* Whether the playtest or the window needs @key for itself. */
gboolean lw_key_is_reserved(guint key);
/* The control that @key has been chosen for, and the same with the spare keys too. */
LwControl lw_control_for_chosen_key(guint key);
LwControl lw_control_for_key(guint key);

/* @help with the keys in place of each "{name}", and of "{move}" for all four directions. */
char *lw_keys_fill_in(const char *help);
