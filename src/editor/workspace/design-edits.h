/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changing what is kept beside the level on show: its intent, its areas to keep and its notes. Each
 * call is one undo step, and announces LW_CHANGE_TEXT. If it fails, the notice says why. */
#pragma once

#include "editor/workspace/workspace.h"

/* Never NULL. It lasts until the document next changes. */
const LwDesign *lw_workspace_design(LwWorkspace *workspace);
/* @name is for the undo history, and @gesture is as for lw_workspace_run(). */
gboolean lw_workspace_set_design(LwWorkspace *workspace, const char *name, const LwDesign *design,
                                 gconstpointer gesture);

/* These two say whether a cell, or the mechanic called @name, is part of the solution. */
gboolean lw_workspace_set_cell_marked(LwWorkspace *workspace, LwPoint cell, gboolean marked);
gboolean lw_workspace_set_mechanic_marked(LwWorkspace *workspace, const char *name,
                                          gboolean marked);
gboolean lw_workspace_set_selection_kept(LwWorkspace *workspace, gboolean kept);
/* A @text that is NULL or only white space deletes the note. */
gboolean lw_workspace_set_note(LwWorkspace *workspace, LwPoint cell, const char *text);
