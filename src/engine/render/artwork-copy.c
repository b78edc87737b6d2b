/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Complete copies of a set, for bundles and for artists to start from. */
#include "engine/render/artwork-copy.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "engine/render/artwork-assignments.h"
#include "engine/render/artwork-built-in.h"
#include "engine/render/artwork-check.h"
#include "formats/text/error.h"
#include "formats/text/file.h"

static void free_file(gpointer data) {
  LwSetFile *file = data;
  g_free(file->name);
  g_bytes_unref(file->bytes);
  g_free(file);
}

static int compare_files(gconstpointer a, gconstpointer b) {
  return strcmp((*(LwSetFile *const *)a)->name, (*(LwSetFile *const *)b)->name);
}

static void add_file(GPtrArray *files, const char *name, GBytes *bytes) {
  g_ptr_array_add(files, g_memdup2(&(LwSetFile){g_strdup(name), bytes}, sizeof(LwSetFile)));
}

static gboolean has_file(const GPtrArray *files, const char *name) {
  for (guint i = 0; i < files->len; i++)
    if (g_ascii_strcasecmp(((const LwSetFile *)files->pdata[i])->name, name) == 0)
      return TRUE;
  return FALSE;
}

static gboolean belongs_to_set(const LwArtworkSet *set, const char *name) {
  static const char *const papers[] = {"readme", "licence", "license", "copying", "credits"};
  for (gsize i = 0; i < G_N_ELEMENTS(papers); i++)
    if (g_ascii_strncasecmp(name, papers[i], strlen(papers[i])) == 0)
      return !g_str_has_suffix(name, "~");
  return g_str_equal(name, LW_ASSIGNMENTS_FILE) ||
         g_strv_contains((const char *const *)set->bitmaps, name);
}

static gboolean add_own_files(const LwArtworkSet *set, GPtrArray *files, GError **error) {
  g_autoptr(GDir) dir = g_dir_open(set->folder, 0, error);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *path = g_build_filename(set->folder, name, NULL);
    if (!belongs_to_set(set, name) || g_file_test(path, G_FILE_TEST_IS_DIR))
      continue;
    GString *bytes = lw_file_read(path, LW_BITMAP_MAX_BYTES, error);
    if (!bytes) {
      g_autofree char *shown = g_filename_display_name(name);
      g_prefix_error(error, "%s: ", shown);
      return FALSE;
    }
    add_file(files, name, g_string_free_to_bytes(bytes));
  }
  return dir != NULL;
}

GPtrArray *lw_artwork_set_read_files(const LwArtworkSet *set, GError **error) {
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(free_file);
  if (set->folder && !add_own_files(set, files, error))
    return NULL;
  g_ptr_array_sort(files, compare_files);
  return g_steal_pointer(&files);
}

GBytes *lw_artwork_set_fill_gap(const LwArtworkSet *set, const LwSetPicture *picture) {
  g_autoptr(GBytes) built_in = lw_built_in_bitmap(set->base, picture->name);
  int side = lw_artwork_set_tile_size(set);
  return side > 0 ? lw_bitmap_scale(built_in, side) : g_steal_pointer(&built_in);
}

static void fill_gaps(const LwArtworkSet *set, GPtrArray *files, int tile) {
  for (guint i = 0; i < set->n_pictures; i++) {
    g_autofree char *name = g_strconcat(set->pictures[i].name, ".bmp", NULL);
    if (set->pictures[i].file || has_file(files, name))
      continue;
    g_autoptr(GBytes) built_in = lw_built_in_bitmap(set->base, set->pictures[i].name);
    add_file(files, name,
             tile > 0 ? lw_bitmap_scale(built_in, tile)
                      : lw_artwork_set_fill_gap(set, &set->pictures[i]));
  }
}

static void scale_own_files(const LwArtworkSet *set, GPtrArray *files, int tile) {
  for (guint i = 0; i < files->len; i++) {
    LwSetFile *file = files->pdata[i];
    for (guint j = 0; j < set->n_pictures + set->n_extra_frames; j++)
      if (lw_set_picture_needs_scaling(&set->pictures[j], tile) &&
          g_str_equal(set->pictures[j].file, file->name)) {
        g_autoptr(GBytes) old = file->bytes;
        file->bytes = lw_bitmap_scale(old, tile);
      }
  }
}

/* Other files in the folder would become part of the set, so it has to be empty. */
static gboolean make_folder(const char *folder, LwConsent consent, GError **error) {
  if (g_mkdir_with_parents(folder, 0777) != 0)
    return lw_fail(error, LW_ERROR_UNWRITABLE, _("Cannot make the folder: %s"), g_strerror(errno));
  g_autoptr(GDir) dir = g_dir_open(folder, 0, error);
  if (dir && g_dir_read_name(dir) && consent != LW_CONSENT_ALL)
    return lw_fail(error, LW_ERROR_EXISTS,
                   _("The folder exists and is not empty: choose a new name for the set"));
  return dir != NULL;
}

guint lw_artwork_set_copy(const LwArtworkSet *set, LwSetCopy copy, GError **error) {
  g_autoptr(GPtrArray) files = lw_artwork_set_read_files(set, error);
  if (!files || !make_folder(copy.folder, copy.consent, error))
    return 0;
  if (copy.tile > 0)
    scale_own_files(set, files, copy.tile);
  fill_gaps(set, files, copy.tile);

  g_autoptr(LwOutputs) outputs = lw_outputs_new();
  for (guint i = 0; i < files->len; i++) {
    const LwSetFile *file = files->pdata[i];
    g_autofree char *path = g_build_filename(copy.folder, file->name, NULL);
    lw_outputs_add(outputs, path, g_bytes_ref(file->bytes), LW_OUTPUT_UNNAMED);
  }
  return lw_outputs_write(outputs, copy.consent, error) ? files->len : 0;
}
