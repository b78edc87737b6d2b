/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/adventure/scores.h"

#include "editor/document/store.h"
#include "formats/text/paths.h"

enum { SCORE, FIRST_LEVEL, LAST_LEVEL, FINISHED, ASSISTED, TIME, N_FIELDS };

static char *group_of(const char *adventure_path) {
  g_autofree char *real = lw_path_resolve(adventure_path);
  return g_uri_escape_string(real, "/", FALSE);
}

static GArray *read_scores(GKeyFile *keys, const char *group) {
  GArray *scores = g_array_new(FALSE, FALSE, sizeof(LwScore));
  for (int place = 1; place <= LW_MOST_SCORES; place++) {
    g_autofree char *key = g_strdup_printf("%d", place);
    gsize count = 0;
    g_auto(GStrv) words = g_key_file_get_string_list(keys, group, key, &count, NULL);
    if (!words || count < N_FIELDS)
      continue;
    gint64 fields[N_FIELDS];
    for (int i = 0; i < N_FIELDS; i++)
      fields[i] = g_ascii_strtoll(words[i], NULL, 10);
    LwScore score = {(int)fields[SCORE],    (int)fields[FIRST_LEVEL], (int)fields[LAST_LEVEL],
                     fields[FINISHED] != 0, fields[ASSISTED] != 0,    fields[TIME]};
    g_array_append_val(scores, score);
  }
  return scores;
}

GArray *lw_scores_load(const char *adventure_path) {
  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_SCORES);
  g_autofree char *group = group_of(adventure_path);
  return read_scores(keys, group);
}

gboolean lw_scores_add(const char *adventure_path, const LwScore *score, int *place,
                       GError **error) {
  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_SCORES);
  g_autofree char *group = group_of(adventure_path);
  g_autoptr(GArray) scores = read_scores(keys, group);
  guint index = 0;
  while (index < scores->len && g_array_index(scores, LwScore, index).score >= score->score)
    index++;
  *place = index < LW_MOST_SCORES ? (int)index : -1;
  if (*place < 0)
    return TRUE;
  g_array_insert_vals(scores, index, score, 1);
  for (guint i = 0; i < MIN(scores->len, LW_MOST_SCORES); i++) {
    const LwScore *each = &g_array_index(scores, LwScore, i);
    g_autofree char *key = g_strdup_printf("%u", i + 1);
    g_autofree char *value =
        g_strdup_printf("%d;%d;%d;%d;%d;%" G_GINT64_FORMAT, each->score, each->first_level,
                        each->last_level, each->finished, each->assisted, each->time);
    g_key_file_set_value(keys, group, key, value);
  }
  return lw_store_save(LW_STORE_SCORES, keys, error);
}

static void rename_group(GKeyFile *keys, const char *old, const char *new) {
  g_key_file_remove_group(keys, new, NULL);
  g_auto(GStrv) places = g_key_file_get_keys(keys, old, NULL, NULL);
  for (char **place = places; *place; place++) {
    g_autofree char *value = g_key_file_get_value(keys, old, *place, NULL);
    g_key_file_set_value(keys, new, *place, value);
  }
  g_key_file_remove_group(keys, old, NULL);
}

gboolean lw_scores_follow(const LwBatch *batch, LwSide side, GError **error) {
  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_SCORES);
  g_auto(GStrv) groups = g_key_file_get_groups(keys, NULL);
  gboolean has_changed = FALSE;
  for (char **group = groups; *group; group++) {
    g_autofree char *path = g_uri_unescape_string(*group, NULL);
    g_autofree char *moved = path ? lw_batch_carry(batch, path, side) : NULL;
    if (g_strcmp0(path, moved) == 0)
      continue;

    g_autofree char *new_group = group_of(moved);
    rename_group(keys, *group, new_group);
    has_changed = TRUE;
  }
  return !has_changed || lw_store_save(LW_STORE_SCORES, keys, error);
}
