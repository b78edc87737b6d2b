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

/* Makes the one change of @options to level @index. It returns, for each level that there is now,
 * the id that it had before, which is empty for a new one. */
GStrv lw_list_options_apply(const LwListOptions *options, LwSource *source, guint index,
                            GError **error);

/* The file @from, which held @old, has been written to @to as @source. */
typedef struct {
  const LwSource *old;
  const LwSource *source;
  char **old_ids;
  const char *from;
  const char *to;
} LwListChange;

/* Gives each level the saved runs of its old id. An error is about the NAME.proof of `to`. */
gboolean lw_list_change_move_proofs(const LwListChange *change, GError **error);
