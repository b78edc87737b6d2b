/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/project/analysis-task.h"

LwAnalysisTask *lw_analysis_task_new(LwAnalysisRequest *request) {
  LwAnalysisTask *task = g_new0(LwAnalysisTask, 1);
  task->request = request;
  return task;
}

void lw_analysis_task_work(gpointer task, GCancellable *cancellable) {
  LwAnalysisTask *self = task;
  self->request->search.budget.cancellable = cancellable;
  self->analysis = lw_analyse(self->request);
}

void lw_analysis_task_free(gpointer task) {
  LwAnalysisTask *self = task;
  lw_analysis_request_free(self->request);
  g_clear_pointer(&self->analysis, lw_analysis_unref);
  g_free(self);
}
