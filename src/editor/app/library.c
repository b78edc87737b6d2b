/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/app/library.h"

#include <string.h>

#include "editor/document/store.h"
#include "editor/widgets/parts.h"
#include "engine/catalogue/catalogue.h"
#include "formats/text/array.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

#define EXAMPLES LW_RESOURCES "/examples/"
#define MOST_RECENT_FILES 10

/* A world is a folder, and is entered by the file of the folder's name in its `data`. */
static void add_world(GStrvBuilder *files, const char *folder) {
  g_autofree char *data = g_strconcat(EXAMPLES, folder, "data/", NULL);
  g_auto(GStrv) names = g_resources_enumerate_children(data, 0, NULL);
  for (char **name = names; name && *name; name++) {
    g_autofree char *stem = lw_path_stem(*name);
    g_autofree char *namesake = g_strconcat(stem, "/", NULL);
    g_autofree char *entry = g_strconcat(folder, "data/", *name, NULL);
    if (g_str_equal(namesake, folder))
      g_strv_builder_add(files, entry);
  }
}

GStrv lw_list_examples(void) {
  g_auto(GStrv) all = g_resources_enumerate_children(EXAMPLES, 0, NULL);
  g_autoptr(GStrvBuilder) files = g_strv_builder_new();
  for (char **name = all; *name; name++)
    if (g_str_has_suffix(*name, "/"))
      add_world(files, *name);
    else
      g_strv_builder_add(files, *name);
  GStrv names = g_strv_builder_end(files);
  qsort(names, g_strv_length(names), sizeof *names, lw_compare_strings);
  return names;
}

LwSource *lw_load_example(const char *name, GError **error) {
  g_autofree char *path = g_strconcat(EXAMPLES, name, NULL);
  g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, error);
  return bytes ? lw_catalogue_read(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                                   name, error)
               : NULL;
}

static gboolean unpack(const char *name, const char *folder, GError **error) {
  g_autofree char *resource = g_strconcat(EXAMPLES, name, NULL);
  g_autofree char *path = g_build_filename(folder, name, NULL);
  if (!g_str_has_suffix(name, "/")) {
    g_autoptr(GBytes) bytes = g_resources_lookup_data(resource, 0, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS) || lw_file_write(path, bytes, error);
  }
  g_mkdir_with_parents(path, 0777);
  g_auto(GStrv) children = g_resources_enumerate_children(resource, 0, NULL);
  for (char **child = children; child && *child; child++) {
    g_autofree char *inner = g_strconcat(name, *child, NULL);
    if (!unpack(inner, folder, error))
      return FALSE;
  }
  return TRUE;
}

char *lw_unpack_example(const char *name, GError **error) {
  g_autofree char *folder =
      g_build_filename(g_get_user_data_dir(), "levelwright", "examples", NULL);
  g_autofree char *stem = lw_path_stem(name);
  g_autofree char *levels = g_strconcat(stem, "/", NULL);
  return unpack(levels, folder, error) && unpack(name, folder, error)
             ? g_build_filename(folder, name, NULL)
             : NULL;
}

GStrv lw_list_recent_files(void) {
  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_STATE);
  g_auto(GStrv) paths = lw_store_get_paths(keys, "recent", "files");
  g_autoptr(GStrvBuilder) found = g_strv_builder_new();
  for (char **path = paths; *path; path++)
    if (g_file_test(*path, G_FILE_TEST_EXISTS))
      g_strv_builder_add(found, *path);
  return g_strv_builder_end(found);
}

void lw_add_recent_file(const char *path) {
  g_auto(GStrv) old = lw_list_recent_files();
  if (g_strcmp0(old[0], path) == 0)
    return;
  const char *paths[MOST_RECENT_FILES + 1] = {path};
  int count = 1;
  for (char **other = old; *other && count < MOST_RECENT_FILES; other++)
    if (!g_str_equal(*other, path))
      paths[count++] = *other;
  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_STATE);
  lw_store_set_paths(keys, "recent", "files", paths);
  lw_store_save(LW_STORE_STATE, keys, NULL);
}

static gboolean is_our_copy(const char *path) {
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "levelwright", "/", NULL);
  return g_str_has_prefix(path, folder);
}

char *lw_find_visible_neighbour(const char *path) {
  if (path && !is_our_copy(path))
    return g_strdup(path);

  g_auto(GStrv) recent = lw_list_recent_files();
  for (char **other = recent; *other; other++)
    if (!is_our_copy(*other))
      return g_strdup(*other);
  return NULL;
}

char *lw_describe_folder(const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  gsize home = strlen(g_get_home_dir());
  gboolean at_home =
      g_str_has_prefix(folder, g_get_home_dir()) && (folder[home] == '/' || !folder[home]);
  g_autofree char *shortened = at_home ? g_strconcat("~", folder + home, NULL) : g_strdup(folder);
  return g_filename_display_name(shortened);
}
