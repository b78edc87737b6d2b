/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/find/results.h"

#include <glib/gi18n.h>

#include "engine/catalogue/catalogue.h"
#include "engine/project/folder.h"
#include "engine/publish/exchange/foreign-levels.h"
#include "formats/text/error.h"

typedef struct {
  const LwGatherRequest *request;
  LwResults *results;
} Gathering;

static void clear_found(gpointer data) {
  LwFoundFile *found = data;
  lw_level_file_free(found->file);
  g_free(found->name);
  g_clear_pointer(&found->matches, g_array_unref);
}

LwFoundFile *lw_found_file_ref(const LwFoundFile *found) {
  return g_atomic_rc_box_acquire((LwFoundFile *)found);
}

void lw_found_file_unref(LwFoundFile *found) {
  g_atomic_rc_box_release_full(found, clear_found);
}

static void free_hit(gpointer hit) {
  lw_found_file_unref(((LwHit *)hit)->found);
  g_free(hit);
}

void lw_results_free(LwResults *results) {
  g_ptr_array_unref(results->hits);
  g_ptr_array_unref(results->samples);
  g_ptr_array_unref(results->faults);
  g_free(results->misfit);
  g_free(results);
}

static void add_fault(const Gathering *gathering, const char *path, const GError *error) {
  g_autofree char *name = g_filename_display_basename(path);
  g_ptr_array_add(gathering->results->faults, lw_error_describe(error, name));
}

static gboolean needs_sample(const LwResults *results, const LwFormat *format) {
  const LwFileKind *kind = lw_kind_for_format(format);
  for (guint i = 0; i < results->samples->len; i++)
    if (((const LwFoundFile *)results->samples->pdata[i])->file->kind == kind)
      return FALSE;
  return kind->editing && !format->lists;
}

static void add_hits(LwResults *results, const LwFoundFile *found) {
  guint count = MIN(found->matches->len, LW_MOST_MATCHES - results->hits->len);
  for (guint i = 0; i < count; i++) {
    LwHit hit = {lw_found_file_ref(found), &g_array_index(found->matches, LwOccurrence, i)};
    g_ptr_array_add(results->hits, g_memdup2(&hit, sizeof hit));
  }
  results->n_files += count > 0;
  results->is_cut_short |= count < found->matches->len;
}

/* Takes @source. Returns a reference to the file that it has become. */
static LwFoundFile *search_source(const Gathering *gathering, LwSource *source, LwLevelHome home,
                                  const char *name) {
  const LwGatherRequest *request = gathering->request;
  LwFoundFile *found = g_atomic_rc_box_new0(LwFoundFile);
  found->file = lw_level_file_new(source, home.level_path, request->snapshot);
  found->name = g_filename_display_name(name);
  found->file->listed_by = g_strdup(home.adventure_path);

  if (needs_sample(gathering->results, source->format) && lw_source_level(source, 0)->n_grids > 0)
    g_ptr_array_add(gathering->results->samples, lw_found_file_ref(found));
  if (request->finder) {
    found->matches = lw_finder_search(request->finder, source, LW_ALL_LEVELS);
    add_hits(gathering->results, found);
  }
  return found;
}

static gboolean is_over(const Gathering *gathering) {
  return gathering->results->is_cut_short ||
         g_cancellable_is_cancelled(gathering->request->cancellable);
}

static LwSource *load(const Gathering *gathering, const char *path) {
  g_autoptr(GError) error = NULL;
  LwSource *source = NULL;
  if (lw_snapshot_find_unsaved(gathering->request->snapshot, path, &source, &error) && !source)
    source = lw_catalogue_load(path, &error);
  if (!source)
    add_fault(gathering, path, error);
  return source;
}

static void tell_of_imports(const Gathering *gathering, const LwFolder *folder) {
  g_autoptr(GPtrArray) paths = lw_folder_list_imports(folder);
  g_autoptr(GError) error = NULL;
  lw_fail(&error, LW_ERROR_INVALID,
          _("This is another program’s file. Open it to make levels of it"));
  for (guint i = 0; i < paths->len; i++)
    add_fault(gathering, paths->pdata[i], error);
}

static void search_folder(const Gathering *gathering) {
  const LwGatherRequest *request = gathering->request;
  g_autoptr(GError) error = NULL;
  g_autoptr(LwFolder) folder = lw_folder_list(request->path, &error);
  if (!folder) {
    add_fault(gathering, request->path, error);
    return;
  }

  for (guint i = 0; i < folder->folders->len; i++)
    lw_file_stamps_add(request->snapshot->stamps, folder->folders->pdata[i]);
  for (guint i = 0; i < folder->faults->len; i++) {
    const LwFolderFault *fault = folder->faults->pdata[i];
    if (!fault->is_harmless)
      add_fault(gathering, fault->path, fault->error);
  }
  if (request->finder)
    tell_of_imports(gathering, folder);

  for (guint i = 0; i < folder->entries->len && !is_over(gathering); i++) {
    const LwFolderEntry *entry = folder->entries->pdata[i];
    gboolean is_wanted =
        entry->format && (request->finder || needs_sample(gathering->results, entry->format));
    LwSource *source = is_wanted ? load(gathering, entry->path) : NULL;
    if (source)
      lw_found_file_unref(search_source(gathering, source,
                                        (LwLevelHome){entry->path, entry->adventure}, entry->name));
  }
}

static void search_listed(const Gathering *gathering, const LwAdventure *adventure) {
  for (guint i = 0; i < adventure->entries->len && !is_over(gathering); i++) {
    const LwEntry *entry = lw_adventure_entry(adventure, i);
    if (entry->error)
      add_fault(gathering, entry->path, entry->error);
    else if (entry->repeats < 0)
      lw_found_file_unref(search_source(gathering, lw_source_copy(entry->source),
                                        (LwLevelHome){entry->path, adventure->path}, entry->id));
  }
}

static void search_file(const Gathering *gathering) {
  const LwGatherRequest *request = gathering->request;
  if (!request->path && (request->source->fault || request->source->format->lists))
    return;
  LwSource *source =
      request->path ? load(gathering, request->path) : lw_source_copy(request->source);
  if (!source)
    return;

  g_autofree char *name =
      request->path ? g_path_get_basename(request->path) : g_strdup(_("This file"));
  LwFoundFile *found = search_source(gathering, source, (LwLevelHome){request->path, NULL}, name);
  if (found->file->adventure)
    search_listed(gathering, found->file->adventure);
  lw_found_file_unref(found);
}

LwResults *lw_results_gather(const LwGatherRequest *request) {
  LwResults *results = g_new0(LwResults, 1);
  results->hits = g_ptr_array_new_with_free_func(free_hit);
  results->samples = g_ptr_array_new_with_free_func((GDestroyNotify)lw_found_file_unref);
  results->faults = g_ptr_array_new_with_free_func(g_free);

  Gathering gathering = {request, results};
  if (request->path && g_file_test(request->path, G_FILE_TEST_IS_DIR))
    search_folder(&gathering);
  else
    search_file(&gathering);

  const GError *misfit = request->finder ? lw_finder_get_misfit(request->finder) : NULL;
  results->misfit = misfit ? g_strdup(misfit->message) : NULL;
  return results;
}
