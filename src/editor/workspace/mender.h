/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps the mends in a workspace's findings up with its level. They are looked for once the verdict
 * is in and the designer has paused, on a thread that yields to the editor. Any edit drops them. */
#pragma once

#include "editor/workspace/prover.h"

#define LW_TYPE_MENDER (lw_mender_get_type())
G_DECLARE_FINAL_TYPE(LwMender, lw_mender, LW, MENDER, GObject)

/* Whether the level has no plain win or has a shortcut, and that is worth the designer's notice: it
 * is not just being begun, and it is not meant to need its enemies. */
gboolean lw_mends_are_wanted(LwWorkspace *workspace);

/* It does nothing until it is made active. @prover is that of @workspace. */
LwMender *lw_mender_new(LwWorkspace *workspace, LwProver *prover);
void lw_mender_set_active(LwMender *self, gboolean active);

/* For these, @mend is one of those in the findings. */

/* Shows @mend on the canvas with its route, or with NULL the level as it is. */
void lw_mender_show_ghost(LwMender *self, const LwMend *mend);
/* It is one undo step. If it fails, the workspace's notice says why. */
void lw_mender_apply(LwMender *self, const LwMend *mend);
