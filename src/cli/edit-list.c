/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/edit-list.h"

#include "cli/save-level.h"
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

/* Returns, for each level that there is after the change, the id that it had before. That of a new
 * level is empty. */
static GStrv apply(const LwListOptions *options, LwSource *source, guint index, GError **error) {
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

/* The file @from, which held @old, has been written to @to as @source. */
typedef struct {
  const LwSource *old;
  const LwSource *source;
  char **old_ids;
  const char *from;
  const char *to;
} ListChange;

/* Gives each level the saved runs of its old id. An error is about the NAME.proof of `to`. */
static gboolean move_proofs(const ListChange *change, GError **error) {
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

LwExit lw_edit_list(const LwCall *call, LwFiledLevel filed, const LwListOptions *options,
                    const char *output) {
  const char *path = filed.home.level_path;
  const char *target = output ? output : path;
  g_autoptr(GError) error = NULL;
  g_autoptr(LwSource) old = lw_source_copy(filed.source);
  if (!call->levels && !options->adds && old->levels->len > 1)
    return lw_complain(_("%s: Say which level with --level"), path);

  guint index = call->levels ? filed.index : old->levels->len - 1;
  g_auto(GStrv) old_ids = apply(options, filed.source, index, &error);
  if (!old_ids)
    return lw_complain_about(path, error);
  if (!lw_save_level(call, filed, output))
    return LW_EXIT_BAD_CALL;

  ListChange written = {old, filed.source, old_ids, path, target};
  if (!lw_is_stream(target) && !move_proofs(&written, &error)) {
    g_autofree char *proof_path = lw_proof_path(target);
    lw_complain_about(proof_path, error);
    return lw_complain(_("%s was written, but its saved runs were not updated to match"), target);
  }

  if (call->json)
    lw_print_json(lw_edited_file_to_json(target, !g_string_equal(old->text, filed.source->text)));
  return LW_EXIT_DONE;
}
