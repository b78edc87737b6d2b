/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/find/preview.h"

#include <glib/gi18n.h>

#include "editor/project/analysis-task.h"
#include "editor/project/batches.h"
#include "engine/analysis/saved-runs.h"
#include "engine/analysis/standing.h"
#include "formats/text/error.h"

G_DEFINE_FINAL_TYPE(LwReplacePreview, lw_replace_preview, G_TYPE_OBJECT)

enum { READY, JUDGED, N_SIGNALS };
static guint signals[N_SIGNALS];

/* One file's part of the change. */
typedef struct {
  LwFoundFile *found;
  GArray *matches;
  LwLevelFile *after; /* NULL if nothing in it changes. */
} Rewrite;

typedef struct {
  LwFinder *finder;
  LwSnapshot *snapshot;
  GPtrArray *rewrites;
  GPtrArray *levels;
  GError *error;
} Task;

static void free_rewrite(gpointer data) {
  Rewrite *rewrite = data;
  lw_found_file_unref(rewrite->found);
  g_array_unref(rewrite->matches);
  g_clear_pointer(&rewrite->after, lw_level_file_free);
  g_free(rewrite);
}

static void free_level(gpointer data) {
  LwPreviewedLevel *level = data;
  g_clear_pointer(&level->analyses[LW_BEFORE], lw_analysis_unref);
  g_clear_pointer(&level->analyses[LW_AFTER], lw_analysis_unref);
  g_free(level);
}

static void add_levels(Task *task, const Rewrite *rewrite, const GArray *rewritten) {
  const LwOccurrence *first = (const LwOccurrence *)rewrite->matches->data;
  for (guint i = 0; i < rewritten->len; i++) {
    LwRewritten each = g_array_index(rewritten, LwRewritten, i);
    while (first->level != each.level)
      first++;
    LwPreviewedLevel level = {rewrite->found,
                              {rewrite->found->file, rewrite->after},
                              each.level,
                              each.count,
                              .cells = first->cells};
    g_ptr_array_add(task->levels, g_memdup2(&level, sizeof level));
  }
}

static gboolean rewrite_file(Task *task, Rewrite *rewrite) {
  const LwLevelFile *file = rewrite->found->file;
  g_autoptr(LwSource) after = lw_source_copy(file->source);
  g_autoptr(GArray) rewritten =
      lw_finder_replace(task->finder, after, rewrite->matches, &task->error);
  if (rewritten && rewritten->len == 0)
    return TRUE;

  /* Encoding proves that the file could be saved, and read again. */
  g_autoptr(GBytes) bytes = rewritten ? lw_source_encode(after, &task->error) : NULL;
  if (!bytes)
    return lw_blame_path(rewrite->found->name, &task->error);

  rewrite->after = lw_level_file_new(g_steal_pointer(&after), file->path, task->snapshot);
  rewrite->after->listed_by = g_strdup(file->listed_by);
  add_levels(task, rewrite, rewritten);
  return TRUE;
}

static void rewrite_files(gpointer data, GCancellable *cancellable) {
  Task *task = data;
  for (guint i = 0; i < task->rewrites->len && !g_cancellable_is_cancelled(cancellable); i++)
    if (!rewrite_file(task, task->rewrites->pdata[i]))
      return;
}

static void free_task(gpointer data) {
  Task *task = data;
  lw_finder_free(task->finder);
  lw_snapshot_free(task->snapshot);
  g_clear_pointer(&task->rewrites, g_ptr_array_unref);
  g_clear_pointer(&task->levels, g_ptr_array_unref);
  g_clear_error(&task->error);
  g_free(task);
}

gboolean lw_previewed_level_has_verdicts(const LwPreviewedLevel *level) {
  return level->level >= 0 && level->files[LW_BEFORE]->kind->solver;
}

/* The saved runs count on both sides, and the old win often still holds. */
static LwAnalysisRequest *make_request(LwReplacePreview *self, const LwPreviewedLevel *previewed,
                                       LwSide side) {
  LwFiledLevel filed = lw_level_file_get(previewed->files[side], previewed->level);
  const LwLevel *level = lw_filed_level(filed);
  LwAnalysisRequest *request = lw_analysis_request_new(filed.source, level, filed.home);
  lw_analysis_request_search(request, filed.source, self->depth,
                             lw_project_get_search_options(self->project));
  request->runs = lw_load_saved_runs(filed);

  const LwAnalysis *before = previewed->analyses[LW_BEFORE];
  if (side == LW_AFTER && lw_analysis_get_win(before))
    g_ptr_array_add(request->runs, lw_proof_copy(lw_analysis_get_win(before)));
  if (previewed->analyses[side])
    request->earlier = lw_analysis_ref(previewed->analyses[side]);
  return request;
}

static gboolean needs_judging(LwReplacePreview *self, const LwPreviewedLevel *level, LwSide side) {
  const LwAnalysis *known = level->analyses[side];
  return lw_previewed_level_has_verdicts(level) &&
         (!known || (known->depth < self->depth && !lw_analysis_get_win(known)));
}

static void judge_next(LwReplacePreview *self) {
  for (; self->depth <= LW_DEPTH_HELP; self->depth++, self->judged = 0) {
    for (; self->judged / 2 < self->levels->len; self->judged++) {
      const LwPreviewedLevel *level = self->levels->pdata[self->judged / 2];
      LwSide side = self->judged % 2;
      if (needs_judging(self, level, side)) {
        lw_job_start(self->judge, lw_analysis_task_new(make_request(self, level, side)));
        return;
      }
    }
  }
}

static void take_verdict(gpointer owner, gpointer task) {
  LwReplacePreview *self = owner;
  LwPreviewedLevel *level = self->levels->pdata[self->judged / 2];
  LwSide side = self->judged++ % 2;
  g_clear_pointer(&level->analyses[side], lw_analysis_unref);
  level->analyses[side] = g_steal_pointer(&((LwAnalysisTask *)task)->analysis);
  judge_next(self);
  g_signal_emit(self, signals[JUDGED], 0);
}

static void take_rewrites(gpointer owner, gpointer data) {
  LwReplacePreview *self = owner;
  Task *task = data;
  self->error = g_steal_pointer(&task->error);
  if (!self->error) {
    self->rewrites = g_steal_pointer(&task->rewrites);
    self->levels = g_steal_pointer(&task->levels);
    judge_next(self);
  }
  g_signal_emit(self, signals[READY], 0);
}

gboolean lw_replace_preview_is_judging(LwReplacePreview *self) {
  return lw_job_is_pending(self->judge);
}

void lw_replace_preview_stop(LwReplacePreview *self) {
  lw_job_cancel(self->judge);
}

static gboolean edit_document(LwReplacePreview *self, const Rewrite *rewrite, GError **error) {
  const GString *text = lw_document_get_source(self->document)->text;
  if (!g_string_equal(text, rewrite->found->file->source->text))
    return lw_fail(error, LW_ERROR_CONFLICT, _("%s has changed since, so no file was touched"),
                   lw_document_get_name(self->document));
  lw_document_replace_text(self->document, _("Replace"), rewrite->after->source->text->str);
  return TRUE;
}

gboolean lw_replace_preview_apply(LwReplacePreview *self, LwDocument *origin, GError **error) {
  if (self->document)
    return self->levels->len == 0 || edit_document(self, self->rewrites->pdata[0], error);

  LwBatch *batch = lw_batch_new(_("Replace"));
  for (guint i = 0; i < self->rewrites->len; i++) {
    const Rewrite *rewrite = self->rewrites->pdata[i];
    if (rewrite->after)
      lw_batch_edit(batch, rewrite->after->path, rewrite->found->file->source->text->str,
                    rewrite->after->source->text->str);
  }
  return lw_batches_apply(lw_batches_of(self->project), batch, origin, error);
}

static void finalize(GObject *object) {
  LwReplacePreview *self = LW_REPLACE_PREVIEW(object);
  lw_job_free(self->rewriter);
  lw_job_free(self->judge);
  g_clear_pointer(&self->levels, g_ptr_array_unref);
  g_clear_pointer(&self->rewrites, g_ptr_array_unref);
  g_clear_error(&self->error);
  g_clear_object(&self->document);
  G_OBJECT_CLASS(lw_replace_preview_parent_class)->finalize(object);
}

static void lw_replace_preview_class_init(LwReplacePreviewClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  signals[READY] = g_signal_new("ready", LW_TYPE_REPLACE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  signals[JUDGED] = g_signal_new("judged", LW_TYPE_REPLACE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void lw_replace_preview_init(LwReplacePreview *self) {
  static const LwJobKind rewriting = {rewrite_files, take_rewrites, .free = free_task};
  static const LwJobKind judging = {lw_analysis_task_work, take_verdict,
                                    .free = lw_analysis_task_free};
  self->depth = LW_DEPTH_VERDICT;
  self->rewriter = lw_job_new(&rewriting, self);
  self->judge = lw_job_new(&judging, self);
}

static void add_hit(GPtrArray *rewrites, const LwHit *hit) {
  Rewrite *last = rewrites->len > 0 ? rewrites->pdata[rewrites->len - 1] : NULL;
  if (!last || last->found != hit->found) {
    last = g_new0(Rewrite, 1);
    last->found = lw_found_file_ref(hit->found);
    last->matches = g_array_new(FALSE, FALSE, sizeof(LwOccurrence));
    g_ptr_array_add(rewrites, last);
  }
  g_array_append_vals(last->matches, hit->match, 1);
}

LwReplacePreview *lw_replace_preview_new(LwProjectSearch *search, const LwHit *only,
                                         const char *replacement) {
  LwReplacePreview *self = g_object_new(LW_TYPE_REPLACE_PREVIEW, NULL);
  self->project = search->project;
  g_set_object(&self->document, search->document);

  LwQuery query = search->query;
  query.replacement = replacement;
  Task *task = g_new0(Task, 1);
  task->finder = lw_finder_new(&query);
  task->snapshot = lw_project_snapshot(self->project);
  task->rewrites = g_ptr_array_new_with_free_func(free_rewrite);
  task->levels = g_ptr_array_new_with_free_func(free_level);

  const GPtrArray *hits = search->results->hits;
  for (guint i = 0; i < hits->len; i++)
    if (!only || only == hits->pdata[i])
      add_hit(task->rewrites, hits->pdata[i]);
  lw_job_start(self->rewriter, task);
  return self;
}
