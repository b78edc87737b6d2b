/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A verdict is found as cheaply as it can be. The runs that are already known are replayed first,
 * since a replay costs next to nothing and proves as much as a search. Only if none wins under the
 * plain rules is the level searched, and not even then if an earlier search of the same text had as
 * much time. A run that wins only under the real rules is the last resort. */
#include "engine/analysis/analysis.h"

#include <glib/gi18n.h>

#include "engine/analysis/best-run.h"
#include "engine/analysis/help.h"
#include "engine/analysis/shorten.h"
#include "engine/analysis/standing.h"
#include "engine/catalogue/catalogue.h"
#include "engine/play/session.h"
#include "engine/search/solver.h"
#include "formats/text/error.h"

/* Of the effort for a best run, what a win with the enemies' help gets. */
#define HELPED_SHARE 0.1
#define MOST_CACHED 2048
/* A longer text would take too long to sum after every stroke. */
#define MOST_BYTES_SUMMED (128 << 10)

struct LwVerdictCache {
  GMutex lock;
  GHashTable *analyses;
};

LwVerdictCache *lw_verdict_cache_new(void) {
  LwVerdictCache *cache = g_atomic_rc_box_new0(LwVerdictCache);
  g_mutex_init(&cache->lock);
  cache->analyses =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)lw_analysis_unref);
  return cache;
}

LwVerdictCache *lw_verdict_cache_ref(LwVerdictCache *cache) {
  return g_atomic_rc_box_acquire(cache);
}

static void clear_cache(gpointer data) {
  LwVerdictCache *cache = data;
  g_mutex_clear(&cache->lock);
  g_hash_table_unref(cache->analyses);
}

void lw_verdict_cache_unref(LwVerdictCache *cache) {
  g_atomic_rc_box_release_full(cache, clear_cache);
}

/* The text does not tell all about a level that names other files. */
static char *make_cache_key(const LwSource *source, const LwAnalysisRequest *request) {
  const LwLevel *level = request->level;
  if (level->links || source->text->len > MOST_BYTES_SUMMED)
    return NULL;
  g_autofree char *sum =
      g_compute_checksum_for_string(G_CHECKSUM_MD5, source->text->str, (gssize)source->text->len);
  g_autofree char *demands = lw_design_sum_demands(request->design);
  return g_strdup_printf("%s %s %s %d %s", sum, demands, source->format->name, level->difficulty,
                         level->id);
}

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
    request->cache_key = make_cache_key(source, request);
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

static gboolean had_as_much_time(const LwAnalysis *earlier, const LwAnalysisRequest *request) {
  return earlier->budget_seconds >= request->search.budget.seconds;
}

static LwSolution *search(const LwAnalysisRequest *request, const LwAnalysis *earlier) {
  if (earlier && earlier->refuted)
    return lw_solution_copy(earlier->refuted);
  if (earlier && !earlier->proof && had_as_much_time(earlier, request))
    return lw_solution_copy(earlier->solution);

  LwBudget budget = request->search.budget;
  return lw_solve_restricted(
      &(LwSolveRequest){request->kind, request->level, request->search.seed, request->restrictions},
      &budget);
}

static double time_win(const LwAnalysisRequest *request, const GByteArray *inputs, guint32 seed) {
  const LwRules *rules = request->kind->rules;
  if (!rules->ticks_vary)
    return inputs->len * rules->tick_seconds;

  g_autoptr(LwSession) session =
      lw_session_new(request->kind, request->level, &(LwSetup){.seed = seed}, NULL);
  lw_session_play(session, inputs->data, inputs->len);
  return lw_session_status(session)->seconds;
}

static void find_verdict(const LwAnalysisRequest *request, const LwAnalysis *earlier,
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
    solution->play_seconds = time_win(request, solution->inputs, analysis->proof->seed);
  analysis->solution = solution;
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
  gboolean is_known = earlier && earlier->reliability &&
                      (earlier->reliability->undecided == 0 || had_as_much_time(earlier, request));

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
      (known->undecided == 0 || had_as_much_time(earlier, request)))
    analysis->shortcuts = lw_shortcuts_ref(known);
  else if (request->depth >= LW_DEPTH_HELP)
    analysis->shortcuts = lw_find_shortcuts(&(LwShortcutRequest){
        request->kind, request->level, request->design, analysis->proof->seed,
        .likely_win = analysis->solution->inputs, .budget = request->search.budget});
  return analysis->shortcuts != NULL;
}

/* Adds a warning for each of them, in their order. */
static void warn_of_shortcuts(const LwAnalysisRequest *request, LwAnalysis *analysis) {
  for (guint i = 0; analysis->shortcuts && i < analysis->shortcuts->found->len; i++) {
    const LwShortcut *shortcut = &g_array_index(analysis->shortcuts->found, LwShortcut, i);
    g_autofree char *words = lw_shortcut_describe(shortcut, request->kind);
    LwProblem *problem = lw_problems_add(analysis->found, LW_SEVERITY_WARNING, "shortcut",
                                         request->level->span, "%s", words);
    for (guint j = 0; j < shortcut->cells->len; j++)
      lw_problem_add_cell(problem, request->level, 0, g_array_index(shortcut->cells, LwPoint, j));
  }
}

const LwShortcut *lw_analysis_get_shortcut(const LwAnalysis *analysis, const LwProblem *problem) {
  for (guint i = 0, number = 0; i < analysis->found->len; i++) {
    const LwProblem *found = analysis->found->pdata[i];
    if (!g_str_equal(found->rule, "shortcut"))
      continue;
    if (found == problem)
      return &g_array_index(analysis->shortcuts->found, LwShortcut, number);
    number++;
  }
  return NULL;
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

  solution->play_seconds = time_win(request, solution->inputs, origin.seed);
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

static void warn_of_luck(const LwAnalysisRequest *request, LwAnalysis *analysis) {
  const LwReliability *reliability = analysis->reliability;
  if (!lw_analysis_needs_luck(analysis) || lw_level_silences(request->level, "needs-luck"))
    return;

  LwProblem *problem =
      lw_problems_add(analysis->found, LW_SEVERITY_WARNING, "needs-luck", request->level->span,
                      /* Translators: %s is a condition such as “With the enemies on”. */
                      ngettext("%s, the search lost %d of %d game",
                               "%s, the search lost %d of %d games", reliability->tried),
                      _(request->kind->solver->chance_title),
                      lw_reliability_count_lost(reliability), reliability->tried);
  for (guint i = 0; i < reliability->deaths->len; i++)
    lw_problem_add_cell(problem, request->level, 0, g_array_index(reliability->deaths, LwPoint, i));
}

/* A win with the enemies' help turns the errors that leave them out into one warning. */
static void accept_help(const LwAnalysisRequest *request, LwAnalysis *analysis) {
  LwSolution *win = analysis->with_enemies;
  win->play_seconds = time_win(request, win->inputs, analysis->helped->seed);

  g_autoptr(GPtrArray) checked = analysis->checked;
  analysis->checked = lw_problems_despite_help(checked, request->kind);

  const LwSolution *refuted = analysis->refuted;
  if (!refuted || lw_level_silences(request->level, "needs-enemies"))
    return;
  LwProblem *problem =
      lw_problems_add(analysis->found, LW_SEVERITY_WARNING, "needs-enemies", request->level->span,
                      /* Translators: %s is a cause such as “This gold is out of reach”. */
                      _("%s. The level can be won only with the enemies’ help"), refuted->reason);
  for (guint i = 0; i < refuted->cells->len; i++)
    lw_problem_add_cell(problem, request->level, 0, g_array_index(refuted->cells, LwPoint, i));
}

/* An error among the checks has named the cause already. */
static void tell_if_unwinnable(const LwAnalysisRequest *request, LwAnalysis *analysis) {
  LwStanding standing = lw_analysis_get_standing(analysis);
  if ((standing != LW_STANDING_UNWINNABLE && standing != LW_STANDING_NO_PLAIN_WIN) ||
      lw_problems_count(analysis->checked, LW_SEVERITY_ERROR) > 0)
    return;

  const LwSolution *cause = lw_analysis_get_cause(analysis);
  LwProblem *problem =
      lw_problems_add(analysis->found, LW_SEVERITY_ERROR, "unwinnable", request->level->span,
                      standing == LW_STANDING_UNWINNABLE
                          ? "%s"
                          : _("%s. If the enemies can help, win a playtest to show it"),
                      cause->reason);
  g_array_append_vals(problem->cells, cause->cells->data, cause->cells->len);
}

/* A new reference to the last verdict on the same text, or NULL. */
static LwAnalysis *find_earlier(const LwAnalysisRequest *request) {
  if (request->cache_key) {
    LwVerdictCache *cache = request->search.cache;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->lock);
    const LwAnalysis *cached = g_hash_table_lookup(cache->analyses, request->cache_key);
    if (cached)
      return lw_analysis_ref(cached);
  }
  return request->earlier && request->earlier->solution ? lw_analysis_ref(request->earlier) : NULL;
}

/* A search that was cancelled has not had the time that it claims. */
static void remember(const LwAnalysisRequest *request, const LwAnalysis *analysis) {
  if (!request->cache_key || g_cancellable_is_cancelled(request->search.budget.cancellable))
    return;

  LwVerdictCache *cache = request->search.cache;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->lock);
  if (g_hash_table_size(cache->analyses) >= MOST_CACHED)
    g_hash_table_remove_all(cache->analyses);
  g_hash_table_insert(cache->analyses, g_strdup(request->cache_key), lw_analysis_ref(analysis));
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

  g_autoptr(LwAnalysis) earlier = find_earlier(request);
  analysis->budget_seconds =
      MAX(request->search.budget.seconds, earlier ? earlier->budget_seconds : 0);
  gint64 start = g_get_monotonic_time();
  find_verdict(request, earlier, analysis);
  analysis->seconds_taken = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
  find_reliability(request, earlier, analysis);
  if (!lw_analysis_find_help(analysis, request, earlier))
    analysis->depth = LW_DEPTH_VERDICT;
  if (!find_shortcuts(request, earlier, analysis))
    analysis->depth = LW_DEPTH_VERDICT;
  if (analysis->helped)
    accept_help(request, analysis);
  if (!find_best_run(request, earlier, analysis))
    analysis->depth = MIN(analysis->depth, LW_DEPTH_HELP);

  tell_if_unwinnable(request, analysis);
  warn_of_shortcuts(request, analysis);
  warn_of_luck(request, analysis);
  remember(request, analysis);
  return analysis;
}

GPtrArray *lw_analyse_checks(const LwSource *source, const LwLevel *level, LwLevelHome home) {
  g_autoptr(LwAnalysisRequest) request = lw_analysis_request_new(source, level, home);
  return check(request);
}

GPtrArray *lw_analysis_list_problems(const LwAnalysis *analysis) {
  return lw_problems_merge(analysis->found, analysis->checked);
}
