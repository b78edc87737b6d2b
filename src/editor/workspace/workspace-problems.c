/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps a workspace's list of problems up with its level. */
#include "editor/workspace/workspace-private.h"
#include "formats/text/error.h"

/* A level with more cells than this is checked on another thread. */
#define MOST_CELLS_CHECKED_AT_ONCE (128 * 128)

void lw_workspace_stop_checking(LwWorkspace *self) {
  g_cancellable_cancel(self->checking);
  g_clear_object(&self->checking);
}

typedef struct {
  const LwFileKind *kind;
  LwLevel *level;
  char *level_path;
  char *adventure_path;
} CheckJob;

static void free_check_job(gpointer data) {
  CheckJob *job = data;
  lw_level_unref(job->level);
  g_free(job->level_path);
  g_free(job->adventure_path);
  g_free(job);
}

static void check_in_thread(GTask *task, gpointer source, gpointer data,
                            GCancellable *cancellable) {
  const CheckJob *job = data;
  LwLevelHome home = {job->level_path, job->adventure_path};
  if (!g_task_return_error_if_cancelled(task))
    g_task_return_pointer(task, lw_kind_check_at_home(job->kind, job->level, home),
                          (GDestroyNotify)g_ptr_array_unref);
}

/* Takes @problems as the new *@part of the list. */
static void replace_problems(LwWorkspace *self, GPtrArray **part, GPtrArray *problems) {
  g_ptr_array_unref(*part);
  *part = problems;
  g_ptr_array_unref(self->problems);
  self->problems = lw_problems_new();
  g_ptr_array_extend(self->problems, self->found, lw_problem_ref, NULL);
  g_ptr_array_extend(self->problems, self->checked, lw_problem_ref, NULL);
  lw_problems_sort(self->problems);
}

void lw_workspace_publish_findings(LwWorkspace *self, GPtrArray *problems) {
  gboolean listed = self->found->len > 0 || (problems && problems->len > 0);
  replace_problems(self, &self->found, problems ? problems : lw_problems_new());
  lw_workspace_announce(self, LW_CHANGE_FINDINGS | (listed ? LW_CHANGE_PROBLEMS : 0));
}

static void on_checked(GObject *source, GAsyncResult *result, gpointer data) {
  GPtrArray *problems = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!problems)
    return; /* Cancelled: the level has changed, or the workspace is gone. */
  LwWorkspace *self = data;
  g_clear_object(&self->checking);
  replace_problems(self, &self->checked, problems);
  lw_workspace_announce(self, LW_CHANGE_PROBLEMS);
}

LwChange lw_workspace_check(LwWorkspace *self) {
  const LwLevel *level = lw_workspace_level(self);
  lw_workspace_stop_checking(self);
  const GError *fault = lw_document_get_source(self->document)->fault;
  if (fault) {
    GPtrArray *problems = lw_problems_new();
    lw_problems_add(problems, LW_SEVERITY_ERROR, "syntax", lw_error_place(fault), "%s",
                    fault->message);
    replace_problems(self, &self->checked, problems);
    return LW_CHANGE_PROBLEMS;
  }
  LwLevelHome home = lw_workspace_home(self);
  if (level->width * level->height <= MOST_CELLS_CHECKED_AT_ONCE) {
    replace_problems(self, &self->checked, lw_kind_check_at_home(self->kind, level, home));
    return LW_CHANGE_PROBLEMS;
  }
  self->checking = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(NULL, self->checking, on_checked, self);
  CheckJob job = {self->kind, lw_level_ref(level), g_strdup(home.level_path),
                  g_strdup(home.adventure_path)};
  g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_check_job);
  g_task_run_in_thread(task, check_in_thread);
  return 0;
}
