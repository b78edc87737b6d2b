/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/move/relocation.h"

#include <string.h>

LwRelocation *lw_relocation_new(void) {
  LwRelocation *self = g_new(LwRelocation, 1);
  *self = (LwRelocation){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                         lw_folder_cache_new()};
  return self;
}

void lw_relocation_free(LwRelocation *self) {
  g_hash_table_unref(self->forward);
  g_hash_table_unref(self->back);
  g_hash_table_unref(self->folders);
  g_free(self);
}

char *lw_path_identify(const char *path) {
  g_autofree char *trimmed = g_strdup(path);
  for (gsize end = strlen(trimmed); end > 1 && trimmed[end - 1] == '/'; end--)
    trimmed[end - 1] = '\0';

  g_autofree char *parent = g_path_get_dirname(trimmed);
  g_autofree char *name = g_path_get_basename(trimmed);
  gboolean is_known = g_file_test(parent, G_FILE_TEST_EXISTS) || g_str_equal(parent, trimmed);
  g_autofree char *folder = is_known ? lw_path_resolve(parent) : lw_path_identify(parent);
  return g_canonicalize_filename(name, folder);
}

void lw_relocation_add(LwRelocation *self, const char *from, const char *to) {
  g_hash_table_insert(self->forward, g_strdup(from), g_strdup(to));
  g_hash_table_insert(self->back, g_strdup(to), g_strdup(from));
}

/* Looks up @path and each folder above it, and returns NULL if none is in @table. */
static char *look_up(GHashTable *table, const char *path) {
  g_autofree char *start = g_strdup(path);
  for (char *end = start + strlen(start); end && end > start; end = strrchr(start, '/')) {
    *end = '\0';
    const char *other = g_hash_table_lookup(table, start);
    if (other)
      return g_strconcat(other, path + (end - start), NULL);
  }
  return NULL;
}

char *lw_relocation_carry(const LwRelocation *self, const char *path) {
  char *moved = look_up(self->forward, path);
  return moved ? moved : g_strdup(path);
}

char *lw_relocation_trace(const LwRelocation *self, const char *path) {
  char *origin = look_up(self->back, path);
  return origin ? origin : g_strdup(path);
}

gboolean lw_relocation_moves(const LwRelocation *self, const char *path) {
  g_autofree char *moved = look_up(self->forward, path);
  return moved != NULL;
}

char *lw_relocation_find_before(const LwRelocation *self, const char *path) {
  g_autofree char *found = lw_path_find_any_case(self->folders, "/", path);
  if (!found)
    return NULL;

  /* A link to a file that moves will lead nowhere, so it is the file that counts. */
  g_autofree char *identity = lw_path_identify(found);
  g_autofree char *real = lw_path_resolve(found);
  gboolean is_left_dangling =
      !lw_relocation_moves(self, identity) && lw_relocation_moves(self, real);
  return is_left_dangling ? g_steal_pointer(&real) : g_steal_pointer(&identity);
}

char *lw_relocation_find_after(const LwRelocation *self, const char *path) {
  g_autofree char *identity = lw_path_identify(path);
  g_autofree char *origin = look_up(self->back, identity);
  g_autofree char *found = lw_relocation_find_before(self, origin ? origin : identity);
  if (!found || (!origin && lw_relocation_moves(self, found)))
    return NULL;
  return lw_relocation_carry(self, found);
}
