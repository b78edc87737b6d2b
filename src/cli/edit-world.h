/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options of `edit` that make a new file for a level to name. Both files are written, or
 * neither is. */
#pragma once

#include "cli/cli.h"

/* As they were typed; any may be NULL. */
typedef struct {
  char *linked_level;
  char *layout;
  char *seed;
} LwWorldOptions;

void lw_world_options_clear(LwWorldOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwWorldOptions, lw_world_options_clear)

static inline gboolean lw_world_options_any(const LwWorldOptions *options) {
  return options->linked_level || options->layout || options->seed;
}

LwExit lw_world_options_run(const LwWorldOptions *options, const LwCall *call, LwFiledLevel filed);
