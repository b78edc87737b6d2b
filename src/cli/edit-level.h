/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options of `edit` that change one level's size, cells and options. */
#pragma once

#include "cli/cli.h"
#include "cli/edit-design.h"

/* As they were typed. Any of the texts may be NULL. */
typedef struct {
  char *size;
  GStrv cells;
  GStrv settings;
  GStrv removals;
  gboolean makes_map;
  gboolean forces; /* A resize may cut off a start or a goal. */
} LwLevelOptions;

void lw_level_options_clear(LwLevelOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwLevelOptions, lw_level_options_clear)

gboolean lw_level_options_any(const LwLevelOptions *options);

/* Changes @filed and its design, writes it in place or as @output, and reports. */
LwExit lw_edit_level(const LwCall *call, LwFiledLevel filed, const LwLevelOptions *options,
                     const LwDesignOptions *design, const char *output);
