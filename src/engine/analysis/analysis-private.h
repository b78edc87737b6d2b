/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The parts of lw_analyse(). Wherever there is an @earlier, it is about the same text, or NULL. */
#pragma once

#include "engine/analysis/analysis.h"

/* verdict-cache.c */

/* Returns NULL if the result of @request is not to be cached. */
char *lw_verdict_cache_make_key(const LwSource *source, const LwAnalysisRequest *request);
/* Returns a new reference to the last verdict on the same text, or NULL. */
LwAnalysis *lw_analysis_find_earlier(const LwAnalysisRequest *request);
void lw_analysis_remember(const LwAnalysisRequest *request, const LwAnalysis *analysis);

static inline gboolean lw_analysis_had_as_much_time(const LwAnalysis *analysis,
                                                    const LwAnalysisRequest *request) {
  return analysis->budget_seconds >= request->search.budget.seconds;
}

/* verdict.c */

/* Sets `solution`, `proof`, `stale` and `refuted` of @analysis. */
void lw_analysis_find_verdict(const LwAnalysisRequest *request, const LwAnalysis *earlier,
                              LwAnalysis *analysis);
/* How many seconds of play a win takes. */
double lw_analysis_time_win(const LwAnalysisRequest *request, const GByteArray *inputs,
                            guint32 seed);

/* found-problems.c. Fills in `found`, once all the searches have ended. */
void lw_analysis_add_problems(const LwAnalysisRequest *request, LwAnalysis *analysis);
