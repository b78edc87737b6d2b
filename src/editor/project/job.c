/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/project/job.h"

#include <sys/resource.h>

#define NICENESS 10

/* A task that has a thread. It outlives its job if it has to. */
typedef struct {
  LwJob *job; /* NULL once that has been freed. */
  const LwJobKind *kind;
  gpointer task;
  GCancellable *cancellable;
} Running;

struct LwJob {
  const LwJobKind *kind;
  gpointer owner;
  Running *running;
  gpointer waiting; /* The task to run next, or NULL. */
};

LwJob *lw_job_new(const LwJobKind *kind, gpointer owner) {
  LwJob *job = g_new0(LwJob, 1);
  job->kind = kind;
  job->owner = owner;
  return job;
}

void lw_job_free(LwJob *job) {
  lw_job_cancel(job);
  if (job->running)
    job->running->job = NULL;
  g_free(job);
}

void lw_job_cancel(LwJob *job) {
  g_clear_pointer(&job->waiting, job->kind->free);
  if (job->running)
    g_cancellable_cancel(job->running->cancellable);
}

gboolean lw_job_is_pending(const LwJob *job) {
  return job->waiting || (job->running && !g_cancellable_is_cancelled(job->running->cancellable));
}

static gboolean finish(gpointer data) {
  g_autofree Running *running = data;
  g_autoptr(GCancellable) cancellable = running->cancellable;
  LwJob *job = running->job;
  if (job)
    job->running = NULL;

  if (job && job->waiting)
    lw_job_start(job, g_steal_pointer(&job->waiting));
  else if (job && !g_cancellable_is_cancelled(cancellable))
    running->kind->done(job->owner, running->task);

  running->kind->free(running->task);
  return G_SOURCE_REMOVE;
}

static gpointer run(gpointer data) {
  Running *running = data;
#ifdef __linux__
  /* Here that is this thread alone, which is why it is not one from a pool. */
  if (running->kind->is_unasked)
    setpriority(PRIO_PROCESS, 0, NICENESS);
#endif
  running->kind->work(running->task, running->cancellable);
  g_idle_add_full(G_PRIORITY_DEFAULT, finish, running, NULL);
  return NULL;
}

void lw_job_start(LwJob *job, gpointer task) {
  lw_job_cancel(job);
  if (job->running) {
    job->waiting = task;
    return;
  }

  job->running = g_new(Running, 1);
  *job->running = (Running){job, job->kind, task, g_cancellable_new()};
  g_thread_unref(g_thread_new("job", run, job->running));
}
