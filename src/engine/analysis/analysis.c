/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An analysis goes through its depths in order. Each takes over what an earlier analysis of the
 * same text has found, and searches only if the request goes that deep. */
#include "engine/analysis/analysis.h"

#include <glib/gi18n.h>

#include "engine/analysis/analysis-private.h"
#include "engine/analysis/best-run.h"
#include "engine/analysis/help.h"
#include "engine/analysis/shorten.h"
#include "engine/analysis/standing.h"
#include "engine/search/solver.h"
#include "formats/text/error.h"

/* Of the effort for a best run, what a win with the enemies' help gets. */
#define HELPED_SHARE 0.1

LwAnalysis *lw_analysis_ref(const LwAnalysis *analysis) {
  return g_atomic_rc_box_acquire((gpointer)analysis);
}

static void clear_analysis(gpointer data) {
  LwAnalysis *analysis = data;
  g_ptr_array_unref(analysis->checked);
  g_ptr_array_unref(analysis->found);
  g_clear_pointer(&analysis->solution, lw_solution_free);
  g_clear_pointer(&analysis->proof, lw_proof_free);
  g_clear_pointer(&analysis->refuted, lw_solution_free);
  g_clear_pointer(&analysis->with_enemies, lw_solution_free);
  g_clear_pointer(&analysis->helped, lw_proof_free);
  g_clear_pointer(&analysis->shortcuts, lw_shortcuts_unref);
  g_clear_pointer(&analysis->reliability, lw_reliability_free);
}

void lw_analysis_unref(LwAnalysis *analysis) {
  g_atomic_rc_box_release_full(analysis, clear_analysis);
}

/* A file that was written by hand may mark a mechanic that the game does not have. */
static void check_marks(const LwAnalysisRequest *request, GPtrArray *problems) {
  const LwSolver *solver = request->kind->solver;
  for (guint i = 0; i < request->design->mechanics->len; i++) {
    const char *name = request->design->mechanics->pdata[i];
    if (lw_solver_find_mechanic(solver, name) >= 0)
      continue;
    g_autofree char *names = lw_solver_name_mechanics(solver);
    lw_problems_add(problems, LW_SEVERITY_WARNING, "unreadable-design", request->level->span,
                    _("“%s” is marked as part of the solution, but is none of this game’s "
                      "mechanics (%s)"),
                    name, names);
    lw_problems_sort(problems);
  }
}

static GPtrArray *check(const LwAnalysisRequest *request) {
  if (request->fault)
    return lw_problems_from_fault(request->fault);
  if (request->checked)
    return g_ptr_array_ref(request->checked);

  GPtrArray *problems = lw_kind_check_at_home(
      request->kind, request->level, (LwLevelHome){request->level_path, request->adventure_path});
  if (request->design_fault) {
    lw_problems_add(problems, LW_SEVERITY_WARNING, "unreadable-design", request->level->span,
                    /* Translators: %s names a file and says what is wrong with it. */
                    _("The notes and marks cannot be read. %s"), request->design_fault->message);
    lw_problems_sort(problems);
  }
  check_marks(request, problems);
  return problems;
}

static LwReliability *try_seeds(const LwAnalysisRequest *request, const LwAnalysis *earlier,
                                const LwAnalysis *analysis) {
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  GPtrArray *lists[] = {earlier && earlier->reliability ? earlier->reliability->runs : NULL,
                        request->last_runs, request->runs};
  for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
    if (lists[i])
      g_ptr_array_extend(known, lists[i], NULL, NULL);

  LwSeedRequest seeds = {request->kind,
                         request->level,
                         {analysis->solution->inputs, analysis->proof->seed},
                         request->search.seed,
                         known};
  return lw_retry_seeds(&seeds, request->search.budget);
}

static void find_reliability(const LwAnalysisRequest *request, const LwAnalysis *earlier,
                             LwAnalysis *analysis) {
  gboolean applies = analysis->proof && analysis->proof->plain && !request->search.plain_only &&
                     lw_level_has_chance(request->kind, request->level);
  gboolean is_known =
      earlier && earlier->reliability &&
      (earlier->reliability->undecided == 0 || lw_analysis_had_as_much_time(earlier, request));

  if (applies && is_known)
    analysis->reliability = lw_reliability_copy(earlier->reliability);
  else if (applies && request->depth == LW_DEPTH_RELIABILITY)
    analysis->reliability = try_seeds(request, earlier, analysis);

  analysis->depth = applies && !analysis->reliability ? LW_DEPTH_BEST_RUN : LW_DEPTH_RELIABILITY;
}

/* Returns FALSE if they are left for a deeper analysis. */
static gboolean find_shortcuts(const LwAnalysisRequest *request, const LwAnalysis *earlier,
                               LwAnalysis *analysis) {
  gboolean applies = analysis->proof && analysis->proof->plain &&
                     lw_design_has_intent(request->design) &&
                     !lw_restrictions_any(&request->restrictions) &&
                     !lw_level_silences(request->level, "shortcut");
  if (!applies)
    return TRUE;

  const LwShortcuts *known = earlier ? earlier->shortcuts : NULL;
  if (known && known->seed == analysis->proof->seed &&
      lw_design_equal(known->design, request->design) &&
      (known->undecided == 0 || lw_analysis_had_as_much_time(earlier, request)))
    analysis->shortcuts = lw_shortcuts_ref(known);
  else if (request->depth >= LW_DEPTH_HELP)
    analysis->shortcuts = lw_find_shortcuts(&(LwShortcutRequest){
        request->kind, request->level, request->design, analysis->proof->seed,
        .likely_win = analysis->solution->inputs, .budget = request->search.budget});
  return analysis->shortcuts != NULL;
}

static void shorten_plain_win(const LwAnalysisRequest *request, LwAnalysis *analysis) {
  const LwFileKind *kind = request->kind;
  g_autoptr(LwValue) rules = lw_kind_plain_rules(kind);
  LwSetup setup = {.seed = analysis->proof->seed, .rules = rules};
  gpointer world = kind->rules->world_new(request->level, &setup, NULL);

  analysis->is_shortest =
      lw_find_best_run(&(LwSubject){kind, request->level, setup, world},
                       lw_best_run_effort(request->search.budget), analysis->solution->inputs);
  kind->rules->world_free(world);
}

static void shorten_helped_win(const LwAnalysisRequest *request, LwAnalysis *analysis) {
  LwBudget effort = lw_best_run_effort(request->search.budget);
  lw_budget_start(&effort);

  GByteArray *win = analysis->with_enemies->inputs;
  g_autoptr(GByteArray) shorter =
      lw_shorten_win(&(LwShortening){request->kind,
                                     request->level,
                                     {.seed = analysis->helped->seed},
                                     win,
                                     .budget = lw_budget_share(&effort, HELPED_SHARE)});
  if (shorter->len < win->len)
    g_byte_array_append(g_byte_array_set_size(win, 0), shorter->data, shorter->len);
}

/* A run that has been made shorter is no longer the designer's. */
static void shorten_win(const LwAnalysisRequest *request, LwAnalysis *analysis) {
  LwProof **win = analysis->proof ? &analysis->proof : &analysis->helped;
  LwSolution *solution = analysis->proof ? analysis->solution : analysis->with_enemies;
  LwProofOrigin origin = {(*win)->seed, .plain = (*win)->plain};
  guint old_length = solution->inputs->len;

  if (analysis->proof)
    shorten_plain_win(request, analysis);
  else
    shorten_helped_win(request, analysis);
  if (solution->inputs->len == old_length)
    return;

  solution->play_seconds = lw_analysis_time_win(request, solution->inputs, origin.seed);
  lw_proof_free(*win);
  *win = lw_proof_new(request->kind, request->level, solution->inputs, origin);
}

static gboolean is_known_best_run(const LwAnalysis *analysis, const LwAnalysis *earlier) {
  return earlier && earlier->has_best_run &&
         lw_analysis_get_win(earlier)->plain == lw_analysis_get_win(analysis)->plain &&
         lw_analysis_get_best(earlier)->inputs->len == lw_analysis_get_best(analysis)->inputs->len;
}

/* Returns FALSE if it is left for a deeper analysis. */
static gboolean find_best_run(const LwAnalysisRequest *request, const LwAnalysis *earlier,
                              LwAnalysis *analysis) {
  if (!lw_analysis_get_win(analysis) || request->search.any_win_will_do)
    return TRUE;

  /* A saved run that wins only under the real rules stays as it is, since the verdict rests on it.
   */
  gboolean can_shorten = request->kind->solver && (!analysis->proof || analysis->proof->plain);
  if (is_known_best_run(analysis, earlier))
    analysis->is_shortest = earlier->is_shortest;
  else if (can_shorten && request->depth < LW_DEPTH_BEST_RUN)
    return FALSE;
  else if (can_shorten)
    shorten_win(request, analysis);

  analysis->has_best_run = TRUE;
  return TRUE;
}

LwAnalysis *lw_analyse(const LwAnalysisRequest *request) {
  LwAnalysis *analysis = g_atomic_rc_box_new0(LwAnalysis);
  analysis->checked = check(request);
  analysis->found = lw_problems_new();
  if (request->depth == LW_DEPTH_CHECKS)
    return analysis;

  /* The level is older than such a text, so its verdict would be about something else. */
  if (request->fault) {
    analysis->depth = LW_DEPTH_RELIABILITY;
    analysis->solution = lw_solution_new();
    lw_solution_conclude(analysis->solution, LW_VERDICT_UNKNOWN, NULL,
                         _("The text has an error on line %d"),
                         lw_error_place(request->fault).line);
    return analysis;
  }

  g_autoptr(LwAnalysis) earlier = lw_analysis_find_earlier(request);
  analysis->budget_seconds =
      MAX(request->search.budget.seconds, earlier ? earlier->budget_seconds : 0);
  gint64 start = g_get_monotonic_time();
  lw_analysis_find_verdict(request, earlier, analysis);
  analysis->seconds_taken = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
  find_reliability(request, earlier, analysis);
  if (!lw_analysis_find_help(analysis, request, earlier))
    analysis->depth = LW_DEPTH_VERDICT;
  if (!find_shortcuts(request, earlier, analysis))
    analysis->depth = LW_DEPTH_VERDICT;
  if (analysis->helped)
    analysis->with_enemies->play_seconds =
        lw_analysis_time_win(request, analysis->with_enemies->inputs, analysis->helped->seed);
  if (!find_best_run(request, earlier, analysis))
    analysis->depth = MIN(analysis->depth, LW_DEPTH_HELP);

  lw_analysis_add_problems(request, analysis);
  lw_analysis_remember(request, analysis);
  return analysis;
}

GPtrArray *lw_analyse_checks(const LwSource *source, const LwLevel *level, LwLevelHome home) {
  g_autoptr(LwAnalysisRequest) request = lw_analysis_request_new(source, level, home);
  return check(request);
}

GPtrArray *lw_analysis_list_problems(const LwAnalysis *analysis) {
  return lw_problems_merge(analysis->found, analysis->checked);
}
