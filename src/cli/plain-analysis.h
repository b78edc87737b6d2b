/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The verdict that `study` and `mend` start from: that of `solve` under the plain rules. */
#pragma once

#include "cli/cli.h"
#include "engine/analysis/analysis.h"

LwAnalysis *lw_analyse_plainly(LwFiledLevel filed, GPtrArray *runs, LwDepth depth,
                               LwSearchOptions search);

/* Goes on from the @plain analysis of a level of @file to what `solve` finds once the enemies may
 * help. It is NULL if the level has a plain win or no enemies, or the call has turned them off. */
LwAnalysis *lw_analyse_with_help(const LwInputFile *file, LwFiledLevel filed,
                                 const LwAnalysis *plain, LwSearchOptions search);
