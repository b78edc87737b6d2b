/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The verdict that `study` and `mend` start from: that of `solve` under the plain rules. */
#pragma once

#include "engine/analysis/analysis.h"

/* The LwProofs that are saved for the level. If they cannot be read it says so, and there are none.
 */
GPtrArray *lw_read_runs_or_complain(LwFiledLevel filed);

LwAnalysis *lw_analyse_plainly(LwFiledLevel filed, GPtrArray *runs, LwDepth depth,
                               LwSearchOptions search);
