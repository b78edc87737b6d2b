/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/artwork-built-in.h"

#include <gio/gio.h>
#include <stdlib.h>
#include <string.h>

#include "data/engine-resources.h"
#include "formats/text/array.h"

#define ROOT "/org/levelwright/artwork/"

/* Returns the sorted names under the resource @path, without a picture's extension or a folder's
 * slash. */
static GStrv list_children(const char *path) {
  GStrv names = g_resource_enumerate_children(lw_engine_get_resource(), path, 0, NULL);
  if (!names)
    return g_new0(char *, 1);
  for (char **name = names; *name; name++)
    (*name)[strcspn(*name, "./")] = '\0';
  qsort(names, g_strv_length(names), sizeof *names, lw_compare_strings);
  return names;
}

GStrv lw_built_in_pictures(const char *set) {
  if (!set)
    return g_new0(char *, 1);
  g_autofree char *path = g_strconcat(ROOT, set, NULL);
  return list_children(path);
}

static gboolean are_alike(const char *first, const char *second) {
  if (g_strcmp0(first, second) == 0)
    return TRUE;
  g_auto(GStrv) these = lw_built_in_pictures(first);
  g_auto(GStrv) those = lw_built_in_pictures(second);
  return g_strv_equal((const char *const *)these, (const char *const *)those);
}

GStrv lw_built_in_sets_like(const char *set) {
  g_auto(GStrv) all = list_children(ROOT);
  g_autoptr(GStrvBuilder) alike = g_strv_builder_new();
  for (char **other = all; *other; other++)
    if (are_alike(set, *other))
      g_strv_builder_add(alike, *other);
  return g_strv_builder_end(alike);
}

const char *lw_built_in_set_named(const char *set, const char *name) {
  g_auto(GStrv) all = list_children(ROOT);
  for (char **other = all; *other; other++)
    if (g_ascii_strcasecmp(*other, name) == 0 && are_alike(set, *other))
      return g_intern_string(*other);
  return NULL;
}

GBytes *lw_built_in_bitmap(const char *set, const char *picture) {
  g_autofree char *path = g_strconcat(ROOT, set, "/", picture, ".bmp", NULL);
  GBytes *bytes = g_resource_lookup_data(lw_engine_get_resource(), path, 0, NULL);
  if (!bytes)
    g_error("There is no built-in picture %s", path);
  return bytes;
}
