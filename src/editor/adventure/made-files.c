/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/adventure/made-files.h"

#include <glib/gstdio.h>

#include "formats/text/file.h"
#include "formats/text/paths.h"

gboolean lw_made_files_write(const char *path, GBytes *bytes, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0777);
  return lw_file_write(path, bytes, error);
}

static gboolean is_listed(const LwAdventure *adventure, const char *path) {
  for (guint i = 0; i < adventure->entries->len; i++)
    if (lw_paths_meet(lw_adventure_entry(adventure, i)->path, path))
      return TRUE;
  return FALSE;
}

static gboolean is_untouched(LwProject *project, const char *path, GBytes *made) {
  LwDocument *open = lw_project_find(project, path);
  g_autoptr(GBytes) bytes = lw_file_map(path);
  return !(open && lw_document_is_modified(open)) && bytes && g_bytes_equal(bytes, made);
}

gboolean lw_made_files_follow(GHashTable *made, const LwAdventure *adventure, LwProject *project,
                              LwDocument *document) {
  gboolean any_came_back = FALSE;
  GHashTableIter each;
  g_hash_table_iter_init(&each, made);
  for (gpointer path, bytes; g_hash_table_iter_next(&each, &path, &bytes);) {
    gboolean listed = is_listed(adventure, path);
    if (listed && !g_file_test(path, G_FILE_TEST_EXISTS))
      any_came_back |= lw_made_files_write(path, bytes, NULL); /* Or else it shows as missing. */
    else if (!listed && is_untouched(project, path, bytes))
      (void)g_unlink(path);

    if (listed && !lw_document_is_modified(document))
      g_hash_table_iter_remove(&each);
  }
  return any_came_back;
}
