/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The verdict that `study` and `mend` start from: that of `solve` under the plain rules. */
#pragma once

#include "cli/cli.h"
#include "engine/analysis/analysis.h"

/* The LwProofs that are saved for the level. If they cannot be read it says so, and there are none.
 */
GPtrArray *lw_read_runs_or_complain(LwFiledLevel filed);

LwAnalysis *lw_analyse_plainly(LwFiledLevel filed, GPtrArray *runs, LwDepth depth,
                               LwSearchOptions search);

/* For a level of @file that has no plain win: what `solve` finds once the enemies may help. It is
 * NULL if the level has none to help, or the call has turned them off. */
LwAnalysis *lw_analyse_with_help(const LwInputFile *file, LwFiledLevel filed, GPtrArray *runs,
                                 LwSearchOptions search);
