/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/adventure/roster.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "editor/adventure/roster-edits.h"
#include "editor/document/allowance.h"
#include "engine/project/artwork-lookup.h"

#define SETTLE_MS 200
#define CHECKING_SLICE (8 * G_TIME_SPAN_MILLISECOND)
#define MOST_FOLDERS_WATCHED 64

G_DEFINE_FINAL_TYPE(LwRoster, lw_roster, G_TYPE_OBJECT)

enum { CHANGED, REPORTED, N_SIGNALS };
static guint signals[N_SIGNALS];

static void search_on(LwRoster *self);

static void on_searched(GObject *source, GAsyncResult *result, gpointer data) {
  LwReport *report = lw_report_search_finish(result);
  if (!report)
    return; /* Cancelled, and the roster may be gone. */
  LwRoster *self = data;
  g_clear_object(&self->search);
  search_on(self);
  g_signal_emit(self, signals[REPORTED], 0, report);
}

/* Every level gets its verdict before any is tried under the real rules. */
static void search_on(LwRoster *self) {
  LwReport *next = NULL;
  for (guint i = 0; i < self->reports->len && (!next || next->solution); i++) {
    LwReport *report = self->reports->pdata[i];
    if (report && (!report->solution || (report->needs_tries && !next)))
      next = report;
  }
  if (!next)
    return;
  self->search = g_cancellable_new();
  lw_report_search(next, self->search, on_searched, self);
}

static gboolean check_some(gpointer data) {
  LwRoster *self = data;
  gint64 until = g_get_monotonic_time() + CHECKING_SLICE;
  for (guint i = 0; i < self->reports->len; i++) {
    LwReport *report = self->reports->pdata[i];
    if (!report || report->problems)
      continue;
    report->problems = lw_kind_check_at_home(report->kind, report->level,
                                             (LwLevelHome){report->path, self->adventure->path});
    g_signal_emit(self, signals[REPORTED], 0, report);
    if (g_get_monotonic_time() > until)
      return G_SOURCE_CONTINUE;
  }
  self->checking = 0;
  return G_SOURCE_REMOVE;
}

static void stop_work(LwRoster *self) {
  g_clear_handle_id(&self->refresh_soon, g_source_remove);
  g_clear_handle_id(&self->checking, g_source_remove);
  g_cancellable_cancel(self->search);
  g_clear_object(&self->search);
}

static void refresh_now(gpointer data) {
  LW_ROSTER(data)->refresh_soon = 0;
  lw_roster_refresh(data);
}

static void on_folder_event(LwRoster *self) {
  if (!self->refresh_soon)
    self->refresh_soon = g_timeout_add_once(SETTLE_MS, refresh_now, self);
}

static void watch_folder_of(LwRoster *self, const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  if (g_hash_table_contains(self->monitors, folder) ||
      g_hash_table_size(self->monitors) >= MOST_FOLDERS_WATCHED)
    return;
  g_autoptr(GFile) file = g_file_new_for_path(folder);
  GFileMonitor *monitor = g_file_monitor_directory(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (!monitor)
    return;
  g_signal_connect_object(monitor, "changed", G_CALLBACK(on_folder_event), self, G_CONNECT_SWAPPED);
  g_hash_table_insert(self->monitors, g_steal_pointer(&folder), monitor);
}

static void end_monitor(gpointer monitor) {
  g_file_monitor_cancel(monitor);
  g_object_unref(monitor);
}

static char *stamp_of(const LwEntry *entry) {
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_MD5, entry->source->text->str,
                                                       (gssize)entry->source->text->len);
  g_autofree char *proofs = lw_proof_path(entry->path);
  GStatBuf facts = {0};
  (void)g_stat(proofs, &facts);
  return g_strdup_printf("%s %lld %lld %s", sum, (long long)facts.st_ino, (long long)facts.st_mtime,
                         entry->path);
}

static void unref_report(gpointer report) {
  if (report)
    lw_report_unref(report);
}

static GPtrArray *renew_reports(LwRoster *self) {
  g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < self->reports->len; i++) {
    LwReport *report = self->reports->pdata[i];
    if (report)
      g_hash_table_insert(known, report->stamp, report);
  }
  GPtrArray *reports = g_ptr_array_new_with_free_func(unref_report);
  for (guint i = 0; i < self->adventure->entries->len; i++) {
    const LwEntry *entry = lw_adventure_entry(self->adventure, i);
    g_autofree char *stamp = entry->source ? stamp_of(entry) : NULL;
    LwReport *report = stamp ? g_hash_table_lookup(known, stamp) : NULL;
    if (report)
      lw_report_ref(report);
    else if (stamp)
      report = lw_report_new(self->adventure->kind, lw_entry_level(entry), entry->path, stamp);
    if (report)
      g_hash_table_insert(known, report->stamp, report);
    g_ptr_array_add(reports, report);
  }
  return reports;
}

LwAdventure *lw_roster_read(LwRoster *self) {
  const char *path = lw_document_get_path(self->document);
  return lw_adventure_new(lw_document_get_source(self->document),
                          path ? path : lw_document_get_name(self->document),
                          self->active ? self->lookup : NULL, self->lookup_data);
}

static GPtrArray *check_list(LwRoster *self) {
  const GError *fault = lw_document_get_source(self->document)->fault;
  return fault ? lw_problems_from_fault(fault) : lw_adventure_check(self->adventure);
}

void lw_roster_refresh(LwRoster *self) {
  stop_work(self);
  lw_roster_follow_made_files(self);
  g_clear_pointer(&self->adventure, lw_adventure_free);
  self->adventure = lw_roster_read(self);
  GPtrArray *reports = renew_reports(self);
  g_ptr_array_unref(self->reports);
  self->reports = reports;
  g_clear_pointer(&self->problems, g_ptr_array_unref);
  self->problems = check_list(self);
  if (self->active) {
    watch_folder_of(self, self->adventure->path);
    for (guint i = 0; i < self->adventure->entries->len; i++)
      watch_folder_of(self, lw_adventure_entry(self->adventure, i)->path);
    self->checking = g_idle_add(check_some, self);
    search_on(self);
  }
  g_signal_emit(self, signals[CHANGED], 0);
}

void lw_roster_check_again(LwRoster *self) {
  for (guint i = 0; i < self->reports->len; i++) {
    LwReport *report = self->reports->pdata[i];
    if (report)
      g_clear_pointer(&report->problems, g_ptr_array_unref);
  }
  if (self->active && !self->checking)
    self->checking = g_idle_add(check_some, self);
}

static void on_allowance_changed(LwRoster *self) {
  for (guint i = 0; i < self->reports->len; i++) {
    LwReport *report = self->reports->pdata[i];
    if (report && report->solution && report->solution->verdict == LW_VERDICT_UNKNOWN)
      g_clear_pointer(&report->solution, lw_solution_free);
  }
  lw_roster_refresh(self);
}

void lw_roster_set_active(LwRoster *self, gboolean active) {
  self->active = active;
  stop_work(self);
  g_hash_table_remove_all(self->monitors);
  if (active) {
    lw_roster_check_again(self);
    lw_roster_refresh(self);
  }
}

static void add_problems_of(const LwReport *report, guint index, GPtrArray *problems) {
  g_autoptr(GPtrArray) own = lw_problems_new();
  const LwSolution *solution = report->solution;
  if (report->problems)
    g_ptr_array_extend(own, report->problems, lw_problem_ref, NULL);
  if (solution && report->problems)
    lw_check_solution(report->level, solution, report->problems, own);
  lw_check_reliability(report->kind, report->level, report->reliability, own);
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

GPtrArray *lw_roster_list_problems(LwRoster *self) {
  GPtrArray *problems = lw_problems_new();
  g_ptr_array_extend(problems, self->problems, lw_problem_ref, NULL);
  for (guint i = 0; i < self->reports->len; i++)
    if (self->reports->pdata[i] && lw_adventure_entry(self->adventure, i)->repeats < 0)
      add_problems_of(self->reports->pdata[i], i, problems);
  g_ptr_array_sort(problems, compare_severity);
  return problems;
}

static void lw_roster_finalize(GObject *object) {
  LwRoster *self = LW_ROSTER(object);
  stop_work(self);
  g_hash_table_unref(self->monitors);
  g_hash_table_unref(self->made);
  g_ptr_array_unref(self->reports);
  g_ptr_array_unref(self->problems);
  lw_adventure_free(self->adventure);
  g_object_unref(self->document);
  G_OBJECT_CLASS(lw_roster_parent_class)->finalize(object);
}

static void lw_roster_class_init(LwRosterClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_roster_finalize;
  signals[CHANGED] = g_signal_new("changed", LW_TYPE_ROSTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
  signals[REPORTED] = g_signal_new("reported", LW_TYPE_ROSTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void lw_roster_init(LwRoster *self) {
  self->reports = g_ptr_array_new();
  self->monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, end_monitor);
  self->made =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
}

LwRoster *lw_roster_new(LwDocument *document, LwUnsavedLookup lookup, gpointer data) {
  LwRoster *self = g_object_new(LW_TYPE_ROSTER, NULL);
  self->document = g_object_ref(document);
  self->lookup = lookup;
  self->lookup_data = data;
  g_signal_connect_object(lw_allowance(), "notify::seconds", G_CALLBACK(on_allowance_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "changed", G_CALLBACK(lw_roster_refresh), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "file-changed", G_CALLBACK(lw_roster_refresh), self,
                          G_CONNECT_SWAPPED);
  lw_roster_refresh(self);
  return self;
}
