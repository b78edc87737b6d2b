/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The mends of the level on show, which stand under the problem that they would solve. Pointing at
 * one shows its ghost, and a click makes it.
 *
 * Signals, each with the LwMend: "pointed-at"; "watch", when its win is asked for. */
#pragma once

#include <adwaita.h>

#include "editor/workspace/mender.h"

#define LW_TYPE_MEND_LIST (lw_mend_list_get_type())
G_DECLARE_FINAL_TYPE(LwMendList, lw_mend_list, LW, MEND_LIST, GtkGrid)

LwMendList *lw_mend_list_new(LwWorkspace *workspace, LwMender *mender);
/* Gives the focus to the first mend. */
void lw_mend_list_focus(LwMendList *self);
