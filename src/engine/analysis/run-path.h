/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cells that a run went through, as a text that is saved with it. When an edit has broken the
 * run, the text tells from which step on it goes differently.
 *
 * It has a word for the start and one for each input: `X,Y` for any cell, `l`, `r`, `u` or `d` for
 * the neighbour of the last cell, and `.` for the same cell. All but the first kind take a count,
 * as in `2,20 r12 .3 u4`. */
#pragma once

#include "engine/analysis/story.h"

char *lw_run_path_write(const LwStory *story);

/* Returns the first step after the start at which @story is not where @path has it, or 0 if there
 * is none. Whatever follows a word that cannot be read counts as not known. */
guint lw_run_path_find_stray(const char *path, const LwStory *story);
