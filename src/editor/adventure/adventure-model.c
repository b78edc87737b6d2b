/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/adventure/adventure-model.h"

#include <glib/gi18n.h>

#include "editor/adventure/made-files.h"

G_DEFINE_FINAL_TYPE(LwAdventureModel, lw_adventure_model, G_TYPE_OBJECT)

enum { CHANGED, REPORTED, N_SIGNALS };
static guint signals[N_SIGNALS];

static void clear_report(gpointer data) {
  LwReport *report = data;
  lw_level_unref(report->level);
  g_free(report->path);
  g_free(report->stamp);
  lw_level_report_clear(&report->known);
}

static void unref_report(gpointer report) {
  if (report)
    g_rc_box_release_full(report, clear_report);
}

/* How deep the report's next analysis should go. Past LW_DEPTH_RELIABILITY, it needs none. */
static int next_depth(const LwReport *report) {
  const LwAnalysis *analysis = report->known.analysis;
  if (!analysis)
    return LW_DEPTH_CHECKS;
  if (report->is_outdated)
    return MIN(analysis->depth, LW_DEPTH_VERDICT);
  return (int)analysis->depth + 1;
}

static gboolean is_ready_to_measure(const LwReport *report) {
  return !report->is_outdated && lw_level_report_lacks_measures(&report->known) &&
         report->known.analysis->has_best_run;
}

/* Of all the reports' next steps, the one of least rank is taken. Measuring is quick, and so ranks
 * before the search for another best run. */
static int rank_next_step(const LwReport *report) {
  return is_ready_to_measure(report) ? LW_DEPTH_HELP : next_depth(report);
}

static void take_step(LwAdventureModel *self, guint index) {
  LwReport *report = self->reports->pdata[index];
  LwFiledLevel filed = {.home = {report->path, self->adventure->path},
                        .source = lw_adventure_entry(self->adventure, index)->source};
  LwReportStep step = {rank_next_step(report), is_ready_to_measure(report),
                       lw_project_get_search_options(self->project)};
  LwReportTask *task = lw_report_task_new(&report->known, filed, step);
  if (report->known.analysis && !report->is_outdated)
    task->request->checked = g_ptr_array_ref(report->known.analysis->checked);

  report->is_outdated = FALSE;
  self->analysed = report;
  lw_job_start(self->job, task);
}

gboolean lw_adventure_model_is_measured(const LwAdventureModel *self) {
  for (guint i = 0; i < self->reports->len; i++) {
    const LwReport *report = self->reports->pdata[i];
    if (!report)
      continue;
    const LwAnalysis *analysis = report->known.analysis;
    if (!analysis || !analysis->solution || lw_level_report_lacks_measures(&report->known))
      return FALSE;
  }
  return TRUE;
}

/* Every level is checked before any is searched, and has its verdict before any is tried under the
 * real rules. A step under way goes on for as long as its level is listed and unchanged. */
static void analyse_next(LwAdventureModel *self) {
  if (!self->active || lw_job_is_pending(self->job))
    return;

  int least_rank = LW_DEPTH_RELIABILITY + 1;
  guint next = 0;
  for (guint i = 0; i < self->reports->len && least_rank > LW_DEPTH_CHECKS; i++) {
    const LwReport *report = self->reports->pdata[i];
    if (report && rank_next_step(report) < least_rank) {
      least_rank = rank_next_step(report);
      next = i;
    }
  }
  if (least_rank <= LW_DEPTH_RELIABILITY)
    take_step(self, next);
}

static void on_analysed(gpointer owner, gpointer task) {
  LwAdventureModel *self = owner;
  LwReport *report = g_steal_pointer(&self->analysed);
  lw_level_report_set(&report->known, &((LwReportTask *)task)->report);
  analyse_next(self);
  g_signal_emit(self, signals[REPORTED], 0, report);
}

static const LwJobKind analysis_job = {lw_report_task_work, on_analysed, lw_report_task_free,
                                       .is_unasked = TRUE};

static char *stamp_of(const LwEntry *entry, LwFileStamps *stamps) {
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_MD5, entry->source->text->str,
                                                       (gssize)entry->source->text->len);
  g_autofree char *path = lw_proof_path(entry->path);
  const LwFileStamp *proofs = lw_file_stamps_add(stamps, path);
  const LwDesigns *designs = lw_source_get_designs(entry->source);
  g_autofree char *demands = lw_design_sum_demands(lw_designs_get(designs, 0));
  return g_strdup_printf("%s %" G_GINT64_FORMAT " %s %s %s", sum, proofs->changed_at, demands,
                         designs->fault ? designs->fault->message : "", entry->path);
}

static LwReport *new_report(const LwEntry *entry, const char *stamp) {
  LwReport *report = g_rc_box_new0(LwReport);
  report->level = lw_level_ref(lw_entry_level(entry));
  report->path = g_strdup(entry->path);
  report->stamp = g_strdup(stamp);
  return report;
}

static GPtrArray *renew_reports(LwAdventureModel *self, LwFileStamps *stamps) {
  g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < self->reports->len; i++) {
    LwReport *report = self->reports->pdata[i];
    if (report)
      g_hash_table_insert(known, report->stamp, report);
  }
  GPtrArray *reports = g_ptr_array_new_with_free_func(unref_report);
  for (guint i = 0; i < self->adventure->entries->len; i++) {
    const LwEntry *entry = lw_adventure_entry(self->adventure, i);
    g_autofree char *stamp = entry->source ? stamp_of(entry, stamps) : NULL;
    LwReport *report = stamp ? g_hash_table_lookup(known, stamp) : NULL;
    if (report)
      g_rc_box_acquire(report);
    else if (stamp)
      report = new_report(entry, stamp);
    if (report)
      g_hash_table_insert(known, report->stamp, report);
    g_ptr_array_add(reports, report);
  }
  return reports;
}

static LwAdventure *read_adventure(LwAdventureModel *self, LwSnapshot *snapshot) {
  const char *path = lw_document_get_path(self->document);
  return lw_adventure_new(lw_document_get_source(self->document),
                          path ? path : lw_document_get_name(self->document), snapshot);
}

LwAdventure *lw_adventure_model_read(LwAdventureModel *self) {
  g_autoptr(LwSnapshot) snapshot = lw_project_snapshot(self->project);
  return read_adventure(self, snapshot);
}

static GPtrArray *check_list(LwAdventureModel *self) {
  const GError *fault = lw_document_get_source(self->document)->fault;
  return fault ? lw_problems_from_fault(fault) : lw_adventure_check(self->adventure);
}

/* Reads the files again. Levels that have not changed keep their reports. */
static void refresh(LwAdventureModel *self) {
  g_autoptr(LwSnapshot) snapshot = lw_project_snapshot(self->project);
  g_clear_pointer(&self->adventure, lw_adventure_free);
  self->adventure = read_adventure(self, snapshot);
  if (lw_made_files_follow(self->made, self->adventure, self->project, self->document)) {
    lw_adventure_free(self->adventure);
    self->adventure = read_adventure(self, snapshot);
  }

  GPtrArray *reports = renew_reports(self, snapshot->stamps);
  if (!g_ptr_array_find(reports, self->analysed, NULL))
    lw_job_cancel(self->job);
  g_ptr_array_unref(self->reports);
  self->reports = reports;
  g_clear_pointer(&self->problems, g_ptr_array_unref);
  self->problems = check_list(self);

  lw_watch_follow(self->watch, self->active ? snapshot->stamps : NULL);
  analyse_next(self);
  g_signal_emit(self, signals[CHANGED], 0);
}

void lw_adventure_model_check_again(LwAdventureModel *self) {
  for (guint i = 0; i < self->reports->len; i++) {
    LwReport *report = self->reports->pdata[i];
    if (report)
      report->is_outdated = TRUE;
  }
  analyse_next(self);
}

void lw_adventure_model_set_active(LwAdventureModel *self, gboolean active) {
  self->active = active;
  lw_job_cancel(self->job);
  lw_watch_follow(self->watch, NULL);
  if (active) {
    refresh(self);
    lw_adventure_model_check_again(self);
  }
}

static void add_problems_of(const LwReport *report, guint index, GPtrArray *problems) {
  if (!report->known.analysis)
    return;
  g_autoptr(GPtrArray) own = lw_analysis_list_problems(report->known.analysis);
  for (guint i = 0; i < own->len; i++) {
    const LwProblem *problem = own->pdata[i];
    LwProblem *copy = lw_problems_add(problems, problem->severity, problem->rule,
                                      (LwSpan){.line = problem->line, .column = problem->column},
                                      _("Level %u: %s"), index + 1, problem->message);
    g_array_append_vals(copy->cells, problem->cells->data, problem->cells->len);
    copy->property = g_strdup(problem->property);
    copy->elsewhere = g_strdup(report->path);
  }
}

static int compare_severity(gconstpointer a, gconstpointer b) {
  return (int)(*(LwProblem *const *)a)->severity - (int)(*(LwProblem *const *)b)->severity;
}

GPtrArray *lw_adventure_model_list_problems(LwAdventureModel *self) {
  GPtrArray *problems = lw_problems_new();
  g_ptr_array_extend(problems, self->problems, lw_problem_ref, NULL);
  for (guint i = 0; i < self->reports->len; i++)
    if (self->reports->pdata[i] && lw_adventure_entry(self->adventure, i)->repeats < 0)
      add_problems_of(self->reports->pdata[i], i, problems);
  g_ptr_array_sort(problems, compare_severity);
  return problems;
}

static void lw_adventure_model_finalize(GObject *object) {
  LwAdventureModel *self = LW_ADVENTURE_MODEL(object);
  lw_job_free(self->job);
  lw_watch_free(self->watch);
  g_hash_table_unref(self->made);
  g_ptr_array_unref(self->reports);
  g_ptr_array_unref(self->problems);
  lw_adventure_free(self->adventure);
  g_object_unref(self->document);
  G_OBJECT_CLASS(lw_adventure_model_parent_class)->finalize(object);
}

static void lw_adventure_model_class_init(LwAdventureModelClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_adventure_model_finalize;
  signals[CHANGED] = g_signal_new("changed", LW_TYPE_ADVENTURE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  signals[REPORTED] = g_signal_new("reported", LW_TYPE_ADVENTURE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void lw_adventure_model_init(LwAdventureModel *self) {
  self->reports = g_ptr_array_new();
  self->job = lw_job_new(&analysis_job, self);
  self->made =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
}

LwAdventureModel *lw_adventure_model_new(LwProject *project, LwDocument *document) {
  LwAdventureModel *self = g_object_new(LW_TYPE_ADVENTURE_MODEL, NULL);
  self->document = g_object_ref(document);
  self->project = project;
  self->watch = lw_watch_new(lw_project_get_watcher(project), G_CALLBACK(refresh), self);

  g_signal_connect_object(project, "notify::solver-seconds",
                          G_CALLBACK(lw_adventure_model_check_again), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "file-changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  return self;
}
