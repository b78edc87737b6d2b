/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/studier.h"

struct _LwStudier {
  GObject parent_instance;
  LwWorkspace *workspace;
  gboolean active;
  LwJob *job;

  /* What the study is about. The level is NULL until one has been begun. */
  LwLevel *level;
  guint32 seed;
  gboolean was_won;
};

G_DEFINE_FINAL_TYPE(LwStudier, lw_studier, G_TYPE_OBJECT)

typedef struct {
  LwStudyRequest *request;
  LwStudy *study; /* The work replaces it by the next stage. */
} Task;

static void free_task(gpointer data) {
  Task *task = data;
  lw_study_request_free(task->request);
  g_clear_pointer(&task->study, lw_study_unref);
  g_free(task);
}

static void work(gpointer data, GCancellable *cancellable) {
  Task *task = data;
  g_autoptr(LwStudy) earlier = task->study;
  task->request->budget.cancellable = cancellable;
  task->study = lw_study_advance(task->request, earlier);
}

/* Publishing a stage leads to the next being started. */
static void on_done(gpointer owner, gpointer data) {
  LwWorkspace *workspace = LW_STUDIER(owner)->workspace;
  g_clear_pointer(&workspace->findings.study, lw_study_unref);
  workspace->findings.study = g_steal_pointer(&((Task *)data)->study);
  lw_workspace_publish_findings(workspace);
}

static const LwJobKind study_job = {work, on_done, free_task, .is_unasked = TRUE};

static void start_stage(LwStudier *self) {
  LwWorkspace *workspace = self->workspace;
  const LwFindings *findings = &workspace->findings;
  const LwProof *win = findings->analysis->proof;
  if (!self->level) {
    self->level = lw_level_ref(lw_workspace_level(workspace));
    self->seed = win ? win->seed : 1;
    self->was_won = win != NULL;
  }

  LwBudget budget = {.seconds = MAX(LW_USUAL_STUDY_SECONDS, findings->seconds), .own_time = TRUE};
  Task *task = g_new(Task, 1);
  task->request = lw_study_request_new(workspace->kind, self->level, self->seed, budget);
  task->request->solution = lw_solution_copy(findings->analysis->solution);
  task->request->keeps_win = win && win->plain;
  task->request->is_shortest = findings->analysis->is_shortest;
  task->study = findings->study ? lw_study_ref(findings->study) : NULL;
  lw_job_start(self->job, task);
}

static void drop(LwStudier *self) {
  lw_job_cancel(self->job);
  g_clear_pointer(&self->level, lw_level_unref);
  g_clear_pointer(&self->workspace->findings.study, lw_study_unref);
  lw_workspace_publish_findings(self->workspace);
}

static void catch_up(LwStudier *self) {
  LwWorkspace *workspace = self->workspace;
  const LwFindings *findings = &workspace->findings;
  gboolean has_fault = lw_document_get_source(workspace->document)->fault != NULL;
  gboolean has_verdict = findings->analysis && !findings->searching && !has_fault;

  /* A longer search, or the designer's own run, may win a level that has not changed. */
  gboolean is_newly_won = has_verdict && findings->analysis->proof && !self->was_won;
  if (self->level && (self->level != lw_workspace_level(workspace) || has_fault || is_newly_won))
    drop(self);

  gboolean is_complete = findings->study && findings->study->stage == LW_STUDY_COMPLETE;
  gboolean is_ready =
      has_verdict && (!findings->analysis->proof || findings->analysis->has_best_run);
  if (self->active && is_ready && !is_complete && !lw_job_is_pending(self->job))
    start_stage(self);
}

static void on_workspace_changed(LwStudier *self, LwChange changes) {
  if (changes & LW_CHANGE_FINDINGS)
    catch_up(self);
}

void lw_studier_set_active(LwStudier *self, gboolean active) {
  self->active = active;
  if (active)
    catch_up(self);
  else
    lw_job_cancel(self->job);
}

guint32 lw_studier_get_seed(LwStudier *self) {
  return self->seed;
}

static void lw_studier_finalize(GObject *object) {
  LwStudier *self = LW_STUDIER(object);
  lw_job_free(self->job);
  g_clear_pointer(&self->level, lw_level_unref);
  g_object_unref(self->workspace);
  G_OBJECT_CLASS(lw_studier_parent_class)->finalize(object);
}

static void lw_studier_class_init(LwStudierClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_studier_finalize;
}

static void lw_studier_init(LwStudier *self) {
  self->job = lw_job_new(&study_job, self);
}

LwStudier *lw_studier_new(LwWorkspace *workspace) {
  LwStudier *self = g_object_new(LW_TYPE_STUDIER, NULL);
  self->workspace = g_object_ref(workspace);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return self;
}
