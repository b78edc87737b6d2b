/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A request copies all that it needs out of its source. */
#include "engine/analysis/analysis-private.h"
#include "engine/catalogue/catalogue.h"

LwAnalysisRequest *lw_analysis_request_new(const LwSource *source, const LwLevel *level,
                                           LwLevelHome home) {
  LwAnalysisRequest *request = g_new0(LwAnalysisRequest, 1);
  request->kind = lw_kind_for_format(source->format);
  request->level = lw_level_ref(level);
  request->fault = source->fault ? g_error_copy(source->fault) : NULL;
  request->level_path = g_strdup(home.level_path);
  request->adventure_path = g_strdup(home.adventure_path);

  const GError *design_fault = lw_source_get_designs(source)->fault;
  request->design_fault = design_fault ? g_error_copy(design_fault) : NULL;
  request->design = lw_design_copy(lw_source_find_design(source, level));
  lw_design_shift(request->design, (LwPoint){0, 0}, level->width, level->height);
  return request;
}

void lw_analysis_request_search(LwAnalysisRequest *request, const LwSource *source, LwDepth depth,
                                LwSearchOptions options) {
  request->depth = depth;
  request->search = options;
  if (options.cache) {
    lw_verdict_cache_ref(options.cache);
    request->cache_key = lw_verdict_cache_make_key(source, request);
  }
}

void lw_analysis_request_restrict(LwAnalysisRequest *request, const LwRestrictions *restrictions) {
  request->restrictions = *restrictions;
  request->restrictions.avoid =
      g_memdup2(restrictions->avoid, restrictions->n_avoid * sizeof(LwPoint));
  request->search.plain_only = TRUE;
  request->search.any_win_will_do = TRUE;

  g_clear_pointer(&request->runs, g_ptr_array_unref);
  request->runs = g_ptr_array_new();
  g_clear_pointer(&request->cache_key, g_free);
  g_clear_pointer(&request->last_win, lw_proof_free);
  g_clear_pointer(&request->earlier, lw_analysis_unref);
}

void lw_analysis_request_free(LwAnalysisRequest *request) {
  g_free((gpointer)request->restrictions.avoid);
  lw_level_unref(request->level);
  g_clear_error(&request->fault);
  lw_design_unref(request->design);
  g_clear_error(&request->design_fault);
  g_free(request->level_path);
  g_free(request->adventure_path);
  g_clear_pointer(&request->search.cache, lw_verdict_cache_unref);
  g_free(request->cache_key);
  g_clear_pointer(&request->runs, g_ptr_array_unref);
  g_clear_pointer(&request->last_win, lw_proof_free);
  g_clear_pointer(&request->last_runs, g_ptr_array_unref);
  g_clear_pointer(&request->checked, g_ptr_array_unref);
  g_clear_pointer(&request->earlier, lw_analysis_unref);
  g_free(request);
}
