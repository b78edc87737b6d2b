/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Judging whether a changed level is mended. */
#pragma once

#include "engine/mend/workbench.h"

/* The verdict is a win if @level is mended. The search has @patience times the nodes of a first
 * look. */
LwSolution *lw_try_level(LwWorkbench *bench, const LwLevel *level, guint patience);
