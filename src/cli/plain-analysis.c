/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/plain-analysis.h"

#include "cli/cli.h"
#include "engine/analysis/help.h"
#include "engine/analysis/saved-runs.h"
#include "engine/catalogue/catalogue.h"

static LwAnalysisRequest *new_request(LwFiledLevel filed, GPtrArray *runs, LwDepth depth,
                                      LwSearchOptions search) {
  LwAnalysisRequest *request =
      lw_analysis_request_new(filed.source, lw_filed_level(filed), filed.home);
  lw_analysis_request_search(request, filed.source, depth, search);
  request->checked = lw_problems_new(); /* Those are for `check` to tell. */
  request->runs = g_ptr_array_ref(runs);
  return request;
}

LwAnalysis *lw_analyse_plainly(LwFiledLevel filed, GPtrArray *runs, LwDepth depth,
                               LwSearchOptions search) {
  search.plain_only = TRUE;
  g_autoptr(LwAnalysisRequest) request = new_request(filed, runs, depth, search);
  return lw_analyse(request);
}

LwAnalysis *lw_analyse_with_help(const LwInputFile *file, LwFiledLevel filed,
                                 const LwAnalysis *plain, LwSearchOptions search) {
  if (plain->proof || !lw_level_may_get_help(file->kind, lw_filed_level(filed)) ||
      lw_kind_rules_are_plain(file->kind, file->rules))
    return NULL;

  g_autoptr(GPtrArray) runs = lw_load_saved_runs(filed);
  g_autoptr(LwAnalysisRequest) request = new_request(filed, runs, LW_DEPTH_BEST_RUN, search);
  request->earlier = lw_analysis_ref(plain);
  return lw_analyse(request);
}
