/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/plain-analysis.h"

#include "cli/cli.h"
#include "engine/analysis/help.h"
#include "engine/catalogue/catalogue.h"

static LwAnalysis *analyse(LwFiledLevel filed, GPtrArray *runs, LwDepth depth,
                           LwSearchOptions search) {
  g_autoptr(LwAnalysisRequest) request =
      lw_analysis_request_new(filed.source, lw_filed_level(filed), filed.home);
  lw_analysis_request_search(request, filed.source, depth, search);
  request->checked = lw_problems_new(); /* Those are for `check` to tell. */
  request->runs = g_ptr_array_ref(runs);
  return lw_analyse(request);
}

LwAnalysis *lw_analyse_plainly(LwFiledLevel filed, GPtrArray *runs, LwDepth depth,
                               LwSearchOptions search) {
  search.plain_only = TRUE;
  return analyse(filed, runs, depth, search);
}

LwAnalysis *lw_analyse_with_help(const LwInputFile *file, LwFiledLevel filed, GPtrArray *runs,
                                 LwSearchOptions search) {
  if (!lw_level_may_get_help(file->kind, lw_filed_level(filed)) ||
      lw_kind_rules_are_plain(file->kind, file->rules))
    return NULL;
  return analyse(filed, runs, LW_DEPTH_BEST_RUN, search);
}
