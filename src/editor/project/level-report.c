/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/project/level-report.h"

#include "engine/analysis/saved-runs.h"
#include "engine/study/study.h"

/* The budget is in nodes, so that the same level and win always measure the same. */
#define MEASURING_NODES 400000

void lw_level_report_set(LwLevelReport *report, const LwLevelReport *from) {
  G_GNUC_UNUSED g_autoptr(LwAnalysis) old = report->analysis;
  *report = *from;
  if (report->analysis)
    lw_analysis_ref(report->analysis);
}

void lw_level_report_clear(LwLevelReport *report) {
  g_clear_pointer(&report->analysis, lw_analysis_unref);
}

gboolean lw_level_report_lacks_measures(const LwLevelReport *report) {
  const LwProof *win = report->analysis ? report->analysis->proof : NULL;
  return win && win->plain && !report->is_measured;
}

LwReportTask *lw_report_task_new(const LwLevelReport *report, LwFiledLevel filed,
                                 LwReportStep step) {
  LwReportTask *task = g_new0(LwReportTask, 1);
  lw_level_report_set(&task->report, report);
  task->is_measuring = step.is_measuring;
  task->request = lw_analysis_request_new(filed.source, lw_filed_level(filed), filed.home);
  if (step.is_measuring || step.depth == LW_DEPTH_CHECKS)
    return task;

  lw_analysis_request_search(task->request, filed.source, step.depth, step.options);
  task->request->runs = lw_load_saved_runs(filed);
  task->request->earlier = lw_analysis_ref(report->analysis);
  return task;
}

static void measure(LwLevelReport *report, const LwAnalysisRequest *about,
                    GCancellable *cancellable) {
  LwBudget budget = {.nodes = MEASURING_NODES, .cancellable = cancellable};
  g_autoptr(LwStudyRequest) request =
      lw_study_request_new(about->kind, about->level, report->analysis->proof->seed, budget);
  request->solution = lw_solution_copy(report->analysis->solution);
  request->keeps_win = TRUE;

  g_autoptr(LwStudy) study = lw_study(request, LW_STUDY_MEASURES);
  report->measures = study->measures;
  report->is_measured = TRUE;
}

/* A win that has become the best run has to be measured again. */
static void analyse(LwLevelReport *report, LwAnalysisRequest *request, GCancellable *cancellable) {
  g_autoptr(LwAnalysis) old = report->analysis;
  request->search.budget.cancellable = cancellable;
  report->analysis = lw_analyse(request);
  if (old && !old->has_best_run && report->analysis->has_best_run)
    report->is_measured = FALSE;
}

void lw_report_task_work(gpointer task, GCancellable *cancellable) {
  LwReportTask *self = task;
  if (self->is_measuring)
    measure(&self->report, self->request, cancellable);
  else
    analyse(&self->report, self->request, cancellable);
}

void lw_report_task_free(gpointer task) {
  LwReportTask *self = task;
  lw_level_report_clear(&self->report);
  lw_analysis_request_free(self->request);
  g_free(self);
}
