/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options of `edit` that change a file's list of levels. Each level keeps its saved runs and
 * its notes, though its id may be its position. */
#pragma once

#include "cli/cli.h"

typedef struct {
  gboolean adds;
  gboolean copies;
  gboolean removes;
  char *position; /* to move to, as it was typed; or NULL */
} LwListOptions;

void lw_list_options_clear(LwListOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwListOptions, lw_list_options_clear)

/* How many of them are given. */
int lw_list_options_count(const LwListOptions *options);

/* Makes the one change of @options at @filed, writes the file in place or as @output, and reports.
 */
LwExit lw_edit_list(const LwCall *call, LwFiledLevel filed, const LwListOptions *options,
                    const char *output);
