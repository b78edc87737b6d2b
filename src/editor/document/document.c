/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/document/document-private.h"

G_DEFINE_FINAL_TYPE(LwDocument, lw_document, G_TYPE_OBJECT)

enum { CHANGED, FILE_CHANGED, RECOVERY_CHANGED, N_SIGNALS };
static guint signals[N_SIGNALS];

static void lw_document_finalize(GObject *object) {
  LwDocument *self = LW_DOCUMENT(object);
  g_free(self->disk_sum);
  lw_history_clear(&self->history);
  lw_source_free(self->source);
  g_free(self->path);
  g_free(self->name);
  g_free(self->adventure);
  g_free(self->recovery_failure);
  G_OBJECT_CLASS(lw_document_parent_class)->finalize(object);
}

static void lw_document_class_init(LwDocumentClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_document_finalize;
  signals[CHANGED] = g_signal_new("changed", LW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[FILE_CHANGED] = g_signal_new("file-changed", LW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
  signals[RECOVERY_CHANGED] = g_signal_new("recovery-changed", LW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lw_document_init(LwDocument *self) {
  lw_history_init(&self->history);
}

LwDocument *lw_document_new(LwSource *source, const char *name) {
  LwDocument *self = g_object_new(LW_TYPE_DOCUMENT, NULL);
  self->source = source;
  source->takes_any_character = TRUE;
  self->name = g_strdup(name);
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

gboolean lw_document_is_modified(LwDocument *self) {
  return !lw_history_is_saved(&self->history) || self->disk_state != LW_DISK_SAME;
}

static void announce(LwDocument *self, guint level) {
  self->level = MIN(level, self->source->levels->len - 1);
  g_signal_emit(self, signals[CHANGED], 0, self->level);
}

void lw_document_announce_file(LwDocument *self) {
  g_signal_emit(self, signals[FILE_CHANGED], 0);
}

LwDiskState lw_document_get_disk_state(LwDocument *self) {
  return self->disk_state;
}

const char *lw_document_get_disk_sum(LwDocument *self) {
  return self->disk_sum;
}

const char *lw_document_get_recovery_failure(LwDocument *self) {
  return self->recovery_failure;
}

void lw_document_set_recovery_failure(LwDocument *self, const char *failure) {
  if (g_strcmp0(failure, self->recovery_failure) == 0)
    return;
  g_free(self->recovery_failure);
  self->recovery_failure = g_strdup(failure);
  g_signal_emit(self, signals[RECOVERY_CHANGED], 0);
}

void lw_document_set_encoding(LwDocument *self, LwEncoding encoding) {
  self->source->encoding = encoding;
}

void lw_document_set_difficulty(LwDocument *self, int difficulty) {
  if (difficulty == MAX(self->source->difficulty, 1))
    return;
  lw_source_set_difficulty(self->source, difficulty);
  announce(self, self->level);
}

guint lw_document_get_level(LwDocument *self) {
  return self->level;
}

void lw_document_set_level(LwDocument *self, guint level) {
  self->level = level;
}

/* Takes @patches. */
static void record(LwDocument *self, const char *name, guint level, GPtrArray *patches,
                   gconstpointer gesture) {
  if (patches->len == 0) {
    g_ptr_array_unref(patches);
    return;
  }
  if (gesture != self->gesture)
    lw_document_begin_gesture(self, gesture);
  lw_history_add(&self->history, name, level, patches);
  if (!gesture)
    lw_history_seal(&self->history);
  announce(self, level);
}

gboolean lw_document_run(LwDocument *self, guint level, const LwCommand *command,
                         gconstpointer gesture, GError **error) {
  GPtrArray *patches = lw_source_run(self->source, level, command, error);
  if (patches)
    record(self, command->name, level, patches, gesture);
  return patches != NULL;
}

void lw_document_splice(LwDocument *self, const char *name, gsize offset, gsize removed,
                        const char *text, gssize length, gconstpointer gesture) {
  g_autoptr(LwPatch) patch = lw_patch_new();
  lw_patch_add(patch, offset, removed, text, length);
  g_autofree char *id = g_strdup(lw_source_level(self->source, self->level)->id);
  GPtrArray *patches = lw_source_patch(self->source, patch);
  /* The level on show stays on show, wherever in its pack it now is. */
  int level = lw_source_find_level(self->source, id, NULL);
  record(self, name, level >= 0 ? (guint)level : self->level, patches, gesture);
}

void lw_document_replace_text(LwDocument *self, const char *name, const char *text) {
  LwSplice change = lw_text_difference(self->source->text->str, text);
  lw_document_end_gesture(self);
  lw_document_splice(self, name, change.offset, change.removed, text + change.offset,
                     (gssize)change.inserted, NULL);
}

void lw_document_begin_gesture(LwDocument *self, gconstpointer gesture) {
  lw_history_seal(&self->history);
  self->gesture = gesture;
}

gconstpointer lw_document_get_gesture(LwDocument *self) {
  return self->gesture;
}

void lw_document_end_gesture(LwDocument *self) {
  lw_document_begin_gesture(self, NULL);
}

void lw_document_cancel_gesture(LwDocument *self, gconstpointer gesture) {
  if (gesture != self->gesture || !self->history.open)
    return;
  guint level = self->history.open->level;
  lw_history_retract(&self->history, self->source);
  announce(self, level);
}

void lw_document_go_to(LwDocument *self, guint done) {
  lw_document_end_gesture(self);
  if (done != self->history.done && done <= self->history.steps->len)
    announce(self, lw_history_go_to(&self->history, self->source, done)->level);
}

void lw_document_undo(LwDocument *self) {
  lw_document_end_gesture(self);
  lw_document_go_to(self, MAX(self->history.done, 1) - 1);
}

void lw_document_redo(LwDocument *self) {
  lw_document_end_gesture(self);
  lw_document_go_to(self, self->history.done + 1);
}
