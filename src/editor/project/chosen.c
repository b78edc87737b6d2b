/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/project/chosen.h"

#include <glib/gi18n.h>

#include "editor/project/batches.h"
#include "editor/project/folder-item.h"
#include "engine/catalogue/catalogue.h"
#include "engine/project/artwork-lookup.h"
#include "engine/project/design-file.h"
#include "engine/project/folder.h"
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
    if (!lw_format_holds_levels(format)) {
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

GPtrArray *lw_list_shared_options(const LwFormat *format) {
  static const LwProperty artwork_in_design = {
      LW_ARTWORK_OPTION, LW_PROPERTY_TEXT, "", N_("Artwork"),
      .help = N_("The set of bitmaps that Levelwright draws the level with")};
  GPtrArray *options = g_ptr_array_new();
  if (lw_kind_keeps_artwork_in_design(lw_kind_for_format(format)))
    g_ptr_array_add(options, (gpointer)&artwork_in_design);

  for (const LwProperty *option = format->properties; option && option->key; option++) {
    int place = g_str_equal(option->key, LW_ARTWORK_OPTION) ? 0 : -1;
    if (option->type != LW_PROPERTY_TEXT_LIST && option->title)
      g_ptr_array_insert(options, place, (gpointer)option);
  }
  return options;
}

static LwDesign *design_with_artwork(const LwSource *source, guint index, const char *set) {
  LwDesign *design = lw_design_copy(lw_designs_get(lw_source_get_designs(source), index));
  lw_design_set_artwork(design, set);
  return design;
}

/* What is done to each level: a command, or else a choice of artwork for its design. */
typedef struct {
  const char *name;
  const LwCommand *command;
  const char *artwork;
} Setting;

static gboolean set_in_level(const LwChosen *chosen, guint index, Setting setting, GError **error) {
  if (setting.command)
    return lw_document_run(chosen->origin, index, setting.command, chosen, error);

  g_autoptr(LwDesign) design =
      design_with_artwork(lw_document_get_source(chosen->origin), index, setting.artwork);
  LwDesignChange change = {setting.name, index, design, chosen};
  return lw_document_set_design(chosen->origin, change, error);
}

static gboolean set_in_pack(const LwChosen *chosen, Setting setting, GError **error) {
  gboolean is_done = TRUE;
  for (guint i = 0; is_done && i < chosen->indices->len; i++) {
    guint index = g_array_index(chosen->indices, guint, i);
    if (index < lw_document_get_source(chosen->origin)->levels->len)
      is_done = set_in_level(chosen, index, setting, error);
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

/* A design is stored under its level's name, which must therefore be the one on the disk. */
static gboolean add_design(LwBatch *batch, LwProject *project, LwLevelFile *file, const char *set,
                           GError **error) {
  LwDocument *document = lw_project_find(project, file->path);
  if (document && lw_document_is_modified(document))
    return lw_fail(error, LW_ERROR_CONFLICT, _("%s has unsaved changes. Save it first"),
                   lw_document_get_name(document));

  LwSource *source = file->source;
  if (!lw_designs_check_changeable(lw_source_get_designs(source), error))
    return FALSE;
  for (guint i = 0; i < source->levels->len; i++) {
    g_autoptr(LwDesign) design = design_with_artwork(source, i, set);
    lw_source_set_design(source, i, design);
  }

  g_autoptr(LwOutputs) outputs = lw_outputs_new();
  if (!lw_designs_add_output(outputs, source, file->path, error))
    return FALSE;
  if (outputs->files->len == 0)
    return TRUE;

  const LwOutputFile *output = lw_outputs_get(outputs, 0);
  if (g_bytes_get_size(output->bytes) == 0)
    lw_batch_remove(batch, output->path);
  else
    lw_outputs_add(lw_batch_get_outputs(batch), output->path, g_bytes_ref(output->bytes),
                   output->role);
  return TRUE;
}

gboolean lw_chosen_set_option(const LwChosen *chosen, const LwProperty *option, const char *text,
                              GError **error) {
  g_autofree char *name = g_strdup_printf(_("Change “%s”"), _(option->title));
  g_autoptr(LwCommand) command = lw_command_new(name);
  lw_command_set(command, option->key, text);
  gboolean is_in_design =
      g_str_equal(option->key, LW_ARTWORK_OPTION) &&
      lw_kind_keeps_artwork_in_design(lw_kind_for_format(lw_chosen_get(chosen, 0)->format));
  if (chosen->indices)
    return set_in_pack(chosen, (Setting){name, is_in_design ? NULL : command, text}, error);

  g_autoptr(GPtrArray) files = lw_chosen_open(chosen, error);
  if (!files)
    return FALSE;

  g_autoptr(LwBatch) batch = lw_batch_new(name);
  for (guint i = 0; i < files->len; i++)
    if (is_in_design ? !add_design(batch, chosen->project, files->pdata[i], text, error)
                     : !add_edit(batch, files->pdata[i], command, error))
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
