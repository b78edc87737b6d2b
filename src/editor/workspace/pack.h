/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes to the list of levels in a pack. Each is one undo step, and is about the level on show.
 */
#pragma once

#include "editor/workspace/workspace.h"

void lw_pack_add_level(LwWorkspace *workspace);
void lw_pack_duplicate_level(LwWorkspace *workspace);
void lw_pack_rename_level(LwWorkspace *workspace, const char *id);
void lw_pack_remove_level(LwWorkspace *workspace);
void lw_pack_move_level(LwWorkspace *workspace, guint to);
