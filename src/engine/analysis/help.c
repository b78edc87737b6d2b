/* SPDX-License-Identifier: GPL-3.0-or-later */
/* As with the verdict, the cheapest answer comes first: a run that is known, then the game's bound,
 * and only then a search. */
#include "engine/analysis/help.h"

#include "engine/search/help-solver.h"

gboolean lw_level_may_get_help(const LwFileKind *kind, const LwLevel *level) {
  return kind->help && !level->refusal && lw_level_has_chance(kind, level);
}

static gboolean replay(LwAnalysis *analysis, const LwAnalysisRequest *request, const LwProof *run) {
  g_autoptr(GByteArray) inputs =
      run && !run->plain ? lw_proof_replay(run, request->kind, request->level, LW_UNDER_OWN_RULES)
                         : NULL;
  if (!inputs)
    return FALSE;

  analysis->with_enemies->verdict = LW_VERDICT_WINNABLE;
  g_byte_array_append(analysis->with_enemies->inputs, inputs->data, inputs->len);
  analysis->helped = lw_proof_new(request->kind, request->level, inputs,
                                  (LwProofOrigin){run->seed, .played = run->played});
  return TRUE;
}

/* Like any other run, the win that the search proposes counts only once it has been replayed. */
static void search(LwAnalysis *analysis, const LwAnalysisRequest *request, gconstpointer world) {
  g_autoptr(LwSolution) found = lw_solution_new();
  LwBudget budget = request->search.budget;
  lw_budget_start(&budget);
  LwProofOrigin origin = {.seed = request->kind->help->search(world, &budget, found)};
  if (found->verdict != LW_VERDICT_WINNABLE)
    return;

  g_autoptr(LwProof) run = lw_proof_new(request->kind, request->level, found->inputs, origin);
  if (!replay(analysis, request, run))
    g_warning("The search proposed moves that do not win");
}

/* Returns FALSE if the search is left for a deeper request. */
static gboolean refute_or_search(LwAnalysis *analysis, const LwAnalysisRequest *request,
                                 const LwAnalysis *earlier) {
  const LwFileKind *kind = request->kind;
  const LwSolution *plain = analysis->solution;
  LwSolution *solution = analysis->with_enemies;
  gpointer world =
      kind->rules->world_new(request->level, &(LwSetup){.seed = request->search.seed}, NULL);
  if (!world) {
    lw_solution_conclude(solution, plain->verdict, plain->refutation, "%s", plain->reason);
    return TRUE;
  }

  kind->help->refute(request->level, world, plain, solution);
  gboolean has_failed_before = earlier && earlier->with_enemies &&
                               earlier->depth >= LW_DEPTH_HELP && !earlier->helped &&
                               earlier->help_seconds >= request->search.budget.seconds;
  gboolean is_open = solution->verdict == LW_VERDICT_UNKNOWN && !has_failed_before;
  analysis->help_seconds = earlier ? earlier->help_seconds : 0;
  if (is_open && request->depth >= LW_DEPTH_HELP) {
    search(analysis, request, world);
    analysis->help_seconds = request->search.budget.seconds;
    is_open = FALSE;
  }
  kind->rules->world_free(world);
  return !is_open;
}

gboolean lw_analysis_find_help(LwAnalysis *analysis, const LwAnalysisRequest *request,
                               const LwAnalysis *earlier) {
  gboolean has_plain_win = analysis->proof && analysis->proof->plain;
  if (has_plain_win || request->search.plain_only ||
      !lw_level_may_get_help(request->kind, request->level))
    return TRUE;

  analysis->with_enemies = lw_solution_new();
  return replay(analysis, request, analysis->proof) ||
         replay(analysis, request, earlier ? earlier->helped : NULL) ||
         replay(analysis, request, request->last_win) ||
         refute_or_search(analysis, request, earlier);
}

GPtrArray *lw_problems_despite_help(const GPtrArray *problems, const LwFileKind *kind) {
  GPtrArray *left = lw_problems_new();
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    if (!g_strv_contains(kind->help->plain_rules, problem->rule))
      g_ptr_array_add(left, lw_problem_ref(problem, NULL));
  }
  return left;
}
