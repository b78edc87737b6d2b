/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/files/file-memo.h"

#include <glib/gstdio.h>

#define MAX_ENTRIES 2048
/* A second change within one tick of a file system's clock leaves the same time behind. */
#define FINE_TICK (20 * G_TIME_SPAN_MILLISECOND)
#define COARSE_TICK (2 * G_TIME_SPAN_SECOND)

typedef struct {
  char *path;
  guint64 inode;
  gint64 size;
  gint64 changed_at;
  gboolean too_fresh;
} Stamp;

typedef struct {
  LwFileStamps *stamps;
  gpointer value;
  GDestroyNotify unref;
} Entry;

static Stamp read_stamp(const char *path) {
  GStatBuf status;
  if (g_stat(path, &status) != 0)
    return (Stamp){0};
  gint64 changed_at = status.st_ctim.tv_sec * G_USEC_PER_SEC + status.st_ctim.tv_nsec / 1000;
  gint64 age = g_get_real_time() - changed_at;
  return (Stamp){NULL, status.st_ino, status.st_size, changed_at,
                 ABS(age) < (status.st_ctim.tv_nsec ? FINE_TICK : COARSE_TICK)};
}

void lw_file_stamps_add(LwFileStamps *stamps, const char *path) {
  Stamp stamp = read_stamp(path);
  stamp.path = g_strdup(path);
  g_array_append_val(stamps, stamp);
}

static gboolean stamps_hold(const LwFileStamps *stamps) {
  for (guint i = 0; i < stamps->len; i++) {
    const Stamp *then = &g_array_index(stamps, Stamp, i);
    Stamp now = read_stamp(then->path);
    if (then->too_fresh || now.inode != then->inode || now.size != then->size ||
        now.changed_at != then->changed_at)
      return FALSE;
  }
  return TRUE;
}

static void clear_stamp(gpointer stamp) {
  g_free(((Stamp *)stamp)->path);
}

static void free_entry(gpointer data) {
  Entry *entry = data;
  g_array_unref(entry->stamps);
  entry->unref(entry->value);
  g_free(entry);
}

gpointer lw_file_memo_get(LwFileMemo *memo, const char *key, gconstpointer request) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&memo->lock);
  if (!memo->entries)
    memo->entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entry);
  Entry *entry = g_hash_table_lookup(memo->entries, key);
  if (entry && stamps_hold(entry->stamps))
    return memo->ref(entry->value);

  if (g_hash_table_size(memo->entries) >= MAX_ENTRIES)
    g_hash_table_remove_all(memo->entries);
  entry = g_new(Entry, 1);
  entry->stamps = g_array_new(FALSE, FALSE, sizeof(Stamp));
  g_array_set_clear_func(entry->stamps, clear_stamp);
  entry->value = memo->make(request, entry->stamps);
  entry->unref = memo->unref;
  g_hash_table_insert(memo->entries, g_strdup(key), entry);
  return memo->ref(entry->value);
}
