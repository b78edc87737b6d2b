/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Levels are paired in rounds, the surest first: those that are untouched, those that are only
 * moved or renamed, those that are edited under the same name, and last, in their order, the rest
 * if as many are left on each side. */
#include "editor/document/level-match.h"

#define FNV_BASIS G_GUINT64_CONSTANT(14695981039346656037)
#define FNV_PRIME G_GUINT64_CONSTANT(1099511628211)

static guint64 mix(guint64 digest, guint64 value) {
  return (digest ^ value) * FNV_PRIME;
}

static guint64 mix_value(guint64 digest, const LwValue *value) {
  digest = mix(digest, value->key ? g_str_hash(value->key) : 0);
  digest = mix(digest, value->string ? g_str_hash(value->string) : g_double_hash(&value->number));
  for (guint i = 0; i < lw_value_count(value); i++)
    digest = mix_value(digest, lw_value_at(value, i));
  return digest;
}

guint64 lw_level_digest(const LwLevel *level) {
  guint64 digest = level->properties ? mix_value(FNV_BASIS, level->properties) : FNV_BASIS;
  for (int grid = 0; grid < level->n_grids; grid++) {
    for (guint y = 0; y < level->grids[grid].rows->len; y++) {
      const LwRow *row = lw_grid_row(&level->grids[grid], (int)y);
      digest = mix(digest, row->length);
      for (int x = 0; x < row->length; x++)
        digest = mix(digest, row->cells[x]);
    }
  }
  return digest;
}

GArray *lw_trace_levels(const GPtrArray *levels) {
  GArray *traces = g_array_new(FALSE, FALSE, sizeof(LwLevelTrace));
  for (guint i = 0; i < levels->len; i++) {
    const LwLevel *level = levels->pdata[i];
    LwLevelTrace trace = {.id = level->id, .digest = lw_level_digest(level)};
    g_array_append_val(traces, trace);
  }
  return traces;
}

typedef enum { SAME_ID = 1 << 0, SAME_CONTENT = 1 << 1 } Likeness;

static LwLevelTrace *trace_at(GArray *traces, guint index) {
  return &g_array_index(traces, LwLevelTrace, index);
}

static char *describe(const LwLevelTrace *trace, Likeness likeness) {
  return g_strdup_printf("%" G_GUINT64_FORMAT " %s", likeness & SAME_CONTENT ? trace->digest : 0,
                         likeness & SAME_ID ? trace->id : "");
}

static void pair(GArray *before, guint earlier, GArray *after, guint later) {
  trace_at(before, earlier)->match = (int)later;
  trace_at(after, later)->match = (int)earlier;
}

static void pair_alike(GArray *before, GArray *after, Likeness likeness) {
  g_autoptr(GHashTable) waiting =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
  for (guint i = 0; i < before->len; i++) {
    if (trace_at(before, i)->match >= 0)
      continue;
    g_autofree char *key = describe(trace_at(before, i), likeness);
    if (!g_hash_table_contains(waiting, key))
      g_hash_table_insert(waiting, g_strdup(key), g_queue_new());
    g_queue_push_tail(g_hash_table_lookup(waiting, key), GUINT_TO_POINTER(i));
  }

  for (guint i = 0; i < after->len; i++) {
    if (trace_at(after, i)->match >= 0)
      continue;
    g_autofree char *key = describe(trace_at(after, i), likeness);
    GQueue *alike = g_hash_table_lookup(waiting, key);
    if (alike && !g_queue_is_empty(alike))
      pair(before, GPOINTER_TO_UINT(g_queue_pop_head(alike)), after, i);
  }
}

static GArray *list_unpaired(GArray *traces) {
  GArray *indices = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < traces->len; i++)
    if (trace_at(traces, i)->match < 0 && !trace_at(traces, i)->gone)
      g_array_append_val(indices, i);
  return indices;
}

void lw_match_levels(GArray *before, GArray *after, gboolean ids_are_positions) {
  for (guint i = 0; i < before->len; i++)
    trace_at(before, i)->match = -1;
  for (guint i = 0; i < after->len; i++)
    trace_at(after, i)->match = -1;

  pair_alike(before, after, SAME_ID | SAME_CONTENT);
  pair_alike(before, after, SAME_CONTENT);
  if (!ids_are_positions)
    pair_alike(before, after, SAME_ID);

  g_autoptr(GArray) earlier = list_unpaired(before);
  g_autoptr(GArray) later = list_unpaired(after);
  for (guint i = 0; earlier->len == later->len && i < earlier->len; i++)
    pair(before, g_array_index(earlier, guint, i), after, g_array_index(later, guint, i));
}
