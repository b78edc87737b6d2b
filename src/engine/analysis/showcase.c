/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/analysis/showcase.h"

#include <glib/gi18n.h>

#include "engine/analysis/standing.h"
#include "engine/catalogue/catalogue.h"
#include "engine/play/moves.h"
#include "formats/text/error.h"

/* NULL unless @proof wins under the real rules. */
static LwReplay *replay_for_real(const LwProof *proof, const LwAnalysisRequest *request) {
  g_autoptr(GByteArray) inputs = lw_moves_parse(request->kind, proof->moves, NULL);
  LwSetup setup = {.seed = proof->seed};
  if (!inputs || !lw_inputs_win(request->kind, request->level, &setup, inputs))
    return NULL;
  return lw_replay_new(g_steal_pointer(&inputs), proof->seed, NULL);
}

/* The newest saved run that wins under the real rules, with the designer's before the solver's. */
static LwReplay *find_saved_win(const LwAnalysisRequest *request) {
  LwReplay *win = NULL;
  for (int played = TRUE; request->runs && played >= FALSE; played--) {
    for (guint i = request->runs->len; !win && i-- > 0;) {
      const LwProof *proof = request->runs->pdata[i];
      if (proof->played == played)
        win = replay_for_real(proof, request);
    }
  }
  return win;
}

static LwReplay *search_under_real_rules(const LwAnalysisRequest *request,
                                         const LwAnalysis *analysis) {
  LwReplay *win = replay_for_real(analysis->proof, request);
  if (win || !lw_level_has_chance(request->kind, request->level))
    return win;

  LwSeededWin plain_win = {analysis->solution->inputs, analysis->proof->seed};
  LwBudget share = request->search.budget;
  share.seconds /= LW_RELIABILITY_SEEDS;
  for (guint32 i = 0; i < LW_RELIABILITY_SEEDS; i++) {
    guint32 seed = request->search.seed + i;
    g_autoptr(LwSolution) attempt =
        lw_try_seed(request->kind, request->level, plain_win, seed, &share);
    if (attempt->verdict == LW_VERDICT_WINNABLE)
      return lw_replay_new(g_byte_array_ref(attempt->inputs), seed, NULL);
  }
  return NULL;
}

LwReplay *lw_find_win_to_show(LwFiledLevel filed, GPtrArray *runs, LwSearchOptions search,
                              GError **error) {
  const LwFileKind *kind = lw_kind_for_format(filed.source->format);
  if (!kind->solver) {
    lw_fail(error, LW_ERROR_INVALID, _("%s has no solver to find a win; give the moves to show"),
            _(kind->game->title));
    return NULL;
  }

  g_autoptr(LwAnalysisRequest) request =
      lw_analysis_request_new(filed.source, lw_filed_level(filed), filed.home);
  lw_analysis_request_search(request, filed.source, LW_DEPTH_HELP, search);
  request->runs = runs ? g_ptr_array_ref(runs) : NULL;

  LwReplay *win = search.plain_only ? NULL : find_saved_win(request);
  if (win)
    return win;

  g_autoptr(LwAnalysis) analysis = lw_analyse(request);
  if (analysis->helped)
    return lw_replay_new_for_proof(analysis->helped, request->kind, error);
  if (!analysis->proof) {
    lw_fail(error, LW_ERROR_INVALID,
            lw_analysis_get_standing(analysis) == LW_STANDING_UNWINNABLE
                ? _("There is no win to show, since the level is unwinnable. %s")
                : _("There is no win to show; win the level in a playtest, or give a run. %s"),
            lw_analysis_get_cause(analysis)->reason);
    return NULL;
  }

  win = search.plain_only ? NULL : search_under_real_rules(request, analysis);
  return win ? win : lw_replay_new_for_proof(analysis->proof, request->kind, error);
}
