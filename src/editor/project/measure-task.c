/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/project/measure-task.h"

#define BUDGET ((LwBudget){.nodes = 400000})

LwMeasureTask *lw_measure_task_new(const LwFileKind *kind, const LwLevel *level,
                                   const LwAnalysis *analysis) {
  LwMeasureTask *task = g_new0(LwMeasureTask, 1);
  task->request = lw_study_request_new(kind, level, analysis->proof->seed, BUDGET);
  task->request->solution = lw_solution_copy(analysis->solution);
  task->request->keeps_win = TRUE;
  return task;
}

void lw_measure_task_work(gpointer task, GCancellable *cancellable) {
  LwMeasureTask *self = task;
  self->request->budget.cancellable = cancellable;
  g_autoptr(LwStudy) study = lw_study(self->request, LW_STUDY_MEASURES);
  self->measures = study->measures;
}

void lw_measure_task_free(gpointer task) {
  lw_study_request_free(((LwMeasureTask *)task)->request);
  g_free(task);
}
