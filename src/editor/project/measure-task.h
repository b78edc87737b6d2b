/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The measures of an analysis's win as the task of an LwJob. Its budget is in nodes, so that the
 * same level and win always measure the same. */
#pragma once

#include "engine/analysis/analysis.h"
#include "engine/study/study.h"

typedef struct {
  LwStudyRequest *request;
  LwMeasures measures; /* It has none until the work is done. */
} LwMeasureTask;

/* @analysis is that of @level, and has a plain win. */
LwMeasureTask *lw_measure_task_new(const LwFileKind *kind, const LwLevel *level,
                                   const LwAnalysis *analysis);
void lw_measure_task_work(gpointer task, GCancellable *cancellable);
void lw_measure_task_free(gpointer task);
