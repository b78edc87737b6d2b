/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/project/batches.h"

struct _LwBatches {
  GObject parent_instance;
  LwProject *project;
  GPtrArray *entries[2]; /* Entry, by the side that they are on; the latest is last. */
};

G_DEFINE_FINAL_TYPE(LwBatches, lw_batches, G_TYPE_OBJECT)

static guint changed_signal;
static guint went_signal;

/* Where a document's own history stood when a change last touched it. */
typedef struct {
  LwDocument *document; /* a weak pointer */
  guint done;
  guint text_hash;
} Mark;

typedef struct {
  LwBatch *batch;
  GPtrArray *marks;
} Entry;

static void free_mark(gpointer data) {
  g_clear_weak_pointer(&((Mark *)data)->document);
  g_free(data);
}

static void free_entry(gpointer data) {
  Entry *entry = data;
  lw_batch_free(entry->batch);
  g_ptr_array_unref(entry->marks);
  g_free(entry);
}

static int find_mark(const Entry *entry, LwDocument *document) {
  for (guint i = 0; i < entry->marks->len; i++)
    if (((const Mark *)entry->marks->pdata[i])->document == document)
      return (int)i;
  return -1;
}

static void remove_mark(Entry *entry, LwDocument *document) {
  int index = document ? find_mark(entry, document) : -1;
  if (index >= 0)
    g_ptr_array_remove_index(entry->marks, index);
}

static void set_mark(Entry *entry, LwDocument *document) {
  remove_mark(entry, document);
  lw_document_end_gesture(document);

  Mark *mark = g_new0(Mark, 1);
  g_set_weak_pointer(&mark->document, document);
  mark->done = lw_document_get_history(document)->done;
  mark->text_hash = g_string_hash(lw_document_get_source(document)->text);
  g_ptr_array_add(entry->marks, mark);
}

static gboolean is_next_in(const Entry *entry, LwDocument *document) {
  int index = find_mark(entry, document);
  const Mark *mark = index >= 0 ? entry->marks->pdata[index] : NULL;
  const LwHistory *history = lw_document_get_history(document);
  return mark && !history->open && history->done == mark->done &&
         g_string_hash(lw_document_get_source(document)->text) == mark->text_hash;
}

/* The index of the entry that would go to @side, among those on the other; or -1. */
static int find_next(LwBatches *self, LwSide side, LwDocument *document) {
  const GPtrArray *entries = self->entries[!side];
  int index = (int)entries->len - 1;
  while (document && index >= 0 && !is_next_in(entries->pdata[index], document))
    index--;
  return index;
}

static gboolean move_entry(LwBatches *self, Entry *entry, LwSide side, LwDocument *origin,
                           GError **error) {
  g_autoptr(GPtrArray) touched = g_ptr_array_new();
  if (!lw_batch_go_to(entry->batch, side, self->project, touched, error))
    return FALSE;

  if (origin)
    g_ptr_array_add(touched, origin);
  for (guint i = 0; i < touched->len; i++)
    set_mark(entry, touched->pdata[i]);
  g_ptr_array_add(self->entries[side], entry);
  g_signal_emit(self, went_signal, 0, entry->batch, side);
  return TRUE;
}

gboolean lw_batches_apply(LwBatches *self, LwBatch *batch, LwDocument *origin, GError **error) {
  Entry *entry = g_new(Entry, 1);
  *entry = (Entry){batch, g_ptr_array_new_with_free_func(free_mark)};
  if (!move_entry(self, entry, LW_AFTER, origin, error)) {
    free_entry(entry);
    return FALSE;
  }

  g_ptr_array_set_size(self->entries[LW_BEFORE], 0);
  g_signal_emit(self, changed_signal, 0);
  return TRUE;
}

const LwBatch *lw_batches_peek(LwBatches *self, LwSide side, LwDocument *document) {
  int index = find_next(self, side, document);
  return index >= 0 ? ((const Entry *)self->entries[!side]->pdata[index])->batch : NULL;
}

gboolean lw_batches_go_to(LwBatches *self, LwSide side, LwDocument *document, GError **error) {
  int index = find_next(self, side, document);
  g_return_val_if_fail(index >= 0, FALSE);

  Entry *entry = self->entries[!side]->pdata[index];
  gboolean has_gone = move_entry(self, entry, side, document, error);
  if (has_gone)
    g_ptr_array_steal_index(self->entries[!side], index);
  else
    remove_mark(entry, document);
  g_signal_emit(self, changed_signal, 0);
  return has_gone;
}

static void finalize(GObject *object) {
  g_ptr_array_unref(LW_BATCHES(object)->entries[LW_BEFORE]);
  g_ptr_array_unref(LW_BATCHES(object)->entries[LW_AFTER]);
  G_OBJECT_CLASS(lw_batches_parent_class)->finalize(object);
}

static void lw_batches_class_init(LwBatchesClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  changed_signal = g_signal_new("changed", LW_TYPE_BATCHES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  went_signal = g_signal_new("went", LW_TYPE_BATCHES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_INT);
}

static void lw_batches_init(LwBatches *self) {
  self->entries[LW_BEFORE] = g_ptr_array_new_with_free_func(free_entry);
  self->entries[LW_AFTER] = g_ptr_array_new_with_free_func(free_entry);
}

LwBatches *lw_batches_of(LwProject *project) {
  LwBatches *self = g_object_get_data(G_OBJECT(project), "lw-batches");
  if (!self) {
    self = g_object_new(LW_TYPE_BATCHES, NULL);
    self->project = project;
    g_object_set_data_full(G_OBJECT(project), "lw-batches", self, g_object_unref);
  }
  return self;
}
