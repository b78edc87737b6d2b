/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/text/paths.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

LwFolderCache *lw_folder_cache_new(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
}

static char *fold(const char *name) {
  g_autofree char *shown = g_filename_display_name(name);
  g_autofree char *folded = g_utf8_casefold(shown, -1);
  return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

/* Returns a table of @folder's entries, from each folded name to the first, in byte order, of
 * the names that fold to it. */
static GHashTable *read_folder(LwFolderCache *cache, const char *folder) {
  GHashTable *names = g_hash_table_lookup(cache, folder);
  if (names)
    return names;

  names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_hash_table_insert(cache, g_strdup(folder), names);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *folded = fold(name);
    const char *rival = g_hash_table_lookup(names, folded);
    if (!rival || strcmp(name, rival) < 0)
      g_hash_table_insert(names, g_steal_pointer(&folded), g_strdup(name));
  }
  return names;
}

char *lw_path_find_any_case(LwFolderCache *cache, const char *folder, const char *path) {
  g_autoptr(LwFolderCache) folders = cache ? g_hash_table_ref(cache) : lw_folder_cache_new();
  g_autofree char *reached = g_strdup(g_path_is_absolute(path) ? "/" : folder);
  g_auto(GStrv) parts = g_strsplit(path, "/", -1);
  for (char **part = parts; *part; part++) {
    g_autofree char *exact = g_build_filename(reached, *part, NULL);
    if (!g_file_test(exact, G_FILE_TEST_EXISTS)) {
      g_autofree char *folded = fold(*part);
      const char *name = g_hash_table_lookup(read_folder(folders, reached), folded);
      if (!name)
        return NULL;
      g_free(*part);
      *part = g_strdup(name);
    }
    g_autofree char *parent = reached;
    reached = g_build_filename(parent, *part, NULL);
  }
  return g_strjoinv("/", parts);
}

char *lw_path_join(const char *folder, const char *path) {
  if (g_path_is_absolute(path) || g_str_equal(folder, "."))
    return g_strdup(path);
  return g_build_filename(folder, path, NULL);
}

gboolean lw_path_leaves_folder(const char *path) {
  if (g_path_is_absolute(path) || (g_ascii_isalpha(path[0]) && path[1] == ':'))
    return TRUE;
  g_auto(GStrv) parts = g_strsplit(path, "/", -1);
  int depth = 0;
  for (char **part = parts; *part && depth >= 0; part++)
    if (**part && !g_str_equal(*part, "."))
      depth += g_str_equal(*part, "..") ? -1 : 1;
  return depth < 0;
}

char *lw_path_resolve(const char *path) {
  char *real = realpath(path, NULL);
  char *resolved = real ? g_strdup(real) : g_canonicalize_filename(path, NULL);
  free(real);
  return resolved;
}

GStrv lw_path_list_places(const char *path) {
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  g_autofree char *real = lw_path_resolve(path);
  g_autoptr(GStrvBuilder) places = g_strv_builder_new();
  if (g_str_equal(real, absolute))
    g_strv_builder_add(places, path);
  else if (g_file_test(path, G_FILE_TEST_IS_SYMLINK))
    g_strv_builder_add_many(places, real, path, NULL);
  else
    g_strv_builder_add_many(places, path, real, NULL);
  return g_strv_builder_end(places);
}

char *lw_path_relative(const char *folder, const char *path) {
  g_autofree char *from = g_canonicalize_filename(folder, NULL);
  g_autofree char *to = g_canonicalize_filename(path, NULL);
  g_auto(GStrv) ups = g_strsplit(from + 1, "/", -1);
  g_auto(GStrv) downs = g_strsplit(to + 1, "/", -1);
  guint shared = 0;
  while (ups[shared] && g_strcmp0(ups[shared], downs[shared]) == 0)
    shared++;
  GString *way = g_string_new(NULL);
  for (char **up = ups + shared; *up; up++)
    g_string_append(way, "../");
  g_autofree char *rest = g_strjoinv("/", downs + shared);
  return g_string_free(g_string_append(way, rest), FALSE);
}

char *lw_path_stem(const char *path) {
  char *name = g_path_get_basename(path);
  char *dot = strrchr(name, '.');
  if (dot && dot > name)
    *dot = '\0';
  return name;
}

gboolean lw_paths_meet(const char *first, const char *second) {
  GStatBuf a;
  GStatBuf b;
  if (g_stat(first, &a) == 0 && g_stat(second, &b) == 0)
    return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
  g_autofree char *one = g_canonicalize_filename(first, NULL);
  g_autofree char *other = g_canonicalize_filename(second, NULL);
  return g_str_equal(one, other);
}
