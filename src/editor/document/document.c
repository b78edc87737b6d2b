/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/document/document.h"

#include <sys/stat.h>

struct _LwDocument {
  GObject parent_instance;
  LwSource *source;
  LwHistory history;
  gconstpointer gesture;
  char *path;
  char *name;
};

G_DEFINE_FINAL_TYPE(LwDocument, lw_document, G_TYPE_OBJECT)

enum { CHANGED, RENAMED, N_SIGNALS };
static guint signals[N_SIGNALS];

static void lw_document_finalize(GObject *object) {
  LwDocument *self = LW_DOCUMENT(object);
  lw_history_clear(&self->history);
  lw_source_free(self->source);
  g_free(self->path);
  g_free(self->name);
  G_OBJECT_CLASS(lw_document_parent_class)->finalize(object);
}

static void lw_document_class_init(LwDocumentClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_document_finalize;
  signals[CHANGED] = g_signal_new("changed", LW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[RENAMED] = g_signal_new("renamed", LW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void lw_document_init(LwDocument *self) {
  lw_history_init(&self->history);
}

static void set_path(LwDocument *self, const char *path) {
  char *absolute = g_canonicalize_filename(path, NULL);
  g_free(self->path);
  g_free(self->name);
  self->path = absolute;
  self->name = g_filename_display_basename(absolute);
}

LwDocument *lw_document_new(LwSource *source, const char *name) {
  LwDocument *self = g_object_new(LW_TYPE_DOCUMENT, NULL);
  self->source = source;
  self->name = g_strdup(name);
  return self;
}

LwDocument *lw_document_open(const char *path, GError **error) {
  LwSource *source = lw_source_load(path, error);
  if (!source)
    return NULL;
  LwDocument *self = lw_document_new(source, NULL);
  set_path(self, path);
  return self;
}

const LwSource *lw_document_get_source(LwDocument *self) {
  return self->source;
}

const LwHistory *lw_document_get_history(LwDocument *self) {
  return &self->history;
}

const char *lw_document_get_name(LwDocument *self) {
  return self->name;
}

const char *lw_document_get_path(LwDocument *self) {
  return self->path;
}

gboolean lw_document_is_at(LwDocument *self, const char *path) {
  if (!self->path)
    return FALSE;
  struct stat ours;
  struct stat theirs;
  if (stat(self->path, &ours) == 0 && stat(path, &theirs) == 0)
    return ours.st_dev == theirs.st_dev && ours.st_ino == theirs.st_ino;
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  return g_str_equal(absolute, self->path);
}

gboolean lw_document_is_modified(LwDocument *self) {
  return !lw_history_is_saved(&self->history);
}

static void announce(LwDocument *self, guint level) {
  g_signal_emit(self, signals[CHANGED], 0, MIN(level, self->source->levels->len - 1));
}

gboolean lw_document_run(LwDocument *self, guint level, const LwCommand *command,
                         gconstpointer gesture, GError **error) {
  g_autoptr(GPtrArray) patches = lw_source_run(self->source, level, command, error);
  if (!patches || patches->len == 0)
    return patches != NULL;
  if (gesture != self->gesture)
    lw_history_seal(&self->history);
  lw_history_add(&self->history, command->name, level, g_steal_pointer(&patches));
  self->gesture = gesture;
  if (!gesture)
    lw_history_seal(&self->history);
  announce(self, level);
  return TRUE;
}

void lw_document_end_gesture(LwDocument *self) {
  lw_history_seal(&self->history);
  self->gesture = NULL;
}

void lw_document_cancel_gesture(LwDocument *self, gconstpointer gesture) {
  if (gesture != self->gesture || !self->history.open)
    return;
  guint level = self->history.open->level;
  lw_history_retract(&self->history, self->source);
  announce(self, level);
}

void lw_document_undo(LwDocument *self) {
  lw_document_end_gesture(self);
  if (lw_history_peek_undo(&self->history))
    announce(self, lw_history_go_to(&self->history, self->source, self->history.done - 1)->level);
}

void lw_document_redo(LwDocument *self) {
  lw_document_end_gesture(self);
  if (lw_history_peek_redo(&self->history))
    announce(self, lw_history_go_to(&self->history, self->source, self->history.done + 1)->level);
}

gboolean lw_document_save(LwDocument *self, const char *path, GError **error) {
  g_return_val_if_fail(path || self->path, FALSE);
  if (!lw_source_save(self->source, path ? path : self->path, error))
    return FALSE;
  if (path)
    set_path(self, path);
  lw_document_end_gesture(self);
  self->history.saved_at = self->history.done;
  g_signal_emit(self, signals[RENAMED], 0);
  return TRUE;
}
