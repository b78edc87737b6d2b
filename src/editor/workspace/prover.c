/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/prover.h"

#include <glib/gi18n.h>

#include "editor/document/kept-runs.h"
#include "editor/project/run-tracker.h"
#include "engine/analysis/standing.h"
#include "engine/search/solver.h"
#include "formats/text/error.h"

#define LONGER 5
#define MOST_SECONDS 3600.0

struct _LwProver {
  GObject parent_instance;
  LwWorkspace *workspace;
  gboolean active;
  LwJob *job;
  GHashTable *last; /* the latest win of each level, by its key */
  LwKeptRuns *runs;
  LwRunTracker *tracker;
};

G_DEFINE_FINAL_TYPE(LwProver, lw_prover, G_TYPE_OBJECT)

typedef struct {
  LwAnalysisRequest *request;
  gboolean expects_win; /* A run was kept for this very level, so it is news if none wins. */
  LwFindings findings;
} Task;

static void free_task(gpointer data) {
  Task *task = data;
  lw_analysis_request_free(task->request);
  lw_findings_clear(&task->findings);
  g_free(task);
}

static LwStory *trace_route(const LwAnalysisRequest *request, const LwAnalysis *analysis) {
  const LwProof *proof = lw_analysis_get_win(analysis);
  g_autoptr(LwValue) rules = !proof || proof->plain ? lw_kind_plain_rules(request->kind) : NULL;
  LwSetup setup = {.seed = proof ? proof->seed : request->search.seed, .rules = rules};
  return lw_story_new(request->kind, request->level, &setup, analysis->solution->inputs, NULL);
}

static void work(gpointer data, GCancellable *cancellable) {
  Task *task = data;
  LwAnalysisRequest *request = task->request;
  LwFindings *findings = &task->findings;
  request->search.budget.cancellable = cancellable;
  findings->analysis = lw_analyse(request);
  if (g_cancellable_is_cancelled(cancellable))
    return;
  findings->route = trace_route(request, findings->analysis);
  if (request->depth != LW_DEPTH_VERDICT)
    return;

  /* What the canvas can draw comes with the verdict. */
  const LwSolver *solver = request->kind->solver;
  if (solver && solver->survey) {
    findings->survey = lw_survey_new(request->level->width, request->level->height);
    solver->survey(request->level, findings->survey);
  }
}

/* After an edit the verdict comes first, and then the analysis goes one depth further at a time. */
static void start(LwProver *self, LwDepth depth) {
  LwWorkspace *workspace = self->workspace;
  const LwSource *source = lw_document_get_source(workspace->document);
  const LwLevel *level = lw_workspace_level(workspace);
  LwSearchOptions options = lw_project_get_search_options(workspace->project);
  options.budget.seconds = workspace->findings.seconds;

  Task *task = g_new0(Task, 1);
  LwAnalysisRequest *request = lw_analysis_request_new(source, level, lw_workspace_home(workspace));
  lw_analysis_request_search(request, source, depth, options);
  task->request = request;

  g_autofree char *key = lw_proof_key(level->id, level->difficulty);
  const LwProof *last = g_hash_table_lookup(self->last, key);
  request->last_win = last ? lw_proof_copy(last) : NULL;
  request->last_runs = lw_run_tracker_list_earlier(self->tracker);
  request->runs = lw_kept_runs_list(self->runs, workspace->level_index, &task->expects_win);
  if (!lw_job_is_pending(workspace->checking))
    request->checked = g_ptr_array_ref(workspace->checked);
  if (depth != LW_DEPTH_VERDICT)
    request->earlier = lw_analysis_ref(workspace->findings.analysis);
  lw_job_start(self->job, task);
}

static void replay_runs(LwProver *self) {
  LwWorkspace *workspace = self->workspace;
  LwFindings *findings = &workspace->findings;
  findings->replaying = TRUE;
  lw_run_tracker_replay(self->tracker, lw_workspace_level(workspace), workspace->level_index,
                        findings->searching ? NULL : findings->analysis);
}

static void on_replayed(gpointer owner, GPtrArray *runs) {
  LwWorkspace *workspace = LW_PROVER(owner)->workspace;
  g_clear_pointer(&workspace->findings.runs, g_ptr_array_unref);
  workspace->findings.runs = g_ptr_array_ref(runs);
  workspace->findings.replaying = FALSE;
  lw_workspace_publish_findings(workspace);
}

void lw_prover_expect_win(LwProver *self, const LwProof *win) {
  g_hash_table_insert(self->last, g_strdup(win->level), lw_proof_copy(win));
}

static void on_done(gpointer owner, gpointer data) {
  LwProver *self = owner;
  Task *task = data;
  LwFindings *findings = &self->workspace->findings;
  const LwAnalysis *analysis = task->findings.analysis;

  if (task->request->depth == LW_DEPTH_VERDICT) {
    g_clear_pointer(&findings->survey, lw_survey_free);
    findings->survey = g_steal_pointer(&task->findings.survey);
    findings->stale = task->expects_win && analysis->stale;
    findings->searching = FALSE;
  }
  g_clear_pointer(&findings->route, lw_story_unref);
  findings->route = g_steal_pointer(&task->findings.route);
  g_clear_pointer(&findings->analysis, lw_analysis_unref);
  findings->analysis = lw_analysis_ref(analysis);
  const LwProof *win = lw_analysis_get_win(analysis);
  if (win)
    lw_prover_expect_win(self, win);

  if (lw_findings_are_trying(findings))
    start(self, analysis->depth + 1);
  replay_runs(self);
  lw_workspace_publish_findings(self->workspace);
}

static const LwJobKind search_job = {work, on_done, free_task, .is_unasked = TRUE};

static void search_for(LwProver *self, double seconds) {
  self->workspace->findings.searching = TRUE;
  self->workspace->findings.seconds = seconds;
  if (self->active) {
    start(self, LW_DEPTH_VERDICT);
    replay_runs(self);
  }
  lw_workspace_publish_findings(self->workspace);
}

static void search(LwProver *self) {
  search_for(self, lw_project_get_search_options(self->workspace->project).budget.seconds);
}

static void write_proofs(LwProver *self) {
  g_autoptr(GError) error = NULL;
  if (lw_kept_runs_write(self->runs, &error))
    return;

  g_autofree char *path = lw_proof_path(lw_document_get_path(self->workspace->document));
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *text = lw_error_describe(error, name);
  lw_workspace_notify(self->workspace, "%s", text);
}

GPtrArray *lw_prover_list_runs(LwProver *self, guint index) {
  gboolean expects_win = FALSE;
  return lw_kept_runs_list(self->runs, index, &expects_win);
}

void lw_prover_copy_runs(LwProver *self, LwProver *original) {
  lw_kept_runs_copy(self->runs, original->runs);
  search(self);
}

void lw_prover_keep_proof(LwProver *self) {
  LwFindings *findings = &self->workspace->findings;
  g_return_if_fail(findings->analysis && lw_analysis_get_win(findings->analysis) &&
                   !findings->searching);
  guint index = self->workspace->level_index;
  g_autoptr(GPtrArray) of_seeds = lw_reliability_list_wins(findings->analysis->reliability);
  lw_kept_runs_add(self->runs, index, lw_analysis_get_win(findings->analysis));
  for (guint i = 0; i < of_seeds->len; i++)
    lw_kept_runs_add(self->runs, index, of_seeds->pdata[i]);
  write_proofs(self);

  replay_runs(self);
  findings->stale = FALSE;
  lw_workspace_publish_findings(self->workspace);
}

gboolean lw_prover_take_win(LwProver *self, const LwRun *run) {
  const LwFileKind *kind = self->workspace->kind;
  const LwLevel *level = lw_workspace_level(self->workspace);
  g_autoptr(GByteArray) inputs = lw_run_get_own_win(run);
  LwProofOrigin origin = {run->seed, run->plain, .played = TRUE};
  g_autoptr(LwProof) proof = inputs ? lw_proof_new(kind, level, inputs, origin) : NULL;
  /* This also turns away a win from the cursor or from a later stage. */
  g_autoptr(GByteArray) replayed =
      proof ? lw_proof_replay(proof, kind, level, LW_UNDER_OWN_RULES) : NULL;
  if (!replayed)
    return FALSE;

  lw_kept_runs_add(self->runs, self->workspace->level_index, proof);
  write_proofs(self);
  lw_run_tracker_forget_broken(self->tracker);
  search(self);
  return TRUE;
}

void lw_prover_name_run(LwProver *self, const LwNamedRun *run, const char *name) {
  g_autoptr(LwProof) proof = lw_proof_copy(run->proof);
  lw_proof_set_name(proof, name);
  lw_kept_runs_name(self->runs, self->workspace->level_index, proof);
  write_proofs(self);
  replay_runs(self);
}

void lw_prover_delete_run(LwProver *self, const LwProof *run) {
  lw_kept_runs_delete(self->runs, self->workspace->level_index, run);
  write_proofs(self);
  search(self);
}

void lw_prover_search_longer(LwProver *self) {
  search_for(self, MIN(self->workspace->findings.seconds * LONGER, MOST_SECONDS));
}

void lw_prover_set_active(LwProver *self, gboolean active) {
  const LwFindings *findings = &self->workspace->findings;
  gboolean is_unfinished = findings->searching || lw_findings_are_trying(findings);
  self->active = active;
  if (!active)
    lw_job_cancel(self->job);
  else if (is_unfinished && !lw_job_is_pending(self->job))
    search_for(self, findings->seconds);
}

static void on_workspace_changed(LwProver *self, LwChange changes) {
  if (changes & LW_CHANGE_LEVEL)
    lw_findings_clear(&self->workspace->findings);
  if (changes & LW_CHANGE_TEXT)
    lw_kept_runs_follow(self->runs);

  /* Undo, too, can lead to the text that is on disk. */
  if (changes & LW_CHANGE_FILE ||
      (changes & LW_CHANGE_TEXT && lw_kept_runs_are_waiting(self->runs)))
    write_proofs(self);
  if (changes & (LW_CHANGE_TEXT | LW_CHANGE_LINKS)) {
    lw_run_tracker_note_edit(self->tracker, lw_workspace_level(self->workspace));
    search(self);
  }
}

static void on_solver_time_changed(LwProver *self) {
  const LwFindings *findings = &self->workspace->findings;
  if (findings->searching || (findings->analysis && !lw_analysis_get_win(findings->analysis)))
    search(self);
}

static void lw_prover_finalize(GObject *object) {
  LwProver *self = LW_PROVER(object);
  lw_job_free(self->job);
  g_hash_table_unref(self->last);
  lw_run_tracker_free(self->tracker);
  lw_kept_runs_free(self->runs);
  g_object_unref(self->workspace);
  G_OBJECT_CLASS(lw_prover_parent_class)->finalize(object);
}

static void lw_prover_class_init(LwProverClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_prover_finalize;
}

static void lw_prover_init(LwProver *self) {
  self->job = lw_job_new(&search_job, self);
  self->last =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)lw_proof_free);
}

LwProver *lw_prover_new(LwWorkspace *workspace) {
  LwProver *self = g_object_new(LW_TYPE_PROVER, NULL);
  self->workspace = g_object_ref(workspace);
  self->runs = lw_kept_runs_new(workspace->document);
  self->tracker = lw_run_tracker_new(workspace->kind, self->runs, on_replayed, self);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  g_signal_connect_object(workspace->project, "notify::solver-seconds",
                          G_CALLBACK(on_solver_time_changed), self, G_CONNECT_SWAPPED);
  return self;
}
