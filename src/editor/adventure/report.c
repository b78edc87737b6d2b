/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/adventure/report.h"

#include "editor/document/allowance.h"
#include "editor/document/background.h"
#include "engine/search/solver.h"

LwReport *lw_report_new(const LwFileKind *kind, const LwLevel *level, const char *path,
                        const char *stamp) {
  LwReport *report = g_atomic_rc_box_new0(LwReport);
  report->kind = kind;
  report->level = lw_level_ref(level);
  report->path = g_strdup(path);
  report->stamp = g_strdup(stamp);
  return report;
}

LwReport *lw_report_ref(LwReport *report) {
  return g_atomic_rc_box_acquire(report);
}

static void clear_report(gpointer data) {
  LwReport *report = data;
  lw_level_unref(report->level);
  g_free(report->path);
  g_free(report->stamp);
  g_clear_pointer(&report->problems, g_ptr_array_unref);
  g_clear_pointer(&report->solution, lw_solution_free);
  g_clear_pointer(&report->reliability, lw_reliability_free);
}

void lw_report_unref(LwReport *report) {
  g_atomic_rc_box_release_full(report, clear_report);
}

/* The thread reads only those parts of the report that never change. */
typedef struct {
  LwReport *report;
  double seconds;
  GByteArray *win; /* if set, the job is to try the seeds */
  LwSolution *solution;
  LwProof *proof;
  LwReliability *reliability;
} Job;

static void free_job(gpointer data) {
  Job *job = data;
  lw_report_unref(job->report);
  g_clear_pointer(&job->win, g_byte_array_unref);
  g_clear_pointer(&job->solution, lw_solution_free);
  g_clear_pointer(&job->proof, lw_proof_free);
  g_clear_pointer(&job->reliability, lw_reliability_free);
  g_free(job);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Job *job = data;
  const LwFileKind *kind = job->report->kind;
  const LwLevel *level = job->report->level;
  LwBudget budget = {job->seconds, .cancellable = cancellable, .own_time = TRUE};
  if (job->win) {
    job->reliability = lw_try_seeds(kind, level, job->win, 1, budget);
  } else {
    g_autofree char *path = lw_proof_path(job->report->path);
    g_autoptr(LwProofs) proofs = lw_proofs_load(path, NULL);
    gboolean stale = FALSE;
    const LwProof *known =
        proofs ? lw_proofs_find(proofs, kind, level, LW_PROOF_FOR_VERDICT) : NULL;
    job->solution = lw_prove(kind, level, known, TRUE, 1, budget, &job->proof, &stale);
  }
  g_task_return_boolean(task, TRUE);
}

void lw_report_search(LwReport *report, GCancellable *cancellable, GAsyncReadyCallback done,
                      gpointer data) {
  Job *job = g_new0(Job, 1);
  job->report = lw_report_ref(report);
  job->seconds = lw_allowance_seconds();
  job->win = report->solution ? g_byte_array_ref(report->solution->inputs) : NULL;
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, done, data);
  g_task_set_task_data(task, job, free_job);
  lw_task_run_in_background(task, work);
}

LwReport *lw_report_search_finish(GAsyncResult *result) {
  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return NULL;
  Job *job = g_task_get_task_data(G_TASK(result));
  LwReport *report = job->report;
  if (job->win)
    report->reliability = g_steal_pointer(&job->reliability);
  else
    report->solution = g_steal_pointer(&job->solution);
  report->needs_tries = job->proof && job->proof->plain && report->kind->solver->survive &&
                        report->kind->solver->has_chance(report->level);
  return report;
}
