/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps a workspace's list of problems up with its level. */
#include "editor/project/analysis-task.h"
#include "editor/workspace/mended-problem.h"
#include "editor/workspace/workspace-private.h"
#include "engine/analysis/help.h"

/* A level with more cells than this is checked on another thread. */
#define MOST_CELLS_CHECKED_AT_ONCE (128 * 128)

/* Errors that leave the enemies out are held back until it is known that they do not help. */
static gboolean counts_on_help(LwWorkspace *self) {
  const LwAnalysis *analysis = self->findings.analysis;
  if (analysis)
    return analysis->helped != NULL;
  return self->findings.searching && self->findings.may_get_help;
}

/* Takes @problems as the new *@part of the list. */
static void replace_problems(LwWorkspace *self, GPtrArray **part, GPtrArray *problems) {
  g_ptr_array_unref(*part);
  *part = problems;
  g_ptr_array_unref(self->problems);

  g_autoptr(GPtrArray) checked = counts_on_help(self)
                                     ? lw_problems_despite_help(self->checked, self->kind)
                                     : g_ptr_array_ref(self->checked);
  self->problems = lw_problems_merge(self->found, checked);
  self->findings.mended = lw_choose_mended_problem(self->problems, &self->findings);
}

void lw_workspace_publish_findings(LwWorkspace *self) {
  const LwAnalysis *analysis = self->findings.searching ? NULL : self->findings.analysis;
  GPtrArray *found = analysis ? g_ptr_array_ref(analysis->found) : lw_problems_new();
  gboolean listed = self->found->len > 0 || found->len > 0 || self->findings.mended;
  guint n_before = self->problems->len;
  replace_problems(self, &self->found, found);
  listed |= self->problems->len != n_before || self->findings.mended;
  g_signal_emit_by_name(self, "changed", LW_CHANGE_FINDINGS | (listed ? LW_CHANGE_PROBLEMS : 0));
}

static void on_checked(gpointer owner, gpointer data) {
  LwWorkspace *self = owner;
  const LwAnalysisTask *task = data;
  replace_problems(self, &self->checked, g_ptr_array_ref(task->analysis->checked));
  g_signal_emit_by_name(self, "changed", LW_CHANGE_PROBLEMS);
}

const LwJobKind lw_workspace_check_job = {lw_analysis_task_work, on_checked,
                                          .free = lw_analysis_task_free};

LwChange lw_workspace_check(LwWorkspace *self, const LwLevel *level, LwLevelHome home) {
  const LwSource *source = lw_document_get_source(self->document);
  self->findings.may_get_help = lw_level_may_get_help(self->kind, level);
  if (!source->fault && level->width * level->height > MOST_CELLS_CHECKED_AT_ONCE) {
    lw_job_start(self->checking,
                 lw_analysis_task_new(lw_analysis_request_new(source, level, home)));
    return 0;
  }

  lw_job_cancel(self->checking);
  replace_problems(self, &self->checked, lw_analyse_checks(source, level, home));
  return LW_CHANGE_PROBLEMS;
}
