/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The part of an analysis that asks whether the enemies help, in a level that has them and no win
 * without them. */
#pragma once

#include "engine/analysis/analysis.h"

/* Whether @level has enemies, in a game whose enemies can be of help. */
gboolean lw_level_may_get_help(const LwFileKind *kind, const LwLevel *level);

/* Sets `with_enemies` and `helped` of @analysis, whose verdict is in. @earlier is about the same
 * text, or NULL. Returns FALSE if a deeper request would search further. */
gboolean lw_analysis_find_help(LwAnalysis *analysis, const LwAnalysisRequest *request,
                               const LwAnalysis *earlier);

/* Returns a new array of those of @problems that a win with the enemies' help would leave. */
GPtrArray *lw_problems_despite_help(const GPtrArray *problems, const LwFileKind *kind);
