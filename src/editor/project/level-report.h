/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a card knows of its level, and the task of an LwJob that takes that one step further. The
 * pages of a folder and of an adventure differ only in the order in which they take their steps. */
#pragma once

#include "engine/analysis/analysis.h"
#include "engine/study/measures.h"

typedef struct {
  LwAnalysis *analysis; /* NULL until the level has been checked. Deeper ones take its place. */
  gboolean is_measured; /* The measures are those of its win. */
  LwMeasures measures;
} LwLevelReport;

/* Makes @report the same as @from. */
void lw_level_report_set(LwLevelReport *report, const LwLevelReport *from);
void lw_level_report_clear(LwLevelReport *report);
/* Whether it has a plain win that has not been measured. */
gboolean lw_level_report_lacks_measures(const LwLevelReport *report);

typedef struct {
  LwDepth depth;         /* for the next analysis */
  gboolean is_measuring; /* The win is measured instead. */
  LwSearchOptions options;
} LwReportStep;

typedef struct {
  LwLevelReport report; /* Its own copy, which the work brings forward. */
  LwAnalysisRequest *request;
  gboolean is_measuring;
} LwReportTask;

/* The task does not borrow from @filed. Any thread may call these. */
LwReportTask *lw_report_task_new(const LwLevelReport *report, LwFiledLevel filed,
                                 LwReportStep step);
void lw_report_task_work(gpointer task, GCancellable *cancellable);
void lw_report_task_free(gpointer task);
