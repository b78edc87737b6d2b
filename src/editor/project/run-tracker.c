/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/project/run-tracker.h"

#include "editor/project/job.h"
#include "engine/analysis/level-runs.h"

struct LwRunTracker {
  const LwFileKind *kind;
  LwKeptRuns *kept;
  LwReplayedFunc replayed;
  gpointer owner;
  LwJob *job;
  char *key;          /* Of the level and the difficulty that the runs are of. */
  GPtrArray *earlier; /* LwProof */
  GPtrArray *runs;    /* The latest LwNamedRuns, or NULL. */
};

typedef struct {
  const LwFileKind *kind;
  LwLevel *level;
  LwAnalysis *analysis;
  GPtrArray *kept;
  guint n_filed;
  GPtrArray *earlier;
  GPtrArray *runs;
} Task;

static void free_task(gpointer data) {
  Task *task = data;
  lw_level_unref(task->level);
  g_clear_pointer(&task->analysis, lw_analysis_unref);
  g_ptr_array_unref(task->kept);
  g_ptr_array_unref(task->earlier);
  g_clear_pointer(&task->runs, g_ptr_array_unref);
  g_free(task);
}

static void work(gpointer data, GCancellable *cancellable) {
  Task *task = data;
  task->runs = lw_gather_level_runs(&(LwRunSources){task->kind, task->level, task->analysis,
                                                    task->kept, task->n_filed, task->earlier});
}

static void on_done(gpointer owner, gpointer data) {
  LwRunTracker *self = owner;
  g_clear_pointer(&self->runs, g_ptr_array_unref);
  self->runs = g_steal_pointer(&((Task *)data)->runs);
  self->replayed(self->owner, self->runs);
}

static const LwJobKind replay_job = {work, on_done, free_task, .is_unasked = TRUE};

void lw_run_tracker_replay(LwRunTracker *self, const LwLevel *level, guint index,
                           const LwAnalysis *analysis) {
  gboolean expects_win = FALSE;
  Task *task = g_new0(Task, 1);
  task->kind = self->kind;
  task->level = lw_level_ref(level);
  task->analysis = analysis ? lw_analysis_ref(analysis) : NULL;
  task->kept = lw_kept_runs_list(self->kept, index, &expects_win);
  task->n_filed = lw_kept_runs_count_filed(self->kept, index);
  task->earlier = g_ptr_array_ref(self->earlier);
  lw_job_start(self->job, task);
}

static gboolean has_ever_won(const LwNamedRun *run) {
  return run->proof->path != NULL;
}

static void remember(LwRunTracker *self, gboolean (*is_wanted)(const LwNamedRun *run)) {
  const GPtrArray *runs = self->runs;
  g_ptr_array_unref(self->earlier);
  self->earlier = lw_proof_list_new();
  for (guint i = 0; runs && i < runs->len; i++) {
    const LwNamedRun *run = runs->pdata[i];
    if (is_wanted(run))
      g_ptr_array_add(self->earlier, lw_proof_copy(run->proof));
  }
}

void lw_run_tracker_note_edit(LwRunTracker *self, const LwLevel *level) {
  g_autofree char *old_key = self->key;
  self->key = lw_proof_key(level->id, level->difficulty);
  if (g_strcmp0(old_key, self->key) != 0)
    g_clear_pointer(&self->runs, g_ptr_array_unref);

  lw_job_cancel(self->job);
  remember(self, has_ever_won);
}

void lw_run_tracker_forget_broken(LwRunTracker *self) {
  remember(self, lw_named_run_wins);
}

GPtrArray *lw_run_tracker_list_earlier(LwRunTracker *self) {
  return g_ptr_array_ref(self->earlier);
}

LwRunTracker *lw_run_tracker_new(const LwFileKind *kind, LwKeptRuns *kept, LwReplayedFunc replayed,
                                 gpointer owner) {
  LwRunTracker *self = g_new(LwRunTracker, 1);
  *self = (LwRunTracker){kind, kept, replayed, owner, .earlier = lw_proof_list_new()};
  self->job = lw_job_new(&replay_job, self);
  return self;
}

void lw_run_tracker_free(LwRunTracker *self) {
  lw_job_free(self->job);
  g_free(self->key);
  g_ptr_array_unref(self->earlier);
  g_clear_pointer(&self->runs, g_ptr_array_unref);
  g_free(self);
}
