/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the workspace's two files share. Calls go only from workspace.c to workspace-problems.c. */
#pragma once

#include "editor/workspace/workspace.h"

extern const LwJobKind lw_workspace_check_job;

/* Brings the problems of @level up to date, and returns what has changed at once. A big level's
 * problems are announced when they come. */
LwChange lw_workspace_check(LwWorkspace *self, const LwLevel *level, LwLevelHome home);
