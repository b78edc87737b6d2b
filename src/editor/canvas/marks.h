/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the editor draws over a level: the grid, problems, trails, and what the search found. */
#pragma once

#include "editor/workspace/workspace.h"

/* Into the picture that the workspace's painter has begun. */
void lw_draw_marks(LwWorkspace *workspace, gboolean with_grid);
