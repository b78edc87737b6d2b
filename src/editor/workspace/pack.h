/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The list of levels in a pack, and changes to it. Each change is one undo step, and is about the
 * level on show.
 *
 * A level's position in the list is its index in the file, except in the pack of a game with fixed
 * slots. That is listed in the order of the slots, and the levels that have none come last. */
#pragma once

#include "editor/workspace/workspace.h"
#include "formats/model/slots.h"

/* NULL unless the file is the game's pack. */
const LwSlots *lw_pack_get_slots(LwWorkspace *workspace);
/* For each position, the index of its level, as a guint. */
GArray *lw_pack_list_order(LwWorkspace *workspace);
guint lw_pack_get_position(LwWorkspace *workspace);
void lw_pack_show_position(LwWorkspace *workspace, guint position);

void lw_pack_add_level(LwWorkspace *workspace);
void lw_pack_duplicate_level(LwWorkspace *workspace);
void lw_pack_rename_level(LwWorkspace *workspace, const char *id);
void lw_pack_remove_level(LwWorkspace *workspace);
/* @to is a position. In the game's pack only the levels that are played can move, by trading ids.
 */
gboolean lw_pack_can_move_level(LwWorkspace *workspace, guint to);
void lw_pack_move_level(LwWorkspace *workspace, guint to);
