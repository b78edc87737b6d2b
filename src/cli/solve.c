/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Levels are solved on several threads, and reported in the order in which they were named. */
#include <stdio.h>
#include <unistd.h>

#include "cli/cli.h"
#include "cli/input-folder.h"
#include "cli/run-report.h"
#include "engine/analysis/analysis.h"
#include "engine/analysis/proof-file.h"
#include "engine/analysis/saved-runs.h"
#include "engine/analysis/standing.h"
#include "engine/catalogue/catalogue.h"
#include "engine/play/moves.h"
#include "engine/publish/exchange/recorded-runs.h"
#include "engine/search/solver.h"
#include "formats/text/error.h"

#define MOST_JOBS 256

typedef struct {
  LwSearchOptions search;
  char **without; /* The names of mechanics, or NULL. */
  GArray *avoid;  /* LwPoint */
  gboolean json;
  gboolean saves;
  gboolean overwrites;
  GMutex lock;
  GCond finished;
} Plan;

typedef struct {
  const char *named; /* The file that was asked for, which may be an adventure. */
  char *id;
  gboolean one_of_many;
  LwAnalysisRequest *request;
  LwAnalysis *analysis; /* It is set under the plan's lock. */
  GPtrArray *saved;     /* The level's saved runs as LwNamedRuns, which are set before that. */
} Job;

static void free_job(gpointer data) {
  Job *job = data;
  g_free(job->id);
  lw_analysis_request_free(job->request);
  lw_analysis_unref(job->analysis);
  g_ptr_array_unref(job->saved);
  g_free(job);
}

static void work(gpointer data, gpointer shared) {
  Job *job = data;
  Plan *plan = shared;
  LwAnalysis *analysis = lw_analyse(job->request);
  job->saved = lw_replay_runs(job->request->runs, job->request->kind, job->request->level);

  g_mutex_lock(&plan->lock);
  job->analysis = analysis;
  g_cond_broadcast(&plan->finished);
  g_mutex_unlock(&plan->lock);
}

/* Fails if the level's game has no such mechanic, or the level no such cell. */
static gboolean apply_restrictions(const Plan *plan, LwAnalysisRequest *request, GError **error) {
  const LwSolver *solver = request->kind->solver;
  const LwLevel *level = request->level;
  LwRestrictions restrictions = {.avoid = (const LwPoint *)plan->avoid->data,
                                 .n_avoid = plan->avoid->len};

  for (char **name = plan->without; name && *name; name++) {
    int mechanic = lw_solver_find_mechanic(solver, *name);
    if (mechanic < 0) {
      g_autofree char *names = lw_solver_name_mechanics(solver);
      return lw_fail(error, LW_ERROR_INVALID,
                     _("--without takes one of this game’s mechanics (%s), not “%s”"), names,
                     *name);
    }
    restrictions.without |= LW_MECHANIC_BIT(mechanic);
  }

  for (guint i = 0; i < restrictions.n_avoid; i++) {
    LwPoint cell = restrictions.avoid[i];
    if (!level->refusal && !lw_level_contains(level, cell.x, cell.y))
      return lw_fail(error, LW_ERROR_INVALID,
                     _("--avoid %d,%d is not inside the level, which is %d × %d"), cell.x, cell.y,
                     level->width, level->height);
  }

  if (lw_restrictions_any(&restrictions))
    lw_analysis_request_restrict(request, &restrictions);
  return TRUE;
}

static gboolean add_jobs(const Plan *plan, const LwCall *call, const char *path, GPtrArray *jobs) {
  g_autoptr(GError) error = NULL;
  g_auto(LwInputFile) file = {0};
  if (!lw_input_file_open(&file, call, path, &error)) {
    lw_complain_about(path, error);
    return FALSE;
  }

  gboolean all_read = file.first < file.end;
  if (!all_read)
    lw_complain(_("%s: The adventure lists no level"), path);

  for (guint i = file.first; i < file.end; i++) {
    LwFiledLevel filed = lw_level_file_get(file.levels, i);
    lw_tell_of_defaults(filed, LW_WITHOUT_ARTWORK);
    const LwLevel *level = lw_filed_level(filed);
    if (!level) {
      lw_complain_about(filed.home.level_path, filed.error);
      all_read = FALSE;
      continue;
    }
    /* If they are to be written, that will say what is wrong with them. */
    if (!plan->saves)
      lw_tell_of_unreadable_runs(filed);

    LwSearchOptions search = plan->search;
    search.plain_only = file.kind->rules && file.kind->rules->plain_rule &&
                        lw_kind_rules_are_plain(file.kind, file.rules);
    LwAnalysisRequest *request = lw_analysis_request_new(filed.source, level, filed.home);
    lw_analysis_request_search(request, filed.source, LW_DEPTH_RELIABILITY, search);
    request->runs = lw_load_saved_runs(filed);
    request->checked = lw_problems_new(); /* Those are for `check` to tell. */
    if (!apply_restrictions(plan, request, &error)) {
      lw_analysis_request_free(request);
      lw_complain_about(path, error);
      return FALSE;
    }

    Job job = {path, g_strdup(filed.id), level->pack || file.levels->adventure, .request = request};
    g_ptr_array_add(jobs, g_memdup2(&job, sizeof job));
  }
  return all_read;
}

static void add_help(cJSON *json, const LwAnalysis *analysis) {
  const LwSolution *solution = analysis->with_enemies;
  cJSON *help = cJSON_AddObjectToObject(json, "with_enemies");
  cJSON_AddStringToObject(help, "verdict", lw_verdict_name(solution->verdict));
  if (analysis->helped) {
    cJSON_AddStringToObject(help, "moves", analysis->helped->moves);
    cJSON_AddNumberToObject(help, "seed", analysis->helped->seed);
  } else if (solution->refutation) {
    cJSON_AddStringToObject(help, "reason", solution->reason);
    cJSON_AddStringToObject(help, "proof", solution->refutation);
    lw_json_add_cells(help, "cells", solution->cells);
  }
}

/* The moves of the run that @problem is about, or NULL. */
static char *spell_shortcut(const Job *job, const LwProblem *problem) {
  const LwShortcut *shortcut = lw_analysis_get_shortcut(job->analysis, problem);
  return shortcut
             ? lw_moves_to_text(job->request->kind, shortcut->inputs->data, shortcut->inputs->len)
             : NULL;
}

static cJSON *problem_to_json(const Job *job, const LwProblem *problem) {
  cJSON *json = lw_problem_to_json(problem, job->id);
  g_autofree char *moves = spell_shortcut(job, problem);
  if (moves) {
    cJSON_AddStringToObject(json, "moves", moves);
    cJSON_AddNumberToObject(json, "seed", job->analysis->shortcuts->seed);
  }
  return json;
}

static void print_problem(const Job *job, const LwProblem *problem) {
  lw_print_problem(job->request->level_path, problem);
  g_autofree char *moves = spell_shortcut(job, problem);
  if (moves)
    lw_print("  %s: %s\n", _("The run"), moves);
}

static void report_as_json(const Job *job, const char *reason, const GPtrArray *problems) {
  const LwAnalysis *analysis = job->analysis;
  const LwSolution *solution = analysis->solution;
  cJSON *json = cJSON_CreateObject();
  lw_json_add_path(json, "file", job->named);
  cJSON_AddStringToObject(json, "level", job->id);
  cJSON_AddStringToObject(json, "verdict", lw_verdict_name(solution->verdict));
  cJSON_AddItemToObject(json, "seconds", lw_json_number(analysis->seconds_taken));
  if (analysis->proof) {
    cJSON_AddStringToObject(json, "moves", analysis->proof->moves);
    cJSON_AddNumberToObject(json, "seed", analysis->proof->seed);
    cJSON_AddStringToObject(json, "rules", analysis->proof->plain ? "plain" : "real");
  } else {
    g_autofree char *attempt =
        lw_moves_to_text(job->request->kind, solution->inputs->data, solution->inputs->len);
    cJSON_AddStringToObject(json, "reason", reason);
    if (solution->refutation)
      cJSON_AddStringToObject(json, "proof", solution->refutation);
    else
      cJSON_AddStringToObject(json, "attempt", attempt);
    lw_json_add_cells(json, "cells", solution->cells);
  }

  if (analysis->with_enemies)
    add_help(json, analysis);
  if (job->saved->len > 0) {
    cJSON_AddStringToObject(json, "stored_proof", analysis->stale ? "stale" : "valid");
    lw_json_add_runs(json, job->saved);
  }
  if (analysis->reliability) {
    cJSON *reliability = cJSON_AddObjectToObject(json, "reliability");
    cJSON_AddNumberToObject(reliability, "won", analysis->reliability->won);
    cJSON_AddNumberToObject(reliability, "undecided", analysis->reliability->undecided);
    cJSON_AddNumberToObject(reliability, "tried", analysis->reliability->tried);
  }
  cJSON *list = cJSON_AddArrayToObject(json, "problems");
  for (guint i = 0; i < problems->len; i++)
    cJSON_AddItemToArray(list, problem_to_json(job, problems->pdata[i]));
  lw_print_json(json);
}

static void report(const Plan *plan, const Job *job) {
  const LwAnalysis *analysis = job->analysis;
  const LwSolution *solution = analysis->solution;
  /* That a level is unwinnable is told as its verdict, and not again as a problem. */
  g_autoptr(GPtrArray) problems =
      lw_analysis_get_win(analysis) ? g_ptr_array_ref(analysis->found) : lw_problems_new();
  g_autofree char *reason = lw_cite_reason(solution);
  if (plan->json) {
    report_as_json(job, reason, problems);
    return;
  }

  lw_print("%s%s%s: ", job->named, job->one_of_many ? ": " : "", job->one_of_many ? job->id : "");
  if (lw_restrictions_any(&job->request->restrictions))
    lw_print("%s: ", _("with those restrictions"));
  lw_print_standing(analysis);
  if (analysis->reliability)
    lw_print(ngettext("; %d of %d seed won", "; %d of %d seeds won", analysis->reliability->tried),
             analysis->reliability->won, analysis->reliability->tried);
  if (analysis->reliability && analysis->reliability->undecided > 0)
    lw_print(ngettext(", %d undecided for lack of time", ", %d undecided for lack of time",
                      analysis->reliability->undecided),
             analysis->reliability->undecided);
  lw_print("%s\n", analysis->stale ? _(" (its saved run no longer wins)") : "");
  lw_print_broken_runs(job->saved);
  for (guint i = 0; i < problems->len; i++)
    print_problem(job, problems->pdata[i]);
}

static LwProofFile *open_proofs(const Plan *plan, const Job *job, GError **error) {
  return plan->overwrites ? lw_proof_file_open_over_other_kind(job->request->level_path,
                                                               job->request->kind, error)
                          : lw_proof_file_open(job->request->level_path, job->request->kind, error);
}

static void add_wins(LwProofFile *file, const Job *job) {
  g_autoptr(GPtrArray) of_seeds = lw_reliability_list_wins(job->analysis->reliability);
  lw_proof_file_add_win(file, job->request->level, lw_analysis_get_win(job->analysis));
  for (guint i = 0; i < of_seeds->len; i++)
    lw_proof_file_add_win(file, job->request->level, of_seeds->pdata[i]);
}

/* Saves the wins of the jobs from @first to @last, which are those of one file. */
static gboolean save_proofs(const Plan *plan, const GPtrArray *jobs, guint first, guint last) {
  const Job *first_job = jobs->pdata[first];
  g_autoptr(LwProofFile) file = NULL;
  g_autoptr(GError) error = NULL;
  for (guint i = first; i <= last && !error; i++) {
    const Job *job = jobs->pdata[i];
    const LwProof *win = lw_analysis_get_win(job->analysis);
    if (win && !file)
      file = open_proofs(plan, job, &error);
    if (win && file)
      add_wins(file, job);
  }
  if (file)
    lw_proof_file_save(file, &error);

  g_autofree char *path = lw_proof_path(first_job->request->level_path);
  if (!error)
    return TRUE;
  lw_complain_about(path, error);
  if (!file && lw_proofs_are_of_other_kind(path))
    lw_complain(_("The wins were not saved; add --overwrite to replace that file"));
  else
    lw_complain(_("The wins were not saved, and that file is left as it is"));
  return FALSE;
}

static void record_win(LwSource *source, const Job *job, gboolean *changed, GError **error) {
  const LwProof *win = lw_analysis_get_win(job->analysis);
  int index = win ? lw_source_find_level(source, job->request->level->id, error) : -1;
  if (index < 0)
    return;

  g_autoptr(LwCommand) command = lw_command_new(NULL);
  lw_record_run(job->request->kind, lw_source_level(source, index), win, command);
  g_autoptr(GPtrArray) undo = lw_source_run(source, index, command, error);
  *changed |= undo && undo->len > 0;
}

/* Puts the same wins in the file itself, if its format holds recorded games. It is read again,
 * since it may have been edited during the search. */
static gboolean record_wins(const GPtrArray *jobs, guint first, guint last) {
  const LwAnalysisRequest *request = ((const Job *)jobs->pdata[first])->request;
  if (!lw_kind_records_runs(request->kind))
    return TRUE;

  g_autoptr(GError) error = NULL;
  g_autoptr(LwSource) source = lw_catalogue_load(request->level_path, &error);
  if (source && source->format != request->kind->format)
    lw_fail(&error, LW_ERROR_CONFLICT, _("The file was replaced during the search"));
  if (!error && request->level->difficulty > 0)
    lw_source_set_difficulty(source, request->level->difficulty);

  gboolean changed = FALSE;
  for (guint i = first; source && i <= last && !error; i++)
    record_win(source, jobs->pdata[i], &changed, &error);
  if (!error && (!changed || lw_source_save(source, request->level_path, &error)))
    return TRUE;

  lw_complain_about(request->level_path, error);
  lw_complain(_("The wins are saved beside that file, but are not recorded in it"));
  return FALSE;
}

static void wait_for(Plan *plan, const Job *job, guint index, guint count) {
  gboolean shows_progress = isatty(STDERR_FILENO);
  if (shows_progress)
    (void)fprintf(stderr, _("Solving %u of %u…"), index + 1, count);
  g_mutex_lock(&plan->lock);
  while (!job->analysis)
    g_cond_wait(&plan->finished, &plan->lock);
  g_mutex_unlock(&plan->lock);
  if (shows_progress)
    (void)fputs("\r\033[K", stderr);
}

static LwExit run_jobs(Plan *plan, const GPtrArray *jobs, int threads) {
  GThreadPool *pool = g_thread_pool_new(work, plan, threads, FALSE, NULL);
  for (guint i = 0; i < jobs->len; i++)
    g_thread_pool_push(pool, jobs->pdata[i], NULL);

  LwExit status = LW_EXIT_DONE;
  for (guint i = 0, first_of_file = 0; i < jobs->len; i++) {
    const Job *job = jobs->pdata[i];
    wait_for(plan, job, i, jobs->len);
    report(plan, job);
    (void)fflush(stdout);
    status = MAX(status, job->analysis->proof ? LW_EXIT_DONE : LW_EXIT_FOUND_FAULT);
    if (i + 1 < jobs->len && g_str_equal(((const Job *)jobs->pdata[i + 1])->request->level_path,
                                         job->request->level_path))
      continue;
    if (plan->saves &&
        !(save_proofs(plan, jobs, first_of_file, i) && record_wins(jobs, first_of_file, i)))
      status = LW_EXIT_BAD_CALL;
    first_of_file = i + 1;
  }
  g_thread_pool_free(pool, FALSE, TRUE);
  return status;
}

/* Appends the LwPoint that each of @texts stands for to @cells. @texts may be NULL. */
static gboolean parse_cells(char **texts, GArray *cells, GError **error) {
  for (char **text = texts; text && *text; text++) {
    LwPoint cell;
    if (!lw_design_parse_cell(*text, &cell))
      return lw_fail(error, LW_ERROR_INVALID, _("--avoid takes a cell as X,Y, not “%s”"), *text);
    g_array_append_val(cells, cell);
  }
  return TRUE;
}

static LwExit run(int argc, char **argv) {
  g_autofree char *seconds_text = NULL;
  g_autofree char *nodes_text = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *jobs_text = NULL;
  g_auto(GStrv) without = NULL;
  g_auto(GStrv) avoid_texts = NULL;
  g_autoptr(GArray) avoid = g_array_new(FALSE, FALSE, sizeof(LwPoint));

  gboolean shortens = FALSE;
  Plan plan = {.avoid = avoid};
  const GOptionEntry entries[] = {
      {"budget", 0, 0, G_OPTION_ARG_FILENAME, &seconds_text, N_("Time for each level (default 2)"),
       N_("SECONDS")},
      lw_nodes_option(&nodes_text),
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_("The first seed (default 1)"), "N"},
      {"jobs", 0, 0, G_OPTION_ARG_FILENAME, &jobs_text,
       N_("Levels to solve at once (default: one for each core)"), "N"},

      {"without", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &without,
       N_("Look for a win that never uses this, such as dig"), N_("MECHANIC")},
      {"avoid", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &avoid_texts,
       N_("Look for a win that never enters this cell"), "X,Y"},
      {"shorten", 0, 0, G_OPTION_ARG_NONE, &shortens,
       N_("Look for the best run, also with several levels or --json"), NULL},
      {"save-proof", 0, 0, G_OPTION_ARG_NONE, &plan.saves,
       N_("Save the winning runs in NAME.proof, and as a cave’s recorded games"), NULL},
      {NULL},
  };
  g_auto(LwCall) call = {.writes = TRUE};
  if (!lw_call_parse(&call, &lw_solve_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;

  gint64 seed = 1;
  gint64 threads = g_get_num_processors();
  g_autoptr(GError) error = NULL;
  plan.search.budget.seconds = LW_USUAL_SEARCH_SECONDS;
  if (!lw_parse_budget(seconds_text, nodes_text, &plan.search.budget, &error) ||
      !parse_cells(avoid_texts, avoid, &error) ||
      !lw_parse_number("seed", seed_text, 0, G_MAXUINT32, &seed, &error) ||
      !lw_parse_number("jobs", jobs_text, 1, MOST_JOBS, &threads, &error))
    return lw_complain("%s", error->message);
  plan.without = without;
  if (shortens && (without || avoid_texts))
    return lw_complain(_("--shorten cannot be used with --without or --avoid"));
  plan.search.seed = seed;
  plan.json = call.json;
  plan.overwrites = call.overwrite;

  gboolean all_read = lw_call_expand_folders(&call, LW_FOLDER_LEVELS) == LW_EXIT_DONE;
  g_autoptr(GPtrArray) jobs = g_ptr_array_new_with_free_func(free_job);
  for (char **path = call.files; *path; path++)
    all_read &= add_jobs(&plan, &call, *path, jobs);

  /* A best run takes far longer than a verdict, so it comes unasked only for one level in text. */
  for (guint i = 0; i < jobs->len; i++) {
    const Job *job = jobs->pdata[i];
    job->request->search.any_win_will_do = !shortens && (call.json || jobs->len > 1);
  }

  LwExit status = run_jobs(&plan, jobs, (int)threads);
  return all_read ? status : LW_EXIT_BAD_CALL;
}

const LwSubcommand lw_solve_command = {"solve", "FILE…",
                                       N_("Find a win, or prove that there is none"), run};
