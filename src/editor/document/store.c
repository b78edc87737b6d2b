/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/document/store.h"

#include <glib/gi18n.h>

#include "formats/text/error.h"
#include "formats/text/file.h"

#define VERSION 1
#define HEADER "levelwright"

char *lw_store_get_path(LwStore store) {
  static const char *const names[] = {"state.ini", "stamps.ini", "scores.ini"};
  return g_build_filename(store == LW_STORE_STAMPS ? g_get_user_data_dir() : g_get_user_state_dir(),
                          "levelwright", names[store], NULL);
}

GKeyFile *lw_store_load(LwStore store) {
  g_autofree char *path = lw_store_get_path(store);
  GKeyFile *keys = g_key_file_new();
  g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL);
  int version = g_key_file_get_integer(keys, HEADER, "version", NULL);
  if (version > VERSION)
    g_key_file_load_from_data(keys, "", 0, G_KEY_FILE_NONE, NULL);
  g_key_file_set_integer(keys, HEADER, "version", MAX(version, VERSION));
  return keys;
}

/* Stamps and scores are the user's own, so a file of them that was not read must not be replaced
 * by one that holds only the latest. */
static gboolean check_readable(const char *path, GError **error) {
  g_autoptr(GKeyFile) keys = g_key_file_new();
  return !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
         g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL) ||
         lw_fail(error, LW_ERROR_UNREADABLE,
                 _("The file cannot be read, so it is left as it is; correct it or remove it"));
}

static gboolean write_keys(const char *path, GKeyFile *keys, GError **error) {
  if (g_key_file_get_integer(keys, HEADER, "version", NULL) > VERSION)
    return lw_fail(error, LW_ERROR_UNWRITABLE,
                   _("The file is from a newer version of Levelwright"));

  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0700);
  gsize length = 0;
  g_autofree char *text = g_key_file_to_data(keys, &length, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, length);
  return lw_file_write(path, bytes, error);
}

gboolean lw_store_save(LwStore store, GKeyFile *keys, GError **error) {
  g_autofree char *path = lw_store_get_path(store);
  if ((store == LW_STORE_STATE || check_readable(path, error)) && write_keys(path, keys, error))
    return TRUE;

  g_autofree char *shown = g_filename_display_name(path);
  g_prefix_error(error, "%s: ", shown);
  return FALSE;
}

GStrv lw_store_get_paths(GKeyFile *keys, const char *group, const char *key) {
  g_auto(GStrv) uris = g_key_file_get_string_list(keys, group, key, NULL, NULL);
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  for (char **uri = uris; uri && *uri; uri++) {
    g_autofree char *path = g_filename_from_uri(*uri, NULL, NULL);
    if (path)
      g_strv_builder_add(paths, path);
  }
  return g_strv_builder_end(paths);
}

void lw_store_set_paths(GKeyFile *keys, const char *group, const char *key,
                        const char *const *paths) {
  g_autoptr(GPtrArray) uris = g_ptr_array_new_full(1, g_free);
  for (; *paths; paths++)
    g_ptr_array_add(uris, g_filename_to_uri(*paths, NULL, NULL));
  g_key_file_set_string_list(keys, group, key, (const char *const *)uris->pdata, uris->len);
}
