/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/prover.h"

#include <glib/gi18n.h>

#include "editor/document/allowance.h"
#include "editor/document/background.h"
#include "editor/document/kept-runs.h"
#include "engine/search/solver.h"
#include "formats/text/error.h"

#define LONGER 5
#define MOST_SECONDS 3600.0
/* In the middle of a stroke the next edit is never further off than this. */
#define PAUSE_BEFORE_SEARCH_MS 60

struct _LwProver {
  GObject parent_instance;
  LwWorkspace *workspace;
  gboolean active;
  gboolean outdated;
  GCancellable *job;
  GHashTable *last; /* the latest win of each level, by its key */
  LwKeptRuns *runs;
};

G_DEFINE_FINAL_TYPE(LwProver, lw_prover, G_TYPE_OBJECT)

typedef struct {
  const LwFileKind *kind;
  LwLevel *level;
  LwProof *last;
  GPtrArray *kept;
  gboolean expects_win; /* a run was kept for this very level, so it is news if none wins */
  GByteArray *win;      /* if set, the job is to try the seeds */
  LwFindings findings;
} Job;

static void free_job(gpointer data) {
  Job *job = data;
  lw_level_unref(job->level);
  g_clear_pointer(&job->last, lw_proof_free);
  g_ptr_array_unref(job->kept);
  g_clear_pointer(&job->win, g_byte_array_unref);
  lw_findings_clear(&job->findings);
  g_free(job);
}

static gboolean still_wins(const Job *job, const LwProof *proof) {
  return proof && lw_proof_wins(proof, job->kind, job->level);
}

static GArray *trace_route(const Job *job, const LwFindings *findings) {
  const LwProof *proof = findings->proof;
  g_autoptr(LwValue) rules = !proof || proof->plain ? lw_kind_plain_rules(job->kind) : NULL;
  g_autoptr(LwSession) session = lw_session_new(
      job->kind, job->level, &(LwSetup){.seed = proof ? proof->seed : 1, .rules = rules}, NULL);
  if (!session)
    return NULL;
  lw_session_play(session, findings->solution->inputs->data, findings->solution->inputs->len);
  return g_array_copy((GArray *)lw_session_trail(session));
}

static void find_verdict(Job *job, LwBudget budget) {
  LwFindings *findings = &job->findings;
  const LwProof *kept =
      lw_proof_list_choose(job->kept, job->kind, job->level, LW_PROOF_FOR_VERDICT);
  gboolean kept_wins = still_wins(job, kept);
  const LwProof *known = kept_wins ? kept : NULL;
  if (still_wins(job, job->last))
    known = job->last;
  if (!known)
    g_usleep(PAUSE_BEFORE_SEARCH_MS * G_TIME_SPAN_MILLISECOND);
  if (g_cancellable_is_cancelled(budget.cancellable))
    return;
  findings->solution =
      lw_prove(job->kind, job->level, known, TRUE, 1, budget, &findings->proof, &findings->stale);
  findings->stale = job->expects_win && !kept_wins;
  findings->route = trace_route(job, findings);
  if (job->kind->solver && job->kind->solver->survey) {
    findings->survey = lw_survey_new(job->level->width, job->level->height);
    job->kind->solver->survey(job->level, findings->survey);
  }
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Job *job = data;
  LwBudget budget = {job->findings.seconds, .cancellable = cancellable, .own_time = TRUE};
  if (job->win) {
    g_usleep(PAUSE_BEFORE_SEARCH_MS * G_TIME_SPAN_MILLISECOND);
    job->findings.reliability = lw_try_seeds(job->kind, job->level, job->win, 1, budget);
  } else {
    find_verdict(job, budget);
  }
  g_task_return_boolean(task, TRUE);
}

static void cancel_job(LwProver *self) {
  g_cancellable_cancel(self->job);
  g_clear_object(&self->job);
}

static void on_job_done(GObject *source, GAsyncResult *result, gpointer data);

static void start_job(LwProver *self, GByteArray *win) {
  cancel_job(self);
  Job *job = g_new0(Job, 1);
  job->kind = self->workspace->kind;
  job->level = lw_level_ref(lw_workspace_level(self->workspace));

  g_autofree char *key = lw_proof_key(job->level->id, job->level->difficulty);
  const LwProof *last = g_hash_table_lookup(self->last, key);
  job->last = last ? lw_proof_copy(last) : NULL;
  job->kept = lw_kept_runs_list(self->runs, self->workspace->level_index, &job->expects_win);
  job->win = win ? g_byte_array_ref(win) : NULL;
  job->findings.seconds = self->workspace->findings.seconds;
  self->job = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(NULL, self->job, on_job_done, self);
  g_task_set_task_data(task, job, free_job);
  lw_task_run_in_background(task, work);
}

static GPtrArray *list_problems(LwProver *self, const LwFindings *findings) {
  LwWorkspace *workspace = self->workspace;
  const LwLevel *level = lw_workspace_level(workspace);
  GPtrArray *problems = lw_problems_new();
  lw_check_reliability(workspace->kind, level, findings->reliability, problems);
  lw_check_solution(level, findings->solution, workspace->checked, problems);
  return problems;
}

static void on_job_done(GObject *source, GAsyncResult *result, gpointer data) {
  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return; /* Cancelled: the level has changed, or the prover is gone. */
  LwProver *self = data;
  Job *job = g_task_get_task_data(G_TASK(result));
  LwFindings *findings = &self->workspace->findings;
  g_clear_object(&self->job);
  if (job->win) {
    findings->reliability = g_steal_pointer(&job->findings.reliability);
    findings->trying = FALSE;
  } else {
    lw_findings_clear(findings);
    *findings = job->findings;
    job->findings = (LwFindings){0};
    if (findings->proof)
      g_hash_table_insert(self->last, g_strdup(findings->proof->level),
                          lw_proof_copy(findings->proof));
    findings->trying = findings->proof && findings->proof->plain && job->kind->solver->survive &&
                       job->kind->solver->has_chance(job->level);
  }
  self->outdated = findings->trying;
  if (findings->trying)
    start_job(self, findings->solution->inputs);
  lw_workspace_publish_findings(self->workspace, list_problems(self, findings));
}

static void search(LwProver *self, double seconds) {
  LwFindings *findings = &self->workspace->findings;
  cancel_job(self);
  self->outdated = TRUE;
  findings->searching = TRUE;
  findings->trying = FALSE;
  findings->seconds = seconds;
  if (self->active)
    start_job(self, NULL);
  lw_workspace_publish_findings(self->workspace, NULL);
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

static void keep(LwProver *self, const LwProof *proof) {
  lw_kept_runs_add(self->runs, self->workspace->level_index, proof);
  write_proofs(self);
}

void lw_prover_copy_runs(LwProver *self, LwProver *original) {
  lw_kept_runs_copy(self->runs, original->runs);
  search(self, lw_allowance_seconds());
}

void lw_prover_keep_proof(LwProver *self) {
  LwFindings *findings = &self->workspace->findings;
  g_return_if_fail(findings->proof && !findings->searching);
  keep(self, findings->proof);
  findings->stale = FALSE;
  lw_workspace_publish_findings(self->workspace, list_problems(self, findings));
}

gboolean lw_prover_take_win(LwProver *self, const LwRun *run) {
  const LwFileKind *kind = self->workspace->kind;
  const LwLevel *level = lw_workspace_level(self->workspace);
  g_autoptr(GByteArray) inputs = lw_run_get_own_win(run);
  g_autoptr(LwProof) proof =
      inputs ? lw_proof_new(kind, level, inputs, run->seed, run->plain, TRUE) : NULL;
  /* This also turns away a win from the cursor or from a later stage. */
  g_autoptr(GByteArray) replayed = proof ? lw_proof_replay(proof, kind, level, proof->plain) : NULL;
  if (!replayed)
    return FALSE;
  keep(self, proof);
  search(self, lw_allowance_seconds());
  return TRUE;
}

void lw_prover_search_longer(LwProver *self) {
  search(self, MIN(self->workspace->findings.seconds * LONGER, MOST_SECONDS));
}

void lw_prover_set_active(LwProver *self, gboolean active) {
  self->active = active;
  if (!active)
    cancel_job(self);
  else if (self->outdated && !self->job)
    search(self, self->workspace->findings.seconds);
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
  if (changes & LW_CHANGE_TEXT)
    search(self, lw_allowance_seconds());
}

static void on_allowance_changed(LwProver *self) {
  const LwFindings *findings = &self->workspace->findings;
  if (findings->searching ||
      (findings->solution && findings->solution->verdict == LW_VERDICT_UNKNOWN))
    search(self, lw_allowance_seconds());
}

static void lw_prover_finalize(GObject *object) {
  LwProver *self = LW_PROVER(object);
  cancel_job(self);
  g_hash_table_unref(self->last);
  lw_kept_runs_free(self->runs);
  g_object_unref(self->workspace);
  G_OBJECT_CLASS(lw_prover_parent_class)->finalize(object);
}

static void lw_prover_class_init(LwProverClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_prover_finalize;
}

static void lw_prover_init(LwProver *self) {
  self->last =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)lw_proof_free);
}

LwProver *lw_prover_new(LwWorkspace *workspace) {
  LwProver *self = g_object_new(LW_TYPE_PROVER, NULL);
  self->workspace = g_object_ref(workspace);
  self->runs = lw_kept_runs_new(workspace->document);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  g_signal_connect_object(lw_allowance(), "notify::seconds", G_CALLBACK(on_allowance_changed), self,
                          G_CONNECT_SWAPPED);
  return self;
}
