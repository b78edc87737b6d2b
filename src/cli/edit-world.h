/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options of `edit` that make a new file for a level to name. */
#pragma once

#include "cli/cli.h"

/* As they were typed. Any of them may be NULL. */
typedef struct {
  char *linked_level;
  char *layout;
  char *seed;
} LwWorldOptions;

void lw_world_options_clear(LwWorldOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwWorldOptions, lw_world_options_clear)

gboolean lw_world_options_any(const LwWorldOptions *options);

/* Writes both the new file and @filed, or neither, and reports. */
LwExit lw_edit_world(const LwCall *call, LwFiledLevel filed, const LwWorldOptions *options);
