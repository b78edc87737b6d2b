/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the workspace's two files share. */
#pragma once

#include "editor/workspace/workspace.h"

void lw_workspace_announce(LwWorkspace *self, LwChange changes);

/* Returns what has changed at once; a big level's problems are announced when they come. */
LwChange lw_workspace_check(LwWorkspace *self);
void lw_workspace_stop_checking(LwWorkspace *self);
