/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/analysis/checking.h"

#include "engine/analysis/help.h"
#include "engine/analysis/saved-runs.h"

/* A few hundredths of a second, which is enough where the help is close at hand. */
#define NODES 100000

static gboolean help_would_mend(const LwAnalysisRequest *request, const GPtrArray *problems) {
  if (!lw_level_may_get_help(request->kind, request->level))
    return FALSE;
  g_autoptr(GPtrArray) left = lw_problems_despite_help(problems, request->kind);
  return left->len < problems->len;
}

GPtrArray *lw_check_filed_level(LwFiledLevel filed) {
  const LwLevel *level = lw_filed_level(filed);
  g_autoptr(LwAnalysisRequest) request = lw_analysis_request_new(filed.source, level, filed.home);
  request->checked = lw_analyse_checks(filed.source, level, filed.home);
  if (!help_would_mend(request, request->checked))
    return g_ptr_array_ref(request->checked);

  lw_analysis_request_search(request, filed.source, LW_DEPTH_HELP,
                             (LwSearchOptions){.budget.nodes = NODES, .seed = 1});
  request->runs = lw_load_saved_runs(filed);
  g_autoptr(LwAnalysis) analysis = lw_analyse(request);
  return lw_analysis_list_problems(analysis);
}
