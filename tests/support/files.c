/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/files.h"

void lw_test_write(const char *path, const char *text) {
  lw_test_write_bytes(path, text, strlen(text));
}

void lw_test_write_bytes(const char *path, const char *bytes, gsize length) {
  g_autoptr(GError) error = NULL;
  g_file_set_contents(path, bytes, (gssize)length, &error);
  g_assert_no_error(error);
}

GString *lw_test_read(const char *path) {
  g_autoptr(GError) error = NULL;
  g_autofree char *bytes = NULL;
  gsize length = 0;
  g_file_get_contents(path, &bytes, &length, &error);
  g_assert_no_error(error);
  return g_string_new_len(bytes, (gssize)length);
}

void lw_test_file_holds(LwTestPlace place, const char *path, const char *bytes, gsize length) {
  g_autoptr(GString) found = lw_test_read(path);
  if (found->len != length || memcmp(found->str, bytes, length) != 0)
    lw_test_fail(place, "%s holds %zu bytes:\n%s\nand not these %zu:\n%s", path, found->len,
                 g_strescape(found->str, NULL), length, g_strescape(bytes, NULL));
}

static int compare_paths(gconstpointer first, gconstpointer second) {
  return strcmp(*(char *const *)first, *(char *const *)second);
}

GPtrArray *lw_test_list(const char *folder, const char *suffix) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GDir) entries = g_dir_open(folder, 0, &error);
  g_assert_no_error(error);
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; (name = g_dir_read_name(entries));)
    if (g_str_has_suffix(name, suffix))
      g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
  g_ptr_array_sort(paths, compare_paths);
  return paths;
}

char *lw_test_project_path(const char *relative) {
  return g_build_filename(LW_TEST_PROJECT, relative, NULL);
}

GPtrArray *lw_test_corpus(const char *folder, const char *suffix) {
  const char *corpus = g_getenv("LEVELWRIGHT_CORPUS");
  if (!corpus || !*corpus) {
    g_test_skip("LEVELWRIGHT_CORPUS is not set");
    return NULL;
  }
  g_autofree char *path = g_build_filename(corpus, folder, NULL);
  return lw_test_list(path, suffix);
}

LwSnapshot *lw_test_disk(void) {
  LwSnapshot *snapshot = lw_snapshot_new();
  g_test_queue_destroy((GDestroyNotify)lw_snapshot_free, snapshot);
  return snapshot;
}
