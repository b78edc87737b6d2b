/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Moving, removing and writing files as one change to the disk, which happens whole or not at all.
 */
#pragma once

#include "engine/files/output.h"

typedef struct {
  const GPtrArray *from; /* The paths of files and folders to move, in order. */
  const GPtrArray *to;   /* None of these may exist. Their folders are made as needed. */
  /* The paths of the last two are those from after the moves. */
  const GPtrArray *removed;
  const LwOutputs *outputs; /* These replace whatever is there. */
} LwCommit;

/* Returns the paths of the folders that it has made, outermost first, or NULL on failure. An error
 * starts with the path of the file that failed. */
GPtrArray *lw_commit_make(const LwCommit *commit, GError **error);
/* Removes those of such @folders that are empty. */
void lw_remove_made_folders(const GPtrArray *folders);
