/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns "this object in these cells" into a command. Every tool goes through here, so all of them
 * leave hidden and locked cells alone, and say so in the workspace's notice. */
#pragma once

#include "editor/document/workspace.h"

/* Adds to @command the painting of @count @cells. Those outside the level are passed over. */
void lw_paint_cells(LwWorkspace *workspace, LwCommand *command, const LwObject *object,
                    const LwPoint *cells, guint count);
void lw_erase_cells(LwWorkspace *workspace, LwCommand *command, int grid, const LwPoint *cells,
                    guint count);

/* The grid that an eraser which touches down on @cell works on: the current layer's, unless that is
 * blank there and another is not. */
int lw_grid_to_erase(LwWorkspace *workspace, LwPoint cell);
