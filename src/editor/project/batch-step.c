/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Taking a change from one of its sides to the other, which is the same work in both directions.
 * First every file is compared with the side that is being left. Then the disk is changed, which
 * may fail and be taken back. The open documents come last, since nothing can fail there. */
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "editor/project/batch-private.h"
#include "formats/text/error.h"
#include "formats/text/file.h"

/* What becomes of one edit. */
typedef struct {
  LwTextEdit *edit;
  LwDocument *document; /* or NULL */
  gboolean was_saved;
  gboolean writes_text; /* the file gets this very text */
  gboolean has_output;  /* the file gets bytes of its own */
} PlannedEdit;

typedef struct {
  LwBatch *batch;
  LwSide side; /* that it goes to */
  LwProject *project;
  GArray *edits; /* PlannedEdit */
  GPtrArray *doomed;
  LwOutputs *outputs;
  GHashTable *swapped; /* the paths of the swaps */
} Step;

static gboolean fail_as_changed(const char *path, GError **error) {
  g_autofree char *name = g_filename_display_basename(path);
  return lw_fail(error, LW_ERROR_CONFLICT, _("%s has changed since, so no file was touched"), name);
}

static gboolean holds_bytes(const char *path, GBytes *expected) {
  if (!expected)
    return !g_file_test(path, G_FILE_TEST_EXISTS);
  g_autoptr(GBytes) bytes = lw_file_map(path);
  return bytes && g_bytes_equal(bytes, expected);
}

static gboolean plan_removal(Step *step, LwFileSwap *swap, const char *now, GError **error) {
  LwDocument *document = lw_project_find(step->project, now);
  if (document && lw_document_is_modified(document))
    return lw_fail(error, LW_ERROR_CONFLICT, _("%s has unsaved changes, so no file was touched"),
                   lw_document_get_name(document));

  GStatBuf status;
  swap->mode = g_stat(now, &status) == 0 ? (int)status.st_mode & 0777 : 0;
  g_free(swap->link);
  swap->link = g_file_read_link(now, NULL);
  g_ptr_array_add(step->doomed, lw_batch_locate(step->batch, swap->path, step->side));
  return TRUE;
}

static gboolean plan_swap(Step *step, LwFileSwap *swap, GError **error) {
  g_autofree char *now = lw_batch_locate(step->batch, swap->path, !step->side);
  g_autofree char *then = lw_batch_locate(step->batch, swap->path, step->side);
  g_hash_table_add(step->swapped, swap->path);
  if (!holds_bytes(now, swap->bytes[!step->side]))
    return fail_as_changed(now, error);
  if (!swap->bytes[step->side])
    return plan_removal(step, swap, now, error);

  lw_outputs_add(step->outputs, then, g_bytes_ref(swap->bytes[step->side]), LW_OUTPUT_IN_PLACE);
  return TRUE;
}

static gboolean holds_text(const char *path, const char *expected, LwEncoding *encoding) {
  GString *bytes = path ? lw_file_read(path, LW_MAX_FILE_BYTES, NULL) : NULL;
  g_autoptr(GString) text = bytes ? lw_decode(bytes, encoding, NULL) : NULL;
  return text && g_str_equal(text->str, expected);
}

static gboolean add_text(Step *step, const LwTextEdit *edit, LwEncoding encoding, GError **error) {
  g_autofree char *then = lw_batch_locate(step->batch, edit->path, step->side);
  g_autoptr(GString) text = g_string_new(edit->texts[step->side]);
  g_autoptr(GBytes) bytes = lw_encode(text, &encoding, error);
  if (!bytes)
    return lw_blame_path(then, error);

  gsize size = 0;
  gconstpointer data = g_bytes_get_data(bytes, &size);
  lw_outputs_add(step->outputs, then, g_bytes_new(data, size), LW_OUTPUT_IN_PLACE);
  return TRUE;
}

static LwDocument *find_document(const Step *step, const LwTextEdit *edit, const char *now) {
  if (now)
    return lw_project_find(step->project, now);
  return edit->document && lw_project_has(step->project, edit->document) ? edit->document : NULL;
}

static gboolean plan_edit(Step *step, LwTextEdit *edit, GError **error) {
  g_autofree char *now = edit->path ? lw_batch_locate(step->batch, edit->path, !step->side) : NULL;
  const char *expected = edit->texts[!step->side];
  PlannedEdit planned = {edit, .document = find_document(step, edit, now)};
  planned.has_output = now && g_hash_table_contains(step->swapped, edit->path);
  LwEncoding encoding = {0};
  planned.writes_text = !planned.has_output && holds_text(now, expected, &encoding);

  if (planned.document) {
    lw_document_look_at_disk(planned.document);
    planned.was_saved = !lw_document_is_modified(planned.document);
    /* The document's own history may have taken it to that side already. */
    const char *text = lw_document_get_source(planned.document)->text->str;
    if (!g_str_equal(text, expected) && !g_str_equal(text, edit->texts[step->side]))
      return fail_as_changed(lw_document_get_name(planned.document), error);
  } else if (now && edit->is_on_disk && !planned.has_output && !planned.writes_text &&
             !holds_text(now, edit->texts[step->side], &encoding)) {
    return fail_as_changed(now, error);
  }

  g_array_append_val(step->edits, planned);
  return !planned.writes_text || add_text(step, edit, encoding, error);
}

static gboolean plan(Step *step, GError **error) {
  LwBatch *batch = step->batch;
  for (guint i = 0; i < batch->swaps->len; i++)
    if (!plan_swap(step, &g_array_index(batch->swaps, LwFileSwap, i), error))
      return FALSE;
  for (guint i = 0; i < batch->edits->len; i++)
    if (!plan_edit(step, batch->edits->pdata[i], error))
      return FALSE;
  return TRUE;
}

/* A file that has been written again from memory makes way for the original, if the trash still has
 * that. Otherwise it gets its permissions again, and a link becomes a link again. */
static void restore_nature(const Step *step, const LwFileSwap *swap) {
  if (swap->bytes[!step->side] || swap->mode == 0)
    return;
  g_autofree char *path = lw_batch_locate(step->batch, swap->path, step->side);
  if (lw_trash_take_back(&swap->trashed, path))
    return;

  g_autofree char *beside = g_strconcat(path, "~link", NULL);
  if (swap->link && symlink(swap->link, beside) == 0)
    g_rename(beside, path);
  else
    g_chmod(path, swap->mode);
}

/* After a failure, those that have gone come back. */
static gboolean move_to_trash(const Step *step, GError **error) {
  const GArray *swaps = step->batch->swaps;
  for (guint i = 0; i < swaps->len; i++) {
    LwFileSwap *swap = &g_array_index(swaps, LwFileSwap, i);
    if (lw_trash_file(swap->path, &swap->trashed, error))
      continue;

    while (i-- > 0) {
      const LwFileSwap *gone = &g_array_index(swaps, LwFileSwap, i);
      if (!lw_trash_take_back(&gone->trashed, gone->path) &&
          lw_file_write(gone->path, gone->bytes[LW_BEFORE], NULL))
        restore_nature(&(Step){.batch = step->batch, .side = LW_BEFORE}, gone);
    }
    return lw_blame_path(swap->path, error);
  }
  return TRUE;
}

static void follow_moves(const Step *step, LwDocument *document, GPtrArray *touched) {
  const char *path = lw_document_get_path(document);
  const char *adventure = lw_document_get_adventure(document);
  g_autofree char *new_path = path ? lw_batch_carry(step->batch, path, step->side) : NULL;
  g_autofree char *new_adventure =
      adventure ? lw_batch_carry(step->batch, adventure, step->side) : NULL;

  if (g_strcmp0(adventure, new_adventure) != 0)
    lw_document_set_adventure(document, new_adventure);
  if (g_strcmp0(path, new_path) != 0) {
    lw_document_set_path(document, new_path);
    g_ptr_array_add(touched, document);
  }
}

/* Where the edit is the next step in the document's history, that step is taken, so that undoing
 * and redoing do not pile up steps. */
static void edit_document(const Step *step, LwDocument *document, const char *wanted) {
  const GString *text = lw_document_get_source(document)->text;
  if (g_str_equal(text->str, wanted))
    return;

  lw_document_end_gesture(document);
  const LwHistory *history = lw_document_get_history(document);
  gboolean is_undo = step->side == LW_BEFORE;
  const LwStep *next = is_undo ? lw_history_peek_undo(history) : lw_history_peek_redo(history);
  if (next && g_str_equal(next->name, step->batch->name))
    lw_document_go_to(document, is_undo ? history->done - 1 : history->done + 1);

  g_autofree char *undoing = g_strdup_printf(_("Undo %s"), step->batch->name);
  if (!g_str_equal(text->str, wanted))
    lw_document_replace_text(document, is_undo ? undoing : step->batch->name, wanted);
}

static void follow_edit(const Step *step, const PlannedEdit *planned, GPtrArray *touched) {
  LwDocument *document = planned->document;
  if (!document)
    return;

  planned->edit->is_on_disk = planned->writes_text;
  edit_document(step, document, planned->edit->texts[step->side]);
  g_ptr_array_add(touched, document);
  if (!planned->writes_text && !planned->has_output)
    return;
  if (planned->was_saved)
    lw_document_use_disk(document, NULL);
  else if (lw_document_get_disk_state(document) == LW_DISK_SAME)
    lw_document_keep_own(document);
}

static void follow(const Step *step, GPtrArray *touched) {
  for (guint i = 0; i < step->batch->swaps->len; i++)
    restore_nature(step, &g_array_index(step->batch->swaps, LwFileSwap, i));

  LwDocument *document = NULL;
  for (guint i = 0; (document = lw_project_get_document(step->project, i)); i++)
    follow_moves(step, document, touched);
  for (guint i = 0; i < step->edits->len; i++)
    follow_edit(step, &g_array_index(step->edits, PlannedEdit, i), touched);
  for (guint i = 0; (document = lw_project_get_document(step->project, i)); i++)
    lw_document_look_at_disk(document);
}

gboolean lw_batch_go_to(LwBatch *batch, LwSide side, LwProject *project, GPtrArray *touched,
                        GError **error) {
  g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(PlannedEdit));
  g_autoptr(GPtrArray) doomed = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(LwOutputs) outputs = lw_outputs_new();
  g_autoptr(GHashTable) swapped = g_hash_table_new(g_str_hash, g_str_equal);
  Step step = {batch, side, project, edits, doomed, outputs, swapped};

  if ((!batch->is_prepared && !lw_batch_prepare(batch, error)) || !plan(&step, error))
    return FALSE;
  if (batch->uses_trash && side == LW_AFTER ? !move_to_trash(&step, error)
                                            : !lw_batch_commit(batch, side, doomed, outputs, error))
    return FALSE;
  follow(&step, touched);
  return TRUE;
}
