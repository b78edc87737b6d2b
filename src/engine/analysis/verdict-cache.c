/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What has been found out already about the same text. */
#include "engine/analysis/analysis-private.h"

#define MOST_CACHED 2048
/* A longer text would take too long to sum after every stroke. */
#define MOST_BYTES_SUMMED (128 << 10)

struct LwVerdictCache {
  GMutex lock;
  GHashTable *analyses;
};

LwVerdictCache *lw_verdict_cache_new(void) {
  LwVerdictCache *cache = g_atomic_rc_box_new0(LwVerdictCache);
  g_mutex_init(&cache->lock);
  cache->analyses =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)lw_analysis_unref);
  return cache;
}

LwVerdictCache *lw_verdict_cache_ref(LwVerdictCache *cache) {
  return g_atomic_rc_box_acquire(cache);
}

static void clear_cache(gpointer data) {
  LwVerdictCache *cache = data;
  g_mutex_clear(&cache->lock);
  g_hash_table_unref(cache->analyses);
}

void lw_verdict_cache_unref(LwVerdictCache *cache) {
  g_atomic_rc_box_release_full(cache, clear_cache);
}

/* The text does not tell all about a level that names other files. */
char *lw_verdict_cache_make_key(const LwSource *source, const LwAnalysisRequest *request) {
  const LwLevel *level = request->level;
  if (level->links || source->text->len > MOST_BYTES_SUMMED)
    return NULL;
  g_autofree char *sum =
      g_compute_checksum_for_string(G_CHECKSUM_MD5, source->text->str, (gssize)source->text->len);
  g_autofree char *demands = lw_design_sum_demands(request->design);
  return g_strdup_printf("%s %s %s %d %s", sum, demands, source->format->name, level->difficulty,
                         level->id);
}

LwAnalysis *lw_analysis_find_earlier(const LwAnalysisRequest *request) {
  if (request->cache_key) {
    LwVerdictCache *cache = request->search.cache;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->lock);
    const LwAnalysis *cached = g_hash_table_lookup(cache->analyses, request->cache_key);
    if (cached)
      return lw_analysis_ref(cached);
  }
  return request->earlier && request->earlier->solution ? lw_analysis_ref(request->earlier) : NULL;
}

/* A search that was cancelled has not had the time that it claims. */
void lw_analysis_remember(const LwAnalysisRequest *request, const LwAnalysis *analysis) {
  if (!request->cache_key || g_cancellable_is_cancelled(request->search.budget.cancellable))
    return;

  LwVerdictCache *cache = request->search.cache;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->lock);
  if (g_hash_table_size(cache->analyses) >= MOST_CACHED)
    g_hash_table_remove_all(cache->analyses);
  g_hash_table_insert(cache->analyses, g_strdup(request->cache_key), lw_analysis_ref(analysis));
}
