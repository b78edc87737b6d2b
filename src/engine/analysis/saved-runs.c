/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/analysis/saved-runs.h"

#include "engine/catalogue/catalogue.h"
#include "engine/files/file-cache.h"

/* One of the first two is set. */
typedef struct {
  LwProofs *proofs;
  GError *fault;
  GMutex lock; /* Asking the proofs for a level's list may add that list. */
} RunsFile;

static gpointer read_file(gconstpointer path, LwFileStamps *stamps) {
  RunsFile *file = g_atomic_rc_box_new0(RunsFile);
  g_mutex_init(&file->lock);
  lw_file_stamps_add_exact(stamps, path);
  file->proofs = lw_proofs_load(path, &file->fault);
  return file;
}

static void clear_file(gpointer data) {
  RunsFile *file = data;
  g_clear_pointer(&file->proofs, lw_proofs_free);
  g_clear_error(&file->fault);
  g_mutex_clear(&file->lock);
}

static void unref_file(gpointer file) {
  g_atomic_rc_box_release_full(file, clear_file);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RunsFile, unref_file)

/* Returns NULL for a level that has no file, or cannot be read. */
static RunsFile *open_file(LwFiledLevel filed) {
  static LwFileCache cache = {
      .make = read_file, .ref = g_atomic_rc_box_acquire, .unref = unref_file};
  if (!filed.source || !filed.home.level_path)
    return NULL;

  g_autofree char *path = lw_proof_path(filed.home.level_path);
  return lw_file_cache_get(&cache, path, path);
}

GPtrArray *lw_load_saved_runs(LwFiledLevel filed) {
  GPtrArray *runs = lw_proof_list_new();
  g_autoptr(RunsFile) file = open_file(filed);
  if (!file || !file->proofs)
    return runs;

  const LwLevel *level = lw_filed_level(filed);
  const LwFileKind *kind = lw_kind_for_format(filed.source->format);
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&file->lock);
  const GPtrArray *saved = lw_proofs_list(file->proofs, kind, level->id, level->difficulty);
  for (guint i = 0; i < saved->len; i++)
    g_ptr_array_add(runs, lw_proof_copy(saved->pdata[i]));
  return runs;
}

gboolean lw_check_saved_runs(LwFiledLevel filed, GError **error) {
  g_autoptr(RunsFile) file = open_file(filed);
  if (!file || !file->fault)
    return TRUE;
  g_propagate_error(error, g_error_copy(file->fault));
  return FALSE;
}
