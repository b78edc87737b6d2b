/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The verdict on every level of a workspace's pack. The level on show has the prover's; the others
 * are analysed one at a time, on a thread that yields to the editor. A level keeps its verdict for
 * as long as its own text stays the same, wherever it moves.
 *
 * Its signal "changed" follows each new verdict. */
#pragma once

#include "editor/workspace/workspace.h"

#define LW_TYPE_PACK_VERDICTS (lw_pack_verdicts_get_type())
G_DECLARE_FINAL_TYPE(LwPackVerdicts, lw_pack_verdicts, LW, PACK_VERDICTS, GObject)

/* It searches nothing until it is made active. */
LwPackVerdicts *lw_pack_verdicts_new(LwWorkspace *workspace);
void lw_pack_verdicts_set_active(LwPackVerdicts *self, gboolean active);

/* The analysis of level @index, or NULL while it has no verdict. */
const LwAnalysis *lw_pack_verdicts_get(LwPackVerdicts *self, guint index);
