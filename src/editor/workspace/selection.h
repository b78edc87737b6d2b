/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What can be done with the selection. It is about every layer that is visible and not locked.
 *
 * What has just been moved, turned or pasted still floats: further moves and turns start again from
 * the level as it was, so they are one undo step and harm nothing that they pass over. A move
 * that would lose an object, under a locked cell or over an edge, does not happen.
 *
 * Notes, marks and areas to keep go along with what is moved, turned or cut, but not with a copy.
 */
#pragma once

#include "editor/workspace/workspace.h"

void lw_select_all(LwWorkspace *workspace);
/* NULL if nothing is selected. */
LwPiece *lw_selection_copy(LwWorkspace *workspace);
void lw_selection_erase(LwWorkspace *workspace);
/* These two return the text for the clipboard. */
char *lw_selection_copy_text(LwWorkspace *workspace);
char *lw_selection_cut(LwWorkspace *workspace);
/* Pastes the clipboard's @text. If that is what was last cut, its notes and marks come along. */
gboolean lw_selection_paste_text(LwWorkspace *workspace, const char *text);
/* Puts @piece down with its top left at the cursor, or as near as keeps it inside, and selects it.
 */
void lw_selection_paste(LwWorkspace *workspace, const LwPiece *piece);

/* Makes the selection float afresh; as a @copy it leaves the original where it is. */
void lw_selection_lift(LwWorkspace *workspace, gboolean copy);
gboolean lw_selection_floats(LwWorkspace *workspace);
void lw_selection_move_by(LwWorkspace *workspace, LwPoint step);
void lw_selection_turn(LwWorkspace *workspace, LwTurn turn);

void lw_selection_set_variant(LwWorkspace *workspace, int variant);
/* Moves the whole level, and what goes over one edge comes in at the other. */
void lw_shift_level(LwWorkspace *workspace, LwPoint step);
