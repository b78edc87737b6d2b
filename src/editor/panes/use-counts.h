/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How many cells of the level on show hold each object. Counting costs the level's area, so it
 * waits until a stroke has paused. */
#pragma once

#include "editor/workspace/workspace.h"

#define LW_TYPE_USE_COUNTS (lw_use_counts_get_type())
G_DECLARE_FINAL_TYPE(LwUseCounts, lw_use_counts, LW, USE_COUNTS, GObject)

/* Calls `void counted(gpointer view)` after each count. The result belongs to @view. */
LwUseCounts *lw_use_counts_new(LwWorkspace *workspace, GCallback counted, gpointer view);
guint lw_use_counts_get(LwUseCounts *self, const LwObject *object);
