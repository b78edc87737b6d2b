/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a change consists of, and how the disk takes it. */
#include <glib/gstdio.h>

#include "editor/project/batch-private.h"
#include "engine/files/commit.h"
#include "formats/text/array.h"
#include "formats/text/error.h"
#include "formats/text/file.h"

static void free_edit(gpointer data) {
  LwTextEdit *edit = data;
  g_clear_weak_pointer(&edit->document);
  g_free(edit->path);
  g_free(edit->texts[LW_BEFORE]);
  g_free(edit->texts[LW_AFTER]);
  g_free(edit);
}

static void clear_swap(gpointer data) {
  LwFileSwap *swap = data;
  g_free(swap->path);
  g_free(swap->link);
  g_bytes_unref(swap->bytes[LW_BEFORE]);
  g_bytes_unref(swap->bytes[LW_AFTER]);
}

static void clear_move(gpointer data) {
  LwFileMove *move = data;
  g_free(move->paths[LW_BEFORE]);
  g_free(move->paths[LW_AFTER]);
}

LwBatch *lw_batch_new(const char *name) {
  LwBatch *batch = g_new0(LwBatch, 1);
  batch->name = g_strdup(name);
  batch->edits = g_ptr_array_new_with_free_func(free_edit);
  batch->swaps = lw_array_new(sizeof(LwFileSwap), clear_swap);
  batch->moves = lw_array_new(sizeof(LwFileMove), clear_move);
  batch->outputs = lw_outputs_new();
  batch->made_folders = g_ptr_array_new_with_free_func(g_free);
  return batch;
}

void lw_batch_free(LwBatch *batch) {
  g_free(batch->name);
  g_ptr_array_unref(batch->edits);
  g_array_unref(batch->swaps);
  g_array_unref(batch->moves);
  lw_outputs_free(batch->outputs);
  g_ptr_array_unref(batch->made_folders);
  g_free(batch);
}

const char *lw_batch_get_name(const LwBatch *batch) {
  return batch->name;
}

static LwTextEdit *add_edit(LwBatch *batch, const char *path, const char *before,
                            const char *after) {
  LwTextEdit *edit = g_new0(LwTextEdit, 1);
  edit->path = path ? g_canonicalize_filename(path, NULL) : NULL;
  edit->texts[LW_BEFORE] = g_strdup(before);
  edit->texts[LW_AFTER] = g_strdup(after);
  edit->is_on_disk = TRUE;
  g_ptr_array_add(batch->edits, edit);
  return edit;
}

void lw_batch_edit(LwBatch *batch, const char *path, const char *before, const char *after) {
  if (!g_str_equal(before, after))
    add_edit(batch, path, before, after);
}

void lw_batch_edit_document(LwBatch *batch, LwDocument *document, const char *before,
                            const char *after) {
  if (g_str_equal(before, after))
    return;
  LwTextEdit *edit = add_edit(batch, lw_document_get_path(document), before, after);
  g_set_weak_pointer(&edit->document, document);
}

void lw_batch_edit_saved_too(LwBatch *batch, const char *path, const char *before,
                             const char *after) {
  add_edit(batch, path, before, after);
}

LwOutputs *lw_batch_get_outputs(LwBatch *batch) {
  return batch->outputs;
}

void lw_batch_move(LwBatch *batch, const char *from, const char *to) {
  LwFileMove move = {{g_canonicalize_filename(from, NULL), g_canonicalize_filename(to, NULL)}};
  g_array_append_val(batch->moves, move);
}

void lw_batch_remove(LwBatch *batch, const char *path) {
  LwFileSwap swap = {.path = g_canonicalize_filename(path, NULL)};
  g_array_append_val(batch->swaps, swap);
}

void lw_batch_trash(LwBatch *batch, const char *path) {
  batch->uses_trash = TRUE;
  lw_batch_remove(batch, path);
}

/* Going back, the last move is the first to be made. */
static const LwFileMove *get_move(const GArray *moves, guint step, LwSide side) {
  return &g_array_index(moves, LwFileMove, side == LW_AFTER ? step : moves->len - 1 - step);
}

/* What follows @start in @path, if that is the same file or lies in that folder; or else NULL. */
static const char *find_rest(const char *path, const char *start) {
  const char *rest = g_str_has_prefix(path, start) ? path + strlen(start) : NULL;
  return rest && (!*rest || *rest == G_DIR_SEPARATOR) ? rest : NULL;
}

char *lw_batch_carry(const LwBatch *batch, const char *path, LwSide side) {
  char *now = g_strdup(path);
  for (guint i = 0; i < batch->moves->len; i++) {
    const LwFileMove *move = get_move(batch->moves, i, side);
    const char *rest = find_rest(now, move->paths[!side]);
    if (rest) {
      G_GNUC_UNUSED g_autofree char *old = now;
      now = g_strconcat(move->paths[side], rest, NULL);
    }
  }
  return now;
}

char *lw_batch_locate(const LwBatch *batch, const char *path, LwSide side) {
  return side == LW_AFTER ? lw_batch_carry(batch, path, side) : g_strdup(path);
}

static gboolean is_there(const char *path) {
  GStatBuf status;
  return g_lstat(path, &status) == 0;
}

gboolean lw_batch_prepare(LwBatch *batch, GError **error) {
  g_autoptr(GArray) clashes = lw_outputs_list_clashes(batch->outputs, LW_CONSENT_NONE);
  if (clashes->len > 0) {
    LwClash first = g_array_index(clashes, LwClash, 0);
    lw_fail(error, LW_ERROR_EXISTS, "%s", first.reason);
    return lw_blame_path(first.path, error);
  }

  for (guint i = 0; i < batch->outputs->files->len; i++) {
    const LwOutputFile *file = lw_outputs_get(batch->outputs, i);
    LwFileSwap swap = {.path = g_canonicalize_filename(file->path, NULL),
                       .bytes[LW_AFTER] = g_bytes_ref(file->bytes)};
    g_array_append_val(batch->swaps, swap);
  }

  for (guint i = 0; i < batch->swaps->len; i++) {
    LwFileSwap *swap = &g_array_index(batch->swaps, LwFileSwap, i);
    if (swap->bytes[LW_AFTER] && !is_there(swap->path))
      continue;
    GString *old = lw_file_read(swap->path, LW_MAX_FILE_BYTES, error);
    if (!old)
      return lw_blame_path(swap->path, error);
    swap->bytes[LW_BEFORE] = g_string_free_to_bytes(old);
  }
  batch->is_prepared = TRUE;
  return TRUE;
}

gboolean lw_batch_commit(LwBatch *batch, LwSide side, const GPtrArray *doomed,
                         const LwOutputs *outputs, GError **error) {
  g_autoptr(GPtrArray) from = g_ptr_array_new();
  g_autoptr(GPtrArray) to = g_ptr_array_new();
  for (guint i = 0; i < batch->moves->len; i++) {
    const LwFileMove *move = get_move(batch->moves, i, side);
    g_ptr_array_add(from, move->paths[!side]);
    g_ptr_array_add(to, move->paths[side]);
  }

  GPtrArray *made = lw_commit_make(&(LwCommit){from, to, doomed, outputs}, error);
  if (!made)
    return FALSE;
  lw_remove_made_folders(batch->made_folders);
  g_ptr_array_unref(batch->made_folders);
  batch->made_folders = made;
  return TRUE;
}
