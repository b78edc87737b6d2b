/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Closing a shortcut. A level is then mended when it can still be won as the designer meant, and no
 * win is found that gets round the intent. */
#pragma once

#include "engine/mend/workbench.h"

/* Gives the answer of lw_try_level(), within @budget. A failure has the inputs of a shortcut,
 * or none if the level can no longer be won as it was meant to be. */
LwSolution *lw_try_without_shortcuts(const LwWorkbench *bench, const LwLevel *level, guint patience,
                                     LwBudget *budget);

/* Proposes to block the failure's shortcut, in each cell that the designer's own run leaves alone.
 */
void lw_propose_obstructions(const LwWorkbench *bench, const LwProposalRequest *request);
