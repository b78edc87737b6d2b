/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/project/project.h"

#include "engine/project/design-file.h"
#include "formats/text/paths.h"

struct _LwProject {
  GObject parent_instance;
  GPtrArray *files; /* OpenFile */
  LwWatcher *watcher;
  LwVerdictCache *verdicts;
  int solver_seconds;
};

G_DEFINE_FINAL_TYPE(LwProject, lw_project, G_TYPE_OBJECT)

enum { PROP_SOLVER_SECONDS = 1 };

typedef struct {
  LwWatcher *watcher;
  LwDocument *document;
  LwWatch *watch;
  char *real_path; /* NULL while the document has no file. */
} OpenFile;

static void note_edit(OpenFile *file) {
  if (file->real_path)
    lw_watcher_note_edit(file->watcher, file->real_path);
}

static void follow_file(OpenFile *file) {
  const char *path = lw_document_get_path(file->document);
  g_autoptr(LwFileStamps) stamps = lw_file_stamps_new();
  if (path) {
    g_autofree char *design_path = lw_design_path(path);
    lw_file_stamps_add(stamps, path);
    lw_file_stamps_add_exact(stamps, design_path);
  }
  lw_watch_follow(file->watch, stamps);
}

/* The document has been saved, renamed, or has heard from its file. That is news to those who read
 * it under its old name, and to those who read it under the new one. */
static void on_file_changed(OpenFile *file) {
  const char *path = lw_document_get_path(file->document);
  char *real_path = path ? lw_path_resolve(path) : NULL;
  gboolean has_moved = g_strcmp0(real_path, file->real_path) != 0;

  note_edit(file);
  g_free(file->real_path);
  file->real_path = real_path;
  note_edit(file);
  if (has_moved)
    follow_file(file);
}

static void on_disk_changed(OpenFile *file) {
  LwDocument *document = file->document;
  g_autofree char *adventure =
      lw_watch_find_moved(file->watch, lw_document_get_adventure(document));
  g_autofree char *path = lw_watch_find_moved(file->watch, lw_document_get_path(document));
  if (adventure)
    lw_document_set_adventure(document, adventure);
  if (path)
    lw_document_set_path(document, path);

  follow_file(file);
  lw_document_look_at_disk(document);
}

static int find_file(LwProject *self, LwDocument *document) {
  for (guint i = 0; i < self->files->len; i++)
    if (lw_project_get_document(self, i) == document)
      return (int)i;
  return -1;
}

gboolean lw_project_has(LwProject *self, LwDocument *document) {
  return find_file(self, document) >= 0;
}

void lw_project_add(LwProject *self, LwDocument *document) {
  if (lw_project_has(self, document))
    return;

  OpenFile *file = g_new0(OpenFile, 1);
  file->watcher = self->watcher;
  file->document = g_object_ref(document);
  file->watch = lw_watch_new(self->watcher, G_CALLBACK(on_disk_changed), file);
  g_signal_connect_swapped(document, "changed", G_CALLBACK(note_edit), file);
  g_signal_connect_swapped(document, "file-changed", G_CALLBACK(on_file_changed), file);
  g_ptr_array_add(self->files, file);
  on_file_changed(file);
}

static void free_file(gpointer data) {
  OpenFile *file = data;
  g_signal_handlers_disconnect_by_data(file->document, file);
  lw_watch_free(file->watch);
  g_object_unref(file->document);
  g_free(file->real_path);
  g_free(file);
}

void lw_project_close(LwProject *self, LwDocument *document) {
  int index = find_file(self, document);
  if (index < 0)
    return;
  note_edit(self->files->pdata[index]);
  g_ptr_array_remove_index(self->files, index);
}

LwDocument *lw_project_get_document(LwProject *self, guint index) {
  return index < self->files->len ? ((OpenFile *)self->files->pdata[index])->document : NULL;
}

LwDocument *lw_project_find(LwProject *self, const char *path) {
  LwDocument *document = NULL;
  for (guint i = 0; (document = lw_project_get_document(self, i)); i++)
    if (lw_document_is_at(document, path))
      break;
  return document;
}

LwSnapshot *lw_project_snapshot(LwProject *self) {
  LwSnapshot *snapshot = lw_snapshot_new();
  LwDocument *document = NULL;
  for (guint i = 0; (document = lw_project_get_document(self, i)); i++) {
    const char *path = lw_document_get_path(document);
    if (path && lw_document_is_modified(document))
      lw_snapshot_add_unsaved(snapshot, path, lw_document_get_source(document));
  }
  return snapshot;
}

LwLevelFile *lw_project_copy_file(LwProject *self, LwDocument *document) {
  g_autoptr(LwSnapshot) snapshot = lw_project_snapshot(self);
  LwSource *source = lw_source_copy(lw_document_get_source(document));
  const char *path = lw_document_get_path(document);
  if (!path && source->format->lists)
    path = lw_document_get_name(document);
  return lw_level_file_new(source, path, snapshot);
}

LwWatcher *lw_project_get_watcher(LwProject *self) {
  return self->watcher;
}

LwSearchOptions lw_project_get_search_options(LwProject *self) {
  LwSearchOptions options = LW_USUAL_SEARCH;
  options.budget.seconds = self->solver_seconds;
  options.cache = self->verdicts;
  return options;
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  LW_PROJECT(object)->solver_seconds = g_value_get_int(value);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_int(value, LW_PROJECT(object)->solver_seconds);
}

static void finalize(GObject *object) {
  LwProject *self = LW_PROJECT(object);
  g_ptr_array_unref(self->files);
  lw_watcher_unref(self->watcher);
  lw_verdict_cache_unref(self->verdicts);
  G_OBJECT_CLASS(lw_project_parent_class)->finalize(object);
}

static void lw_project_class_init(LwProjectClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->set_property = set_property;
  object_class->get_property = get_property;
  object_class->finalize = finalize;
  g_object_class_install_property(object_class, PROP_SOLVER_SECONDS,
                                  g_param_spec_int("solver-seconds", NULL, NULL, 1, G_MAXINT,
                                                   LW_USUAL_SEARCH_SECONDS,
                                                   G_PARAM_READWRITE | G_PARAM_CONSTRUCT));
}

static void lw_project_init(LwProject *self) {
  self->files = g_ptr_array_new_with_free_func(free_file);
  self->watcher = lw_watcher_new();
  self->verdicts = lw_verdict_cache_new();
}

LwProject *lw_project_new(void) {
  return g_object_new(LW_TYPE_PROJECT, NULL);
}
