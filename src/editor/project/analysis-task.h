/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An analysis as the task of an LwJob. */
#pragma once

#include "editor/project/job.h"
#include "engine/analysis/analysis.h"

typedef struct {
  LwAnalysisRequest *request;
  LwAnalysis *analysis; /* NULL until the work is done. */
} LwAnalysisTask;

/* Takes @request. */
LwAnalysisTask *lw_analysis_task_new(LwAnalysisRequest *request);
void lw_analysis_task_work(gpointer task, GCancellable *cancellable);
void lw_analysis_task_free(gpointer task);
