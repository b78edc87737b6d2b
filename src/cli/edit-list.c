/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/edit-list.h"

#include "engine/analysis/proof-file.h"
#include "engine/catalogue/catalogue.h"
#include "engine/project/design-follow.h"
#include "formats/model/export.h"
#include "formats/text/error.h"

void lw_list_options_clear(LwListOptions *options) {
  g_free(options->position);
}

int lw_list_options_count(const LwListOptions *options) {
  return !!options->adds + !!options->copies + !!options->removes + !!options->position;
}

/* Takes what @edit points to. */
static gboolean run(LwSource *source, guint index, LwEdit edit, GError **error) {
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  lw_command_add(command, edit);
  g_autoptr(LwLevel) before = lw_level_ref(lw_source_level(source, index));
  g_autoptr(GPtrArray) undo = lw_source_run(source, index, command, error);
  if (undo)
    lw_designs_follow_command(source, index, command, before);
  return undo != NULL;
}

static gboolean move(LwSource *source, guint index, const char *position, GPtrArray *ids,
                     GError **error) {
  gint64 number = 0;
  if (!lw_parse_number("move-to", position, 1, source->levels->len, &number, error))
    return FALSE;

  guint to = (guint)number - 1;
  for (guint at = index; at != to; at += at < to ? 1 : -1)
    if (!run(source, at < to ? at : at - 1, (LwEdit){.kind = LW_EDIT_SWAP_LEVELS}, error))
      return FALSE;
  g_ptr_array_insert(ids, (int)to, g_ptr_array_steal_index(ids, index));
  return TRUE;
}

static gboolean change(const LwListOptions *options, LwSource *source, guint index, GPtrArray *ids,
                       GError **error) {
  if (options->position)
    return move(source, index, options->position, ids, error);
  if (options->removes) {
    g_ptr_array_remove_index(ids, index);
    return run(source, index, (LwEdit){.kind = LW_EDIT_REMOVE_LEVEL}, error);
  }

  const char *own = ids->pdata[index];
  char *id = lw_make_unique_id(options->copies ? own : "level", (const char *const *)ids->pdata);
  g_ptr_array_insert(ids, (int)index + 1, g_strdup(options->copies ? own : ""));
  if (options->copies)
    return run(source, index, (LwEdit){LW_EDIT_COPY_LEVEL, .path = id}, error);
  return run(source, index,
             (LwEdit){LW_EDIT_ADD_LEVEL, .path = id, .text = source->format->create()}, error);
}

GStrv lw_list_options_apply(const LwListOptions *options, LwSource *source, guint index,
                            GError **error) {
  if (!lw_source_level(source, index)->pack) {
    lw_fail(error, LW_ERROR_INVALID,
            _("This file has no list of levels to change; only a pack or a set of caves has one"));
    return NULL;
  }

  g_autoptr(GPtrArray) ids = g_ptr_array_new_null_terminated(source->levels->len, g_free, TRUE);
  for (guint i = 0; i < source->levels->len; i++)
    g_ptr_array_add(ids, g_strdup(lw_source_level(source, i)->id));
  return change(options, source, index, ids, error) ? g_strdupv((char **)ids->pdata) : NULL;
}

/* The runs that @original has for the level @id, at every difficulty. They are borrowed. */
static GPtrArray *list_runs(LwProofFile *original, const LwFormat *format, const char *id) {
  GPtrArray *runs = g_ptr_array_new();
  for (int difficulty = 1; difficulty <= MAX(format->difficulties, 1); difficulty++)
    g_ptr_array_extend(runs, (GPtrArray *)lw_proof_file_list(original, id, difficulty), NULL, NULL);
  return runs;
}

gboolean lw_list_change_move_proofs(const LwListChange *change, GError **error) {
  const LwFormat *format = change->source->format;
  const LwFileKind *kind = lw_kind_for_format(format);
  g_autoptr(LwProofFile) file = lw_proof_file_open(change->to, kind, error);
  g_autoptr(LwProofFile) original = lw_proof_file_open(change->from, kind, NULL);
  if (!file || !original)
    return file != NULL;

  for (guint i = 0; i < change->old->levels->len; i++) {
    const char *id = lw_source_level(change->old, i)->id;
    g_autoptr(GPtrArray) runs = list_runs(original, format, id);
    for (guint j = 0; j < runs->len; j++)
      lw_proof_file_remove(file, id, runs->pdata[j]);
  }
  for (guint i = 0; i < change->source->levels->len; i++) {
    g_autoptr(GPtrArray) runs = list_runs(original, format, change->old_ids[i]);
    for (guint j = 0; j < runs->len; j++)
      lw_proof_file_put(file, lw_source_level(change->source, i)->id, runs->pdata[j]);
  }
  return lw_proof_file_save(file, error);
}
