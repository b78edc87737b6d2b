/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A verdict is found as cheaply as it can be. The runs that are already known are replayed first,
 * since a replay costs next to nothing and proves as much as a search. Only if none wins under the
 * plain rules is the level searched, and not even then if an earlier search of the same text had as
 * much time. A run that wins only under the real rules is the last resort. */
#include "engine/analysis/analysis-private.h"
#include "engine/play/session.h"

/* A known run that has been replayed to a win. */
typedef struct {
  const LwProof *run;
  GByteArray *inputs; /* NULL while there is none. */
  gboolean plain;     /* It won under the plain rules. */
} Win;

/* Puts @run in the place of @best if it is the better win, and returns whether it won. */
static gboolean replay(const LwAnalysisRequest *request, const LwProof *run, Win *best) {
  Win win = {run, lw_proof_replay(run, request->kind, request->level, LW_UNDER_PLAIN_RULES),
             .plain = TRUE};
  if (!win.inputs && !run->plain)
    win = (Win){run, lw_proof_replay(run, request->kind, request->level, LW_UNDER_OWN_RULES),
                .plain = FALSE};
  if (!win.inputs)
    return FALSE;

  gboolean is_better =
      !best->inputs || (win.plain && (!best->plain || win.inputs->len < best->inputs->len));
  G_GNUC_UNUSED g_autoptr(GByteArray) worse = is_better ? best->inputs : win.inputs;
  if (is_better)
    *best = win;
  return TRUE;
}

static LwSolution *search(const LwAnalysisRequest *request, const LwAnalysis *earlier) {
  if (earlier && earlier->refuted)
    return lw_solution_copy(earlier->refuted);
  if (earlier && !earlier->proof && lw_analysis_had_as_much_time(earlier, request))
    return lw_solution_copy(earlier->solution);

  LwBudget budget = request->search.budget;
  return lw_solve_restricted(
      &(LwSolveRequest){request->kind, request->level, request->search.seed, request->restrictions},
      &budget);
}

double lw_analysis_time_win(const LwAnalysisRequest *request, const GByteArray *inputs,
                            guint32 seed) {
  const LwRules *rules = request->kind->rules;
  if (!rules->ticks_vary)
    return inputs->len * rules->tick_seconds;

  g_autoptr(LwSession) session =
      lw_session_new(request->kind, request->level, &(LwSetup){.seed = seed}, NULL);
  lw_session_play(session, inputs->data, inputs->len);
  return lw_session_status(session)->seconds;
}

void lw_analysis_find_verdict(const LwAnalysisRequest *request, const LwAnalysis *earlier,
                              LwAnalysis *analysis) {
  const LwFileKind *kind = request->kind;
  const LwLevel *level = request->level;
  Win known = {0};
  const LwProof *saved = lw_proof_list_choose(request->runs, kind, level, LW_PROOF_FOR_VERDICT);
  analysis->stale = saved && !replay(request, saved, &known);

  /* A win that the search found with the enemies' help is no verdict until it has been saved. */
  const LwProof *last = request->last_win;
  if (last && (last->plain || last->played))
    replay(request, last, &known);
  if (earlier && earlier->proof)
    replay(request, earlier->proof, &known);
  g_autoptr(GByteArray) inputs = known.inputs;

  LwSolution *solution = known.plain ? lw_solution_new() : search(request, earlier);
  if (solution->verdict == LW_VERDICT_UNWINNABLE)
    analysis->refuted = lw_solution_copy(solution);
  if (solution->verdict == LW_VERDICT_WINNABLE) {
    LwProofOrigin origin = {request->search.seed, .plain = TRUE};
    analysis->proof = lw_proof_new(kind, level, solution->inputs, origin);
  } else if (known.plain || (inputs && !request->search.plain_only)) {
    lw_solution_free(solution);
    solution = lw_solution_new();
    solution->verdict = LW_VERDICT_WINNABLE;
    g_byte_array_append(solution->inputs, inputs->data, inputs->len);
    LwProofOrigin origin = {known.run->seed, known.plain, known.run->played};
    analysis->proof = lw_proof_new(kind, level, inputs, origin);
  }

  if (analysis->proof)
    solution->play_seconds = lw_analysis_time_win(request, solution->inputs, analysis->proof->seed);
  analysis->solution = solution;
}
