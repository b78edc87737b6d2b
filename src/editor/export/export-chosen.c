/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/export/export-chosen.h"

#include <glib/gi18n.h>

#include "editor/adventure/new-adventure.h"
#include "engine/analysis/saved-runs.h"
#include "engine/catalogue/catalogue.h"
#include "formats/model/export.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

/* Takes @file. */
static LwExportSubject *new_subject(LwProject *project, LwLevelFile *file) {
  g_autofree char *name = g_filename_display_basename(file->path);
  LwExportSubject *subject = lw_export_subject_new(project, name, file->path, file->listed_by);
  lw_export_subject_add(subject, file, name);
  return subject;
}

static LwExportSubject *add_own_runs(LwExportSubject *subject) {
  for (guint i = 0; i < subject->own_levels; i++)
    g_ptr_array_add(subject->runs,
                    lw_load_saved_runs(g_array_index(subject->levels, LwFiledLevel, i)));
  return subject;
}

static LwExportSubject *export_one_file(const LwChosen *chosen, GError **error) {
  const LwChosenFile *file = lw_chosen_get(chosen, 0);
  if (!file->format) {
    g_autofree char *name = g_filename_display_basename(file->path);
    return lw_export_subject_new(chosen->project, name, file->path, NULL);
  }

  g_autoptr(GPtrArray) files = lw_chosen_open(chosen, error);
  return files ? add_own_runs(new_subject(chosen->project, g_ptr_array_steal_index(files, 0)))
               : NULL;
}

/* The path that the levels would have as one file, in the innermost folder that holds them all. */
static char *name_whole(const LwChosen *chosen, const LwFormat *format) {
  const char *first = lw_chosen_get(chosen, 0)->path;
  g_autofree char *folder = first ? g_path_get_dirname(first) : g_get_current_dir();
  for (guint i = 1; i < chosen->files->len;) {
    g_autofree char *way = lw_path_relative(folder, lw_chosen_get(chosen, i)->path);
    if (g_str_has_prefix(way, "../")) {
      g_autofree char *inner = folder;
      folder = g_path_get_dirname(inner);
    } else {
      i++;
    }
  }

  g_autofree char *name = g_strconcat(_("selection"), format->extension, NULL);
  return g_build_filename(folder, name, NULL);
}

static LwExportSubject *export_as_adventure(const LwChosen *chosen, const LwFormat *format,
                                            GError **error) {
  g_autofree char *path = name_whole(chosen, format);
  g_autofree const char **levels = lw_chosen_list_paths(chosen);
  LwSource *listing = lw_listing_new_of(format, path, levels, error);
  if (!listing)
    return NULL;

  g_autoptr(LwSnapshot) snapshot = lw_project_snapshot(chosen->project);
  return add_own_runs(new_subject(chosen->project, lw_level_file_new(listing, path, snapshot)));
}

static void pick_levels(const LwChosen *chosen, const LwLevelFile *file, GArray *picked,
                        GPtrArray *runs) {
  guint count = chosen->indices ? chosen->indices->len : lw_level_file_count(file);
  for (guint i = 0; i < count; i++) {
    guint index = chosen->indices ? g_array_index(chosen->indices, guint, i) : i;
    LwPickedLevel level = {file->source, index, file->path ? file->path : ""};
    g_array_append_val(picked, level);
    g_ptr_array_add(runs, lw_load_saved_runs(lw_level_file_get(file, index)));
  }
}

static LwExportSubject *export_as_pack(const LwChosen *chosen, const LwFormat *format,
                                       GError **error) {
  g_autoptr(GPtrArray) files = lw_chosen_open(chosen, error);
  if (!files)
    return NULL;

  g_autoptr(GArray) picked = g_array_new(FALSE, FALSE, sizeof(LwPickedLevel));
  g_autoptr(GPtrArray) runs = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < files->len; i++)
    pick_levels(chosen, files->pdata[i], picked, runs);

  g_autofree char *text =
      lw_export_levels(&g_array_index(picked, LwPickedLevel, 0), picked->len, TRUE, error);
  LwSource *pack = text ? lw_source_new(format, text, -1, error) : NULL;
  if (!pack)
    return NULL;

  g_autofree char *path = name_whole(chosen, format);
  g_autoptr(LwSnapshot) snapshot = lw_project_snapshot(chosen->project);
  LwExportSubject *subject = new_subject(chosen->project, lw_level_file_new(pack, path, snapshot));
  subject->is_selection = TRUE;
  g_ptr_array_extend_and_steal(subject->runs, g_steal_pointer(&runs));
  return subject;
}

LwExportSubject *lw_export_subject_new_for_chosen(LwChosen *chosen, GError **error) {
  if (chosen->files->len == 1 && !chosen->indices)
    return export_one_file(chosen, error);

  const LwFormat *format = lw_chosen_keep_levels(chosen, error);
  if (!format)
    return NULL;
  if (chosen->files->len == 1 && !chosen->indices)
    return export_one_file(chosen, error);
  if (lw_format_listing(format))
    return export_as_adventure(chosen, lw_format_listing(format), error);
  if (format->bundle)
    return export_as_pack(chosen, format, error);

  lw_fail(error, LW_ERROR_INVALID, _("%s files are exported one at a time. Select only one"),
          format->extension);
  return NULL;
}
