/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Work on another thread, of which only the latest request matters.
 *
 * A job runs one task at a time. Starting another cancels the task under way, and the new one
 * begins as soon as that has returned; so however fast requests come, threads do not pile up. Only
 * the last task is reported. All of these functions are for the main thread. */
#pragma once

#include <gio/gio.h>

/* A task is the caller's own struct, with all that the work needs and room for its result. */
typedef struct {
  void (*work)(gpointer task, GCancellable *cancellable); /* Runs on the other thread. */
  void (*done)(gpointer owner, gpointer task);            /* May take results out of the task. */
  GDestroyNotify free;
  gboolean is_unasked; /* Nobody waits for it, so its thread yields to all others. */
} LwJobKind;

typedef struct LwJob LwJob;

/* @owner is passed to `done`, and must free the job before it goes itself. */
LwJob *lw_job_new(const LwJobKind *kind, gpointer owner);
/* Cancels, and does not wait. */
void lw_job_free(LwJob *job);

/* Takes @task. */
void lw_job_start(LwJob *job, gpointer task);
void lw_job_cancel(LwJob *job);
/* Whether `done` is still to come. */
gboolean lw_job_is_pending(const LwJob *job);
