/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The list of levels in a pack, and changes to it. Each change is one undo step, and is about the
 * level on show or, where it says so, the selected levels.
 *
 * A level's position in the list is its index in the file, except in the pack of a game with fixed
 * slots. That is listed in the order of the slots, and the levels that have none come last. */
#pragma once

#include "editor/project/places.h"
#include "editor/workspace/workspace.h"
#include "formats/model/slots.h"

/* NULL unless the file is the game's pack. */
const LwSlots *lw_pack_get_slots(LwWorkspace *workspace);
/* For each position, the index of its level, as a guint. */
GArray *lw_pack_list_order(LwWorkspace *workspace);
guint lw_pack_get_position(LwWorkspace *workspace);
void lw_pack_show_position(LwWorkspace *workspace, guint position);

/* A new array of the positions of the selected levels. The one on show is always among them, and is
 * alone again after any other level is shown or any edit is made. */
GArray *lw_pack_list_selected(LwWorkspace *workspace);
/* Takes @positions, which are sorted, and shows @shown, which is one of them. */
void lw_pack_select(LwWorkspace *workspace, GArray *positions, guint shown);
/* Adds the levels from the one on show to @position to the selection, and shows that one. */
void lw_pack_extend_selection(LwWorkspace *workspace, guint position);
/* Adds one level to the selection, or takes it out unless it is the last. */
void lw_pack_toggle_selected(LwWorkspace *workspace, guint position);

void lw_pack_add_level(LwWorkspace *workspace);
void lw_pack_duplicate_level(LwWorkspace *workspace);
void lw_pack_rename_level(LwWorkspace *workspace, const char *id);
/* This and the next two are about the selected levels. */
void lw_pack_remove_level(LwWorkspace *workspace);
/* @to is a position. In the game's pack only the levels that are played can move, by trading ids.
 */
gboolean lw_pack_can_move_level(LwWorkspace *workspace, guint to);
void lw_pack_move_level(LwWorkspace *workspace, guint to);
