/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/find/project-search.h"

G_DEFINE_FINAL_TYPE(LwProjectSearch, lw_project_search, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  char *path;
  LwSource *source;
  LwSnapshot *snapshot;
  LwFinder *finder;
  LwResults *results;
} Task;

static void work(gpointer data, GCancellable *cancellable) {
  Task *task = data;
  task->results = lw_results_gather(
      &(LwGatherRequest){task->path, task->source, task->snapshot, task->finder, cancellable});
}

/* The old results last until all who show them have heard of the new. */
static void set_results(LwProjectSearch *self, LwResults *results) {
  LwResults *old = self->results;
  self->results = results;
  g_signal_emit(self, changed_signal, 0);
  g_clear_pointer(&old, lw_results_free);
}

static void take_results(gpointer owner, gpointer data) {
  LwProjectSearch *self = owner;
  Task *task = data;
  lw_watch_follow(self->watch, task->snapshot->stamps);
  set_results(self, g_steal_pointer(&task->results));
}

static void free_task(gpointer data) {
  Task *task = data;
  g_free(task->path);
  g_clear_pointer(&task->source, lw_source_free);
  lw_snapshot_free(task->snapshot);
  g_clear_pointer(&task->finder, lw_finder_free);
  g_clear_pointer(&task->results, lw_results_free);
  g_free(task);
}

/* The watch stays on the files of the last search, so that an edit during this one is heard. */
static void search(LwProjectSearch *self) {
  if (!self->path && !self->document) {
    lw_job_cancel(self->job);
    lw_watch_follow(self->watch, NULL);
    set_results(self, NULL);
    return;
  }

  Task *task = g_new0(Task, 1);
  task->path = g_strdup(self->document ? lw_document_get_path(self->document) : self->path);
  if (!task->path)
    task->source = lw_source_copy(lw_document_get_source(self->document));
  task->snapshot = lw_project_snapshot(self->project);
  if (self->query.sought && *self->query.sought)
    task->finder = lw_finder_new(&self->query);
  lw_job_start(self->job, task);
  g_signal_emit(self, changed_signal, 0);
}

/* The watch knows only of documents that have files. */
static void on_document_changed(LwProjectSearch *self) {
  if (!lw_document_get_path(self->document))
    search(self);
}

void lw_project_search_set_scope(LwProjectSearch *self, const char *path, LwDocument *document) {
  G_GNUC_UNUSED g_autofree char *old = self->path;
  self->path = g_strdup(path);
  if (self->document)
    g_signal_handlers_disconnect_by_data(self->document, self);
  g_set_object(&self->document, document);

  if (document) {
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "file-changed", G_CALLBACK(search), self, G_CONNECT_SWAPPED);
  }
  search(self);
}

void lw_project_search_set_query(LwProjectSearch *self, const LwQuery *query) {
  G_GNUC_UNUSED g_autofree char *old = (char *)self->query.sought;
  self->query = *query;
  self->query.sought = g_strdup(query->sought);
  self->query.replacement = NULL;
  search(self);
}

gboolean lw_project_search_is_busy(LwProjectSearch *self) {
  return lw_job_is_pending(self->job);
}

static void finalize(GObject *object) {
  LwProjectSearch *self = LW_PROJECT_SEARCH(object);
  lw_job_free(self->job);
  lw_watch_free(self->watch);
  g_free(self->path);
  g_clear_object(&self->document);
  g_free((char *)self->query.sought);
  g_clear_pointer(&self->results, lw_results_free);
  G_OBJECT_CLASS(lw_project_search_parent_class)->finalize(object);
}

static void lw_project_search_class_init(LwProjectSearchClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  changed_signal = g_signal_new("changed", LW_TYPE_PROJECT_SEARCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void lw_project_search_init(LwProjectSearch *self) {
  static const LwJobKind kind = {work, take_results, .free = free_task};
  self->job = lw_job_new(&kind, self);
}

LwProjectSearch *lw_project_search_new(LwProject *project) {
  LwProjectSearch *self = g_object_new(LW_TYPE_PROJECT_SEARCH, NULL);
  self->project = project;
  self->watch = lw_watch_new(lw_project_get_watcher(project), G_CALLBACK(search), self);
  return self;
}
