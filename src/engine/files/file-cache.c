/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/files/file-cache.h"

#define MAX_ENTRIES 2048

typedef struct {
  LwFileStamps *stamps;
  gpointer value;
  GDestroyNotify unref;
} Entry;

static void free_entry(gpointer data) {
  Entry *entry = data;
  g_array_unref(entry->stamps);
  entry->unref(entry->value);
  g_free(entry);
}

gpointer lw_file_cache_get(LwFileCache *cache, const char *key, gconstpointer request) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->lock);
  if (!cache->entries)
    cache->entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entry);
  Entry *entry = g_hash_table_lookup(cache->entries, key);
  if (entry && lw_file_stamps_hold(entry->stamps))
    return cache->ref(entry->value);

  if (g_hash_table_size(cache->entries) >= MAX_ENTRIES)
    g_hash_table_remove_all(cache->entries);
  entry = g_new(Entry, 1);
  entry->stamps = lw_file_stamps_new();
  entry->value = cache->make(request, entry->stamps);
  entry->unref = cache->unref;
  g_hash_table_insert(cache->entries, g_strdup(key), entry);
  return cache->ref(entry->value);
}
