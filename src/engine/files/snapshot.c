/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/files/snapshot.h"

#include "formats/text/paths.h"

LwSnapshot *lw_snapshot_new(void) {
  LwSnapshot *snapshot = g_new(LwSnapshot, 1);
  snapshot->unsaved =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)lw_source_free);
  snapshot->stamps = lw_file_stamps_new();
  return snapshot;
}

void lw_snapshot_free(LwSnapshot *snapshot) {
  g_hash_table_unref(snapshot->unsaved);
  g_array_unref(snapshot->stamps);
  g_free(snapshot);
}

void lw_snapshot_add_unsaved(LwSnapshot *snapshot, const char *path, const LwSource *source) {
  g_hash_table_insert(snapshot->unsaved, lw_path_resolve(path), lw_source_copy(source));
}

gboolean lw_snapshot_find_unsaved(LwSnapshot *snapshot, const char *path, LwSource **source,
                                  GError **error) {
  lw_file_stamps_add(snapshot->stamps, path)->may_be_open = TRUE;
  *source = NULL;
  if (g_hash_table_size(snapshot->unsaved) == 0)
    return TRUE;

  g_autofree char *real = lw_path_resolve(path);
  const LwSource *unsaved = g_hash_table_lookup(snapshot->unsaved, real);
  if (unsaved && unsaved->fault) {
    g_propagate_error(error, g_error_copy(unsaved->fault));
    return FALSE;
  }
  if (unsaved)
    *source = lw_source_copy(unsaved);
  return TRUE;
}
