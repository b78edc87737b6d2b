/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the templates of a module. Every layout asks for them, so a folder is listed again only
 * when it has changed. */
#include "engine/files/file-cache.h"
#include "engine/games/hworld/module.h"
#include "formats/text/array.h"

#define DEEPEST_FOLDER 4 /* under `data`, in which templates are looked for */

/* Returns the sorted paths of the templates and the real folders in @folder. */
static gpointer list_folder(gconstpointer folder, LwFileStamps *stamps) {
  lw_file_stamps_add(stamps, folder);
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    gboolean is_wanted =
        lw_format_fits_name(&lw_props_format, path) ||
        (g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK));
    if (name[0] != '.' && is_wanted)
      g_ptr_array_add(paths, g_steal_pointer(&path));
  }
  g_ptr_array_sort(paths, lw_compare_strings);
  return paths;
}

static void add_folder(GPtrArray *templates, const char *folder, int depth, LwSnapshot *snapshot) {
  static LwFileCache cache = {list_folder, (GBoxedCopyFunc)g_ptr_array_ref,
                              .unref = (GDestroyNotify)g_ptr_array_unref};
  lw_file_stamps_add(snapshot->stamps, folder);
  g_autoptr(GPtrArray) paths = lw_file_cache_get(&cache, folder, folder);

  for (guint i = 0; i < paths->len && templates->len <= LW_HW_MAX_TEMPLATES; i++) {
    const char *path = paths->pdata[i];
    if (lw_format_fits_name(&lw_props_format, path))
      g_ptr_array_add(templates, g_strdup(path));
    else if (depth > 0)
      add_folder(templates, path, depth - 1, snapshot);
  }
}

GPtrArray *lw_hw_list_templates(const char *module, LwSnapshot *snapshot) {
  GPtrArray *templates = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *data = lw_hw_resolve_path(NULL, module, module, "./data");
  add_folder(templates, module, 0, snapshot);
  add_folder(templates, data, DEEPEST_FOLDER, snapshot);
  return templates;
}
