/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/pack-verdicts.h"

#include "editor/document/kept-runs.h"
#include "editor/project/analysis-task.h"

/* A longer text would take too long to sum after every stroke. */
#define MOST_BYTES_SUMMED (128 << 10)

/* What is known of one level. Levels with the same text share one. */
typedef struct {
  char *sum; /* of all the text that the level depends on, or NULL if that is too long */
  LwAnalysis *analysis;
} Report;

struct _LwPackVerdicts {
  GObject parent_instance;
  LwWorkspace *workspace;
  LwKeptRuns *runs; /* only read; the prover writes their file */
  gboolean active;
  GPtrArray *levels;  /* LwLevel, as they were last seen; an edited level is another object */
  GPtrArray *reports; /* one for each */
  LwJob *job;
  Report *analysed; /* by the job, while that is pending */
};

G_DEFINE_FINAL_TYPE(LwPackVerdicts, lw_pack_verdicts, G_TYPE_OBJECT)

static guint changed_signal;

static void clear_report(gpointer data) {
  Report *report = data;
  g_free(report->sum);
  g_clear_pointer(&report->analysis, lw_analysis_unref);
}

static void unref_report(gpointer report) {
  g_rc_box_release_full(report, clear_report);
}

static void set_analysis(LwPackVerdicts *self, Report *report, const LwAnalysis *analysis) {
  if (report->analysis == analysis)
    return;
  g_clear_pointer(&report->analysis, lw_analysis_unref);
  report->analysis = analysis ? lw_analysis_ref(analysis) : NULL;
  g_signal_emit(self, changed_signal, 0);
}

/* How deep the report's next analysis should go. Past LW_DEPTH_RELIABILITY, it needs none. */
static int next_depth(const Report *report) {
  return report->analysis ? (int)report->analysis->depth + 1 : LW_DEPTH_VERDICT;
}

static void analyse(LwPackVerdicts *self, guint index) {
  LwWorkspace *workspace = self->workspace;
  const LwSource *source = lw_document_get_source(workspace->document);
  Report *report = self->reports->pdata[index];
  LwAnalysisRequest *request =
      lw_analysis_request_new(source, lw_source_level(source, index), lw_workspace_home(workspace));
  lw_analysis_request_search(request, source, next_depth(report),
                             lw_project_get_search_options(workspace->project));
  gboolean expects_win = FALSE;
  request->runs = lw_kept_runs_list(self->runs, index, &expects_win);
  request->earlier = report->analysis ? lw_analysis_ref(report->analysis) : NULL;

  self->analysed = report;
  lw_job_start(self->job, lw_analysis_task_new(request));
}

/* Every level has its verdict before any is tried under the real rules. The level on show comes
 * first, so nothing starts while the prover is at work on that. */
static void analyse_next(LwPackVerdicts *self) {
  LwWorkspace *workspace = self->workspace;
  if (!self->active || lw_job_is_pending(self->job) || workspace->findings.searching ||
      lw_document_get_source(workspace->document)->fault)
    return;

  const Report *on_show = self->reports->pdata[workspace->level_index];
  for (int depth = LW_DEPTH_VERDICT; depth <= LW_DEPTH_RELIABILITY; depth++) {
    for (guint i = 0; i < self->reports->len; i++) {
      const Report *report = self->reports->pdata[i];
      const LwLevel *level = self->levels->pdata[i];
      if (report != on_show && !level->refusal && next_depth(report) == depth) {
        analyse(self, i);
        return;
      }
    }
  }
}

static void on_analysed(gpointer owner, gpointer task) {
  LwPackVerdicts *self = owner;
  set_analysis(self, g_steal_pointer(&self->analysed), ((LwAnalysisTask *)task)->analysis);
  analyse_next(self);
}

static const LwJobKind analysis_job = {lw_analysis_task_work, on_analysed, lw_analysis_task_free,
                                       .is_unasked = TRUE};

/* The text before the first level may hold settings for all of them. */
static char *sum_level(const LwSource *source, const LwLevel *level) {
  gsize shared = level->syntax ? 0 : lw_source_level(source, 0)->span.offset;
  if (source->fault || shared + level->span.length > MOST_BYTES_SUMMED)
    return NULL;

  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
  const guchar *text = (const guchar *)source->text->str;
  g_checksum_update(sum, text, (gssize)shared);
  g_checksum_update(sum, text + level->span.offset, (gssize)level->span.length);
  return g_strdup_printf("%s %d", g_checksum_get_string(sum), level->difficulty);
}

/* A new reference to the report in @known that has @sum, which is added if need be. Takes @sum. */
static Report *find_report(GHashTable *known, char *sum) {
  Report *report = sum ? g_hash_table_lookup(known, sum) : NULL;
  if (report) {
    g_free(sum);
    return g_rc_box_acquire(report);
  }

  report = g_rc_box_new0(Report);
  report->sum = sum;
  if (sum)
    g_hash_table_insert(known, sum, report);
  return report;
}

static void renew_reports(LwPackVerdicts *self) {
  g_autoptr(GPtrArray) old_levels = self->levels;
  g_autoptr(GPtrArray) old_reports = self->reports;
  g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < old_reports->len; i++) {
    Report *report = old_reports->pdata[i];
    if (report->sum)
      g_hash_table_insert(known, report->sum, report);
  }

  const LwSource *source = lw_document_get_source(self->workspace->document);
  self->levels = g_ptr_array_new_with_free_func((GDestroyNotify)lw_level_unref);
  self->reports = g_ptr_array_new_with_free_func(unref_report);
  for (guint i = 0; i < source->levels->len; i++) {
    const LwLevel *level = lw_source_level(source, i);
    gboolean is_same = i < old_levels->len && old_levels->pdata[i] == level;
    g_ptr_array_add(self->levels, lw_level_ref(level));
    g_ptr_array_add(self->reports, is_same ? g_rc_box_acquire(old_reports->pdata[i])
                                           : find_report(known, sum_level(source, level)));
  }

  /* The prover takes over a level that comes on show. */
  if (!g_ptr_array_find(self->reports, self->analysed, NULL) ||
      self->analysed == self->reports->pdata[self->workspace->level_index])
    lw_job_cancel(self->job);
}

/* The prover hears of an edit first, so findings that are not marked as searching are current. */
static void on_workspace_changed(LwPackVerdicts *self, LwChange changes) {
  const LwFindings *findings = &self->workspace->findings;
  if (changes & LW_CHANGE_FILE &&
      (!self->runs || !lw_document_is_modified(self->workspace->document))) {
    g_clear_pointer(&self->runs, lw_kept_runs_free);
    self->runs = lw_kept_runs_new(self->workspace->document);
  }
  if (changes & LW_CHANGE_TEXT)
    lw_kept_runs_follow(self->runs);
  if (!(changes & (LW_CHANGE_TEXT | LW_CHANGE_FINDINGS)))
    return;

  renew_reports(self);
  if (changes & LW_CHANGE_FINDINGS && !findings->searching && findings->analysis)
    set_analysis(self, self->reports->pdata[self->workspace->level_index], findings->analysis);
  analyse_next(self);
}

/* A level that was too hard may not be, with more time. */
static void on_solver_time_changed(LwPackVerdicts *self) {
  for (guint i = 0; i < self->reports->len; i++) {
    Report *report = self->reports->pdata[i];
    if (report->analysis && report->analysis->solution->verdict == LW_VERDICT_UNKNOWN)
      set_analysis(self, report, NULL);
  }
  analyse_next(self);
}

void lw_pack_verdicts_set_active(LwPackVerdicts *self, gboolean active) {
  self->active = active;
  if (!active)
    lw_job_cancel(self->job);
  analyse_next(self);
}

const LwAnalysis *lw_pack_verdicts_get(LwPackVerdicts *self, guint index) {
  return index < self->reports->len ? ((Report *)self->reports->pdata[index])->analysis : NULL;
}

static void lw_pack_verdicts_finalize(GObject *object) {
  LwPackVerdicts *self = LW_PACK_VERDICTS(object);
  lw_job_free(self->job);
  g_ptr_array_unref(self->levels);
  g_ptr_array_unref(self->reports);
  lw_kept_runs_free(self->runs);
  g_object_unref(self->workspace);
  G_OBJECT_CLASS(lw_pack_verdicts_parent_class)->finalize(object);
}

static void lw_pack_verdicts_class_init(LwPackVerdictsClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_pack_verdicts_finalize;
  changed_signal = g_signal_new("changed", LW_TYPE_PACK_VERDICTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void lw_pack_verdicts_init(LwPackVerdicts *self) {
  self->levels = g_ptr_array_new();
  self->reports = g_ptr_array_new();
  self->job = lw_job_new(&analysis_job, self);
}

LwPackVerdicts *lw_pack_verdicts_new(LwWorkspace *workspace) {
  LwPackVerdicts *self = g_object_new(LW_TYPE_PACK_VERDICTS, NULL);
  self->workspace = g_object_ref(workspace);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  g_signal_connect_object(workspace->project, "notify::solver-seconds",
                          G_CALLBACK(on_solver_time_changed), self, G_CONNECT_SWAPPED);
  return self;
}
