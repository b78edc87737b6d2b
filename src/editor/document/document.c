/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/document/document-private.h"

#include "engine/project/design-file.h"
#include "engine/project/design-follow.h"
#include "engine/project/design-text.h"

G_DEFINE_FINAL_TYPE(LwDocument, lw_document, G_TYPE_OBJECT)

enum { CHANGED, FILE_CHANGED, RECOVERY_CHANGED, N_SIGNALS };
static guint signals[N_SIGNALS];

static void lw_document_finalize(GObject *object) {
  LwDocument *self = LW_DOCUMENT(object);
  g_free(self->disk_sum);
  g_free(self->design_sum);
  g_clear_error(&self->design_fault);
  g_clear_pointer(&self->gone, g_ptr_array_unref);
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

  const LwDesigns *designs = lw_source_get_designs(source);
  self->design_sum = lw_designs_sum(designs);
  self->design_fault = designs->fault ? g_error_copy(designs->fault) : NULL;
  /* A source that has designs, however empty, is never given those on disk by a snapshot. */
  lw_source_set_designs(source, designs);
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

static gboolean faults_are_alike(const GError *a, const GError *b) {
  return g_strcmp0(a ? a->message : NULL, b ? b->message : NULL) == 0;
}

/* Whether NAME.design can be read is a fact about the disk, which no undo changes. */
static void pass_on_design_fault(LwDocument *self) {
  const LwDesigns *old = lw_source_get_designs(self->source);
  if (faults_are_alike(old->fault, self->design_fault))
    return;

  g_autoptr(LwDesigns) designs = lw_designs_assign(old, self->source);
  g_clear_error(&designs->fault);
  designs->fault = self->design_fault ? g_error_copy(self->design_fault) : NULL;
  lw_source_set_designs(self->source, designs);
}

static void announce(LwDocument *self, guint level) {
  pass_on_design_fault(self);
  self->level = MIN(level, self->source->levels->len - 1);
  g_signal_emit(self, signals[CHANGED], 0, self->level);
}

void lw_document_set_design_fault(LwDocument *self, const GError *fault) {
  if (faults_are_alike(fault, self->design_fault))
    return;
  g_clear_error(&self->design_fault);
  self->design_fault = fault ? g_error_copy(fault) : NULL;
  announce(self, self->level);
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

static gboolean designs_are_alike(const LwDesigns *a, const LwDesigns *b) {
  for (guint i = 0; a != b && i < MAX(a->levels->len, b->levels->len); i++)
    if (!lw_design_equal(lw_designs_get(a, i), lw_designs_get(b, i)))
      return FALSE;
  if (a == b || a->strays->len + b->strays->len == 0)
    return TRUE;

  g_autofree char *first = lw_designs_sum(a);
  g_autofree char *second = lw_designs_sum(b);
  return g_str_equal(first, second);
}

/* Takes @patches. @designs are those from before the change. */
static void record(LwDocument *self, const char *name, guint level, GPtrArray *patches,
                   const LwDesigns *designs, gconstpointer gesture) {
  if (patches->len == 0 && designs_are_alike(designs, lw_source_get_designs(self->source))) {
    g_ptr_array_unref(patches);
    pass_on_design_fault(self);
    return;
  }
  if (gesture != self->gesture)
    lw_document_begin_gesture(self, gesture);
  lw_history_add(&self->history, name, level, patches, designs);
  if (!gesture)
    lw_history_seal(&self->history);
  announce(self, level);
}

gboolean lw_document_run(LwDocument *self, guint level, const LwCommand *command,
                         gconstpointer gesture, GError **error) {
  g_autoptr(LwDesigns) designs = lw_designs_ref(lw_source_get_designs(self->source));
  /* A stroke that changes cells in place must not have to copy the level first, so it is the array
   * that is held. Any other change leaves that array behind, with the old levels in it. */
  g_autoptr(GPtrArray) levels = g_ptr_array_ref(self->source->levels);
  GPtrArray *patches = lw_source_run(self->source, level, command, error);
  if (!patches)
    return FALSE;

  if (!lw_designs_follow_command(self->source, level, command, levels->pdata[level]))
    lw_document_match_designs(self, levels, designs, LW_LEFT_OVER_GOES);
  record(self, command->name, level, patches, designs, gesture);
  return TRUE;
}

gboolean lw_document_set_design(LwDocument *self, LwDesignChange change, GError **error) {
  g_autoptr(LwDesigns) designs = lw_designs_ref(lw_source_get_designs(self->source));
  if (lw_design_equal(change.design, lw_designs_get(designs, change.level)))
    return TRUE;

  /* An empty command fails for the same reasons as any other. */
  g_autoptr(LwCommand) nothing = lw_command_new(NULL);
  g_autoptr(GPtrArray) patches = lw_source_run(self->source, change.level, nothing, error);
  if (!patches || !lw_designs_check_changeable(designs, error) ||
      !lw_design_check_limits(change.design, error))
    return FALSE;

  lw_source_set_design(self->source, change.level, change.design);
  record(self, change.name, change.level, g_steal_pointer(&patches), designs, change.gesture);
  return TRUE;
}

/* Applies @patch, and does the rest that @how says. */
static void change_text(LwDocument *self, const LwPatch *patch, const LwReplacement *how,
                        gconstpointer gesture) {
  g_autoptr(LwDesigns) designs = lw_designs_ref(lw_source_get_designs(self->source));
  g_autoptr(GPtrArray) levels = g_ptr_array_ref(self->source->levels);
  g_autofree char *id = g_strdup(lw_source_level(self->source, self->level)->id);
  GPtrArray *patches = lw_source_patch(self->source, patch);

  if (how->levels) {
    lw_document_match_designs(self, how->levels, how->designs, how->left_over);
  } else if (how->designs) {
    g_autoptr(LwDesigns) assigned = lw_designs_assign(how->designs, self->source);
    lw_source_set_designs(self->source, assigned);
  } else if (levels != self->source->levels) {
    lw_document_match_designs(self, levels, designs, how->left_over);
  }

  /* The level on show stays on show, wherever in its pack it now is. */
  int level = lw_source_find_level(self->source, id, NULL);
  record(self, how->name, level >= 0 ? (guint)level : self->level, patches, designs, gesture);
}

void lw_document_splice(LwDocument *self, const char *name, gsize offset, gsize removed,
                        const char *text, gssize length, gconstpointer gesture) {
  g_autoptr(LwPatch) patch = lw_patch_new();
  lw_patch_add(patch, offset, removed, text, length);
  change_text(self, patch, &(LwReplacement){.name = name}, gesture);
}

void lw_document_replace(LwDocument *self, const LwReplacement *replacement) {
  g_autoptr(LwPatch) patch = lw_patch_new();
  if (replacement->text) {
    LwSplice change = lw_text_difference(self->source->text->str, replacement->text);
    lw_patch_add(patch, change.offset, change.removed, replacement->text + change.offset,
                 (gssize)change.inserted);
  }

  lw_document_end_gesture(self);
  change_text(self, patch, replacement, NULL);
}

void lw_document_replace_text(LwDocument *self, const char *name, const char *text) {
  lw_document_replace(self, &(LwReplacement){.name = name, .text = text});
}

void lw_document_replace_all(LwDocument *self, const char *name, const char *text,
                             const LwDesigns *designs) {
  lw_document_replace(self, &(LwReplacement){.name = name, .text = text, .designs = designs});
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
