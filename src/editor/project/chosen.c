/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/project/chosen.h"

#include <glib/gi18n.h>

#include "editor/project/batches.h"
#include "editor/project/folder-item.h"
#include "engine/catalogue/catalogue.h"
#include "engine/project/design-file.h"
#include "formats/text/array.h"
#include "formats/text/error.h"

static void clear_file(gpointer data) {
  LwChosenFile *file = data;
  g_free(file->path);
  g_free(file->adventure);
}

LwChosen *lw_chosen_new(LwProject *project, LwDocument *origin) {
  LwChosen *chosen = g_new0(LwChosen, 1);
  chosen->project = project;
  chosen->files = lw_array_new(sizeof(LwChosenFile), clear_file);
  chosen->origin = origin ? g_object_ref(origin) : NULL;
  return chosen;
}

void lw_chosen_free(LwChosen *chosen) {
  g_array_unref(chosen->files);
  g_clear_object(&chosen->origin);
  g_clear_pointer(&chosen->indices, g_array_unref);
  g_free(chosen);
}

void lw_chosen_add(LwChosen *chosen, LwLevelHome home, const LwFormat *format) {
  LwChosenFile file = {g_strdup(home.level_path), g_strdup(home.adventure_path), format};
  g_array_append_val(chosen->files, file);
}

const char **lw_chosen_list_paths(const LwChosen *chosen) {
  const char **paths = g_new0(const char *, chosen->files->len + 1);
  for (guint i = 0; i < chosen->files->len; i++)
    paths[i] = lw_chosen_get(chosen, i)->path;
  return paths;
}

const LwFormat *lw_chosen_keep_levels(LwChosen *chosen, GError **error) {
  const LwFormat *common = NULL;
  for (guint i = chosen->files->len; i-- > 0;) {
    const LwFormat *format = lw_chosen_get(chosen, i)->format;
    if (!format || format->lists || lw_kind_for_format(format)->no_level_message) {
      g_array_remove_index(chosen->files, i);
    } else if (common && format != common) {
      lw_fail(error, LW_ERROR_INVALID,
              _("Both %s and %s files are selected. Select levels of one kind"), format->extension,
              common->extension);
      return NULL;
    } else {
      common = format;
    }
  }

  if (!common)
    lw_fail(error, LW_ERROR_INVALID, _("No level is selected"));
  return common;
}

GPtrArray *lw_chosen_open(const LwChosen *chosen, GError **error) {
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)lw_level_file_free);
  if (chosen->indices) {
    g_ptr_array_add(files, lw_project_copy_file(chosen->project, chosen->origin));
    return g_steal_pointer(&files);
  }

  g_autoptr(LwSnapshot) snapshot = lw_project_snapshot(chosen->project);
  for (guint i = 0; i < chosen->files->len; i++) {
    const LwChosenFile *file = lw_chosen_get(chosen, i);
    LwLevelFile *opened =
        lw_folder_open_file((LwLevelHome){file->path, file->adventure}, snapshot, error);
    if (!opened) {
      lw_blame_path(file->path, error);
      return NULL;
    }

    g_ptr_array_add(files, opened);
    if (opened->source->format != file->format) {
      lw_fail(error, LW_ERROR_INVALID, _("%s: It is in the format “%s”, whatever its name says"),
              file->path, opened->source->format->name);
      return NULL;
    }
  }
  return g_steal_pointer(&files);
}

static gboolean run_in_pack(const LwChosen *chosen, const LwCommand *command, GError **error) {
  gboolean is_done = TRUE;
  for (guint i = 0; is_done && i < chosen->indices->len; i++) {
    guint index = g_array_index(chosen->indices, guint, i);
    if (index < lw_document_get_source(chosen->origin)->levels->len)
      is_done = lw_document_run(chosen->origin, index, command, chosen, error);
  }

  if (!is_done)
    lw_document_cancel_gesture(chosen->origin, chosen);
  lw_document_end_gesture(chosen->origin);
  return is_done;
}

static gboolean add_edit(LwBatch *batch, LwLevelFile *file, const LwCommand *command,
                         GError **error) {
  LwSource *source = file->source;
  g_autofree char *before = g_strdup(source->text->str);
  for (guint i = 0; i < source->levels->len; i++) {
    if (lw_source_level(source, i)->refusal)
      continue;
    g_autoptr(GPtrArray) undo = lw_source_run(source, i, command, error);
    if (!undo)
      return lw_blame_path(file->path, error);
  }

  if (!g_str_equal(before, source->text->str))
    lw_batch_edit(batch, file->path, before, source->text->str);
  return TRUE;
}

gboolean lw_chosen_set_option(const LwChosen *chosen, const LwProperty *option, const char *text,
                              GError **error) {
  g_autofree char *name = g_strdup_printf(_("Change “%s”"), _(option->title));
  g_autoptr(LwCommand) command = lw_command_new(name);
  lw_command_set(command, option->key, text);
  if (chosen->indices)
    return run_in_pack(chosen, command, error);

  g_autoptr(GPtrArray) files = lw_chosen_open(chosen, error);
  if (!files)
    return FALSE;

  g_autoptr(LwBatch) batch = lw_batch_new(name);
  for (guint i = 0; i < files->len; i++)
    if (!add_edit(batch, files->pdata[i], command, error))
      return FALSE;
  return lw_batches_apply(lw_batches_of(chosen->project), g_steal_pointer(&batch), chosen->origin,
                          error);
}

/* Files that differ only in their extensions share one file of runs, and one of notes. */
static gboolean has_namesake(const char *path, GHashTable *doomed) {
  g_autofree char *proofs = lw_proof_path(path);
  int length = (int)(strrchr(proofs, '.') - proofs);
  for (const LwFormat *const *format = lw_formats(); *format; format++) {
    g_autofree char *other = g_strdup_printf("%.*s%s", length, proofs, (*format)->extension);
    if (!(*format)->lists && !g_hash_table_contains(doomed, other) &&
        g_file_test(other, G_FILE_TEST_EXISTS))
      return TRUE;
  }
  return FALSE;
}

/* Takes @path. */
static void trash_once(LwBatch *batch, GHashTable *doomed, char *path) {
  if (g_hash_table_add(doomed, path) && g_file_test(path, G_FILE_TEST_IS_REGULAR))
    lw_batch_trash(batch, path);
}

gboolean lw_chosen_trash(const LwChosen *chosen, GError **error) {
  g_autoptr(LwBatch) batch = lw_batch_new(_("Move to Trash"));
  g_autoptr(GHashTable) doomed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < chosen->files->len; i++) {
    const LwChosenFile *file = lw_chosen_get(chosen, i);
    if (!file->format)
      return lw_fail(error, LW_ERROR_INVALID,
                     _("%s is a whole folder. Leave it out of the selection, or remove it in a "
                       "file manager"),
                     file->path);
    trash_once(batch, doomed, g_strdup(file->path));
  }

  for (guint i = 0; i < chosen->files->len; i++) {
    const LwChosenFile *file = lw_chosen_get(chosen, i);
    if (!file->format->lists && !has_namesake(file->path, doomed)) {
      trash_once(batch, doomed, lw_proof_path(file->path));
      trash_once(batch, doomed, lw_design_path(file->path));
    }
  }
  return lw_batches_apply(lw_batches_of(chosen->project), g_steal_pointer(&batch), chosen->origin,
                          error);
}
