/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns "this object in these cells" into a command. Every tool goes through here, so all of them
 * leave hidden and locked cells alone, and say so in the workspace's notice. Cells outside the
 * level are passed over. */
#pragma once

#include "editor/workspace/workspace.h"

/* An empty command named for painting @object, or with NULL for erasing. */
LwCommand *lw_paint_command_new(const LwObject *object);

/* Whether an object is neither hidden nor locked, and the notice that says which it is. */
gboolean lw_may_change(LwWorkspace *workspace, const LwObject *object);
void lw_explain_unchanged(LwWorkspace *workspace, const LwObject *object);

void lw_erase_cells(LwWorkspace *workspace, LwCommand *command, int grid, const LwPoint *cells,
                    guint count);
/* With the piece's top left at @place. If it @wraps, what goes over an edge comes in at the other.
 */
void lw_paint_piece(LwWorkspace *workspace, LwCommand *command, const LwPiece *piece, LwPoint place,
                    gboolean wraps);
/* Whether every object of the piece could go down there; if not, the notice says why. */
gboolean lw_piece_has_room(LwWorkspace *workspace, const LwPiece *piece, LwPoint place,
                           gboolean wraps);
/* Erases the cells in which the piece has objects. */
void lw_erase_piece(LwWorkspace *workspace, LwCommand *command, const LwPiece *piece,
                    LwPoint place);

/* These two also paint the mirror images that are switched on. A NULL @object erases. */
void lw_paint_mirrored(LwWorkspace *workspace, LwCommand *command, int grid, const LwObject *object,
                       const LwPoint *cells, guint count);
void lw_paint_piece_mirrored(LwWorkspace *workspace, LwCommand *command, const LwPiece *piece,
                             LwPoint place);

/* The grid that an eraser which touches down on @cell works on: the current layer's, unless that is
 * blank there and another is not. */
int lw_grid_to_erase(LwWorkspace *workspace, LwPoint cell);
