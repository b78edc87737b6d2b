/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search for sets of changed cells that mend a level. */
#pragma once

#include "engine/mend/findings.h"
#include "engine/mend/workbench.h"

/* Returns the LwFindings that the bench's budget allows. @scope is LW_PROPOSE_LIKELY for terrain
 * alone, or LW_PROPOSE_OBJECTS. */
GArray *lw_search_drafts(LwWorkbench *bench, LwProposalScope scope);
