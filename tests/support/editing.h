/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A workspace on a small level, and strokes on it, without a display. */
#pragma once

#include "editor/workspace/stroke.h"
#include "support/pyrunner.h"

/* Takes @source. */
LwWorkspace *lw_test_workspace(LwSource *source);
/* Points the user's state and data folders into this case's own. Once for each program. */
void lw_test_use_private_folders(void);
const char *lw_test_text(LwWorkspace *workspace);
/* Chooses the object with @symbol in grid 0. */
void lw_test_brush(LwWorkspace *workspace, LwSymbol symbol);
void lw_test_drag(LwWorkspace *workspace, LwPoint from, LwPoint to, LwStrokeFlags flags);
void lw_test_click(LwWorkspace *workspace, int x, int y, LwStrokeFlags flags);

/* @drawing is rows that each end in "\n", and must be the top left corner of the grid. */
void lw_test_grid_shows(LwTestPlace place, LwWorkspace *workspace, int grid, const char *drawing);
#define lw_assert_grid(workspace, grid, drawing) \
  lw_test_grid_shows(LW_HERE, workspace, grid, drawing)
#define lw_assert_map(workspace, drawing) lw_assert_grid(workspace, 0, drawing)

/* Each test case has a project of its own. */
LwProject *lw_test_project(void);
/* Adds @document to that project, and makes a workspace for it. */
LwWorkspace *lw_test_show(LwDocument *document);
