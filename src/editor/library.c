/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/library.h"

#include <string.h>

#include "editor/settings.h"
#include "editor/widgets/parts.h"

#define EXAMPLES LW_RESOURCES "/examples/"
#define MOST_RECENT_FILES 10

static int compare_names(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

GStrv lw_list_examples(void) {
  GStrv names = g_resources_enumerate_children(EXAMPLES, 0, NULL);
  qsort(names, g_strv_length(names), sizeof *names, compare_names);
  return names;
}

LwSource *lw_load_example(const char *name, GError **error) {
  g_autofree char *path = g_strconcat(EXAMPLES, name, NULL);
  g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, error);
  return bytes ? lw_source_new(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), name,
                               error)
               : NULL;
}

GStrv lw_list_recent_files(void) {
  g_autoptr(GVariant) stored = g_settings_get_value(lw_settings(), "recent-files");
  g_autofree const char **paths = g_variant_get_bytestring_array(stored, NULL);
  g_autoptr(GStrvBuilder) found = g_strv_builder_new();
  for (const char **path = paths; *path; path++)
    if (g_file_test(*path, G_FILE_TEST_IS_REGULAR))
      g_strv_builder_add(found, *path);
  return g_strv_builder_end(found);
}

void lw_add_recent_file(const char *path) {
  g_auto(GStrv) old = lw_list_recent_files();
  const char *paths[MOST_RECENT_FILES] = {path};
  int count = 1;
  for (char **other = old; *other && count < MOST_RECENT_FILES; other++)
    if (!g_str_equal(*other, path))
      paths[count++] = *other;
  g_settings_set_value(lw_settings(), "recent-files", g_variant_new_bytestring_array(paths, count));
}

char *lw_describe_folder(const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  gsize home = strlen(g_get_home_dir());
  gboolean at_home =
      g_str_has_prefix(folder, g_get_home_dir()) && (folder[home] == '/' || !folder[home]);
  g_autofree char *shortened = at_home ? g_strconcat("~", folder + home, NULL) : g_strdup(folder);
  return g_filename_display_name(shortened);
}
