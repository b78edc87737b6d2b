/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Guessing what has become of an adventure's missing levels. Only levels that the adventure does
 * not list come into question. One of the same name has been moved. One whose name holds the old
 * name, or much of it, has been renamed, as has the only one where one level is missing. */
#include <string.h>

#include "engine/project/adventure.h"
#include "engine/project/folder.h"
#include "formats/text/paths.h"

#define SEARCH_DEPTH 3
#define MOST_GUESSES 100 /* Each is compared with every unlisted file. */
#define SAME_NAME G_MAXINT

static char *fold_stem(const char *path) {
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *stem = lw_path_stem(name);
  return g_utf8_casefold(stem, -1);
}

static char *keep_digits(const char *text) {
  GString *digits = g_string_new(NULL);
  for (; *text; text++)
    if (g_ascii_isdigit(*text) && (digits->len > 0 || *text != '0'))
      g_string_append_c(digits, *text);
  return g_string_free(digits, FALSE);
}

/* How many characters two stems share at their ends, or 0 if that is too few to go by. Levels
 * with different numbers are different levels, however alike their names. */
static int rate_likeness(const char *old, const char *new) {
  g_autofree char *old_digits = keep_digits(old);
  g_autofree char *new_digits = keep_digits(new);
  if (g_str_equal(old, new))
    return SAME_NAME;
  if (*old_digits && *new_digits && !g_str_equal(old_digits, new_digits))
    return 0;

  int old_length = (int)strlen(old);
  int new_length = (int)strlen(new);
  int shorter = MIN(old_length, new_length);
  int shared = 0;
  while (shared < shorter && old[shared] == new[shared])
    shared++;
  for (int back = 1; shared < shorter && old[old_length - back] == new[new_length - back]; back++)
    shared++;

  if (old_length > 2 && strstr(new, old))
    return old_length;
  return shared > 1 && 2 * shared >= old_length ? shared : 0;
}

static GPtrArray *list_unlisted(const LwAdventure *adventure) {
  g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < adventure->entries->len; i++)
    g_hash_table_add(listed, lw_path_resolve(lw_adventure_entry(adventure, i)->path));

  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(LwFolder) folder = lw_folder_list_to_depth(adventure->folder, SEARCH_DEPTH, NULL);
  for (guint i = 0; folder && i < folder->entries->len; i++) {
    const LwFolderEntry *entry = folder->entries->pdata[i];
    g_autofree char *real = lw_path_resolve(entry->path);
    /* A level of another adventure has not just been moved there. */
    if (entry->format == adventure->kind->format && !entry->adventure &&
        !g_hash_table_contains(listed, real) && g_utf8_validate(entry->name, -1, NULL))
      g_ptr_array_add(paths, g_strdup(entry->path));
  }
  return paths;
}

static char *find_most_alike(const char *missing, const GPtrArray *unlisted) {
  g_autofree char *old = fold_stem(missing);
  const char *best = NULL;
  int best_likeness = 0;
  for (guint i = 0; i < unlisted->len; i++) {
    g_autofree char *stem = fold_stem(unlisted->pdata[i]);
    int likeness = rate_likeness(old, stem);
    if (likeness > best_likeness) {
      best = unlisted->pdata[i];
      best_likeness = likeness;
    }
  }
  return g_strdup(best);
}

static char *find_only_one_beside(const char *missing, const GPtrArray *unlisted) {
  g_autofree char *folder = g_path_get_dirname(missing);
  const char *found = NULL;
  for (guint i = 0; i < unlisted->len; i++) {
    g_autofree char *its_folder = g_path_get_dirname(unlisted->pdata[i]);
    if (!lw_paths_meet(folder, its_folder))
      continue;
    if (found)
      return NULL;
    found = unlisted->pdata[i];
  }
  return g_strdup(found);
}

GPtrArray *lw_adventure_find_likely_files(const LwAdventure *adventure) {
  GPtrArray *likely = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_set_size(likely, (int)adventure->entries->len);
  g_autoptr(GArray) missing = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < adventure->entries->len && missing->len < MOST_GUESSES; i++)
    if (lw_adventure_entry(adventure, i)->is_missing)
      g_array_append_val(missing, i);

  g_autoptr(GPtrArray) unlisted = missing->len > 0 ? list_unlisted(adventure) : NULL;
  for (guint i = 0; i < missing->len; i++) {
    guint index = g_array_index(missing, guint, i);
    const char *path = lw_adventure_entry(adventure, index)->path;
    likely->pdata[index] = find_most_alike(path, unlisted);
    if (!likely->pdata[index] && missing->len == 1)
      likely->pdata[index] = find_only_one_beside(path, unlisted);
  }
  return likely;
}
