/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/project/artwork-lookup.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/files/file-cache.h"
#include "engine/play/slot-checks.h"
#include "engine/render/artwork-built-in.h"
#include "formats/text/paths.h"

#define MOST_NAMED_PICTURES 3

typedef struct {
  const char *parent;
  const char *name;
} Request;

const char *lw_artwork_name(const LwLevel *level) {
  const char *name = lw_value_string(lw_value_get(level->properties, LW_ARTWORK_OPTION), "");
  return *name ? name : level->artwork;
}

gboolean lw_kind_keeps_artwork_in_design(const LwFileKind *kind) {
  const LwFormat *format = kind->format;
  return kind->game->artwork && !format->lists &&
         !(format->properties && lw_property_find(format->properties, LW_ARTWORK_OPTION));
}

static void add_once(GPtrArray *strings, char *string) {
  if (g_ptr_array_find_with_equal_func(strings, string, g_str_equal, NULL))
    g_free(string);
  else
    g_ptr_array_add(strings, string);
}

static GStrv end_strings(GPtrArray *strings) {
  g_ptr_array_add(strings, NULL);
  return (GStrv)g_ptr_array_free(strings, FALSE);
}

static void add_parents(GPtrArray *parents, const char *file, const char *way) {
  g_auto(GStrv) places = file ? lw_path_list_places(file) : NULL;
  for (char **place = places; place && *place; place++) {
    g_autofree char *path = g_build_filename(*place, way, NULL);
    add_once(parents, g_canonicalize_filename(path, NULL));
  }
}

GStrv lw_artwork_list_parents(LwLevelHome home) {
  GPtrArray *parents = g_ptr_array_new();
  const char *ways[] = {"..", "../.."};
  for (gsize way = 0; way < G_N_ELEMENTS(ways); way++) {
    add_parents(parents, home.level_path, ways[way]);
    add_parents(parents, home.adventure_path, ways[way]);
  }
  return end_strings(parents);
}

static gpointer search_parent(gconstpointer data, LwFileStamps *stamps) {
  const Request *request = data;
  g_autofree char *exact = g_build_filename(request->parent, request->name, NULL);
  g_autofree char *holder = g_path_get_dirname(exact);
  lw_file_stamps_add(stamps, request->parent);
  lw_file_stamps_add(stamps, holder);
  g_autofree char *found = lw_path_find_any_case(NULL, request->parent, request->name);
  return g_strdup(found ? found : "");
}

/* Finding nothing means reading all of @parent, which may hold hundreds of levels: hence the cache.
 */
static char *find_folder(const char *parent, const char *name) {
  static LwFileCache cache = {
      .make = search_parent, .ref = (GBoxedCopyFunc)g_strdup, .unref = g_free};
  if (lw_path_leaves_folder(name))
    return NULL;
  g_autofree char *key = g_strconcat(parent, "\n", name, NULL);
  g_autofree char *found = lw_file_cache_get(&cache, key, &(Request){parent, name});
  g_autofree char *path = g_build_filename(parent, found, NULL);
  return *found && g_file_test(path, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&path) : NULL;
}

LwArtworkSet *lw_artwork_set_find(const LwFileKind *kind, const char *name, LwLevelHome home) {
  if (!name)
    return lw_artwork_set_open(kind->game, NULL, NULL);
  const char *built_in = lw_built_in_set_named(kind->game->artwork, name);
  g_auto(GStrv) parents = lw_artwork_list_parents(home);

  /* A folder without bitmaps is the last resort: it may be an adventure's folder of levels. */
  g_autoptr(LwArtworkSet) empty = NULL;
  for (char **parent = parents; *parent; parent++) {
    g_autofree char *folder = find_folder(*parent, name);
    g_autoptr(LwArtworkSet) set = folder ? lw_artwork_set_open(kind->game, built_in, folder) : NULL;
    if (set && set->bitmaps[0])
      return g_steal_pointer(&set);
    if (!empty)
      empty = g_steal_pointer(&set);
  }
  return built_in ? lw_artwork_set_open(kind->game, built_in, NULL) : g_steal_pointer(&empty);
}

LwArtworkSet *lw_artwork_set_or_usual(const LwFileKind *kind, const char *name, LwLevelHome home) {
  LwArtworkSet *set = lw_artwork_set_find(kind, name, home);
  return set ? set : lw_artwork_set_open(kind->game, NULL, NULL);
}

LwArtwork *lw_artwork_for_level(const LwFileKind *kind, const LwLevel *level, LwLevelHome home) {
  g_autoptr(LwArtworkSet) set = lw_artwork_set_or_usual(kind, lw_artwork_name(level), home);
  return lw_artwork_new_for_set(set);
}

GStrv lw_artwork_places(const char *name, LwLevelHome home) {
  GPtrArray *places = g_ptr_array_new();
  g_auto(GStrv) parents = lw_artwork_list_parents(home);
  for (char **parent = parents; name && *parent; parent++) {
    add_once(places, g_strdup(*parent));
    char *folder = find_folder(*parent, name);
    if (folder)
      add_once(places, folder);
  }
  return end_strings(places);
}

static int compare_names(gconstpointer a, gconstpointer b) {
  return g_utf8_collate(*(char *const *)a, *(char *const *)b);
}

static gboolean has_own_picture(const LwFileKind *kind, const char *folder) {
  if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
    return FALSE;
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open(kind->game, NULL, folder);
  for (guint i = 0; i < set->n_pictures; i++)
    if (set->pictures[i].file)
      return TRUE;
  return FALSE;
}

GStrv lw_artwork_names_at_home(const LwFileKind *kind, LwLevelHome home) {
  g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
  g_auto(GStrv) parents = lw_artwork_list_parents(home);
  for (char **parent = parents; *parent; parent++) {
    g_autoptr(GDir) dir = g_dir_open(*parent, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
      g_autofree char *path = g_build_filename(*parent, name, NULL);
      if (*name != '.' && g_utf8_validate(name, -1, NULL) && has_own_picture(kind, path) &&
          !lw_built_in_set_named(kind->game->artwork, name))
        add_once(folders, g_strdup(name));
    }
  }
  g_ptr_array_sort(folders, compare_names);

  g_auto(GStrv) built_in = lw_built_in_sets_like(kind->game->artwork);
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  g_strv_builder_addv(names, (const char **)built_in);
  for (guint i = 0; i < folders->len; i++)
    g_strv_builder_add(names, folders->pdata[i]);
  return g_strv_builder_end(names);
}

/* The first few of the pictures that @set lacks; returns how many it lacks in all. */
static guint list_lacking(const LwArtworkSet *set, GString *list) {
  guint count = 0;
  for (guint i = 0; i < set->n_pictures; i++) {
    const LwSetPicture *picture = &set->pictures[i];
    if (lw_artwork_set_lacks(set, picture) && count++ < MOST_NAMED_PICTURES) {
      g_string_append(list, list->len ? ", " : "");
      g_string_append_printf(list, picture->error ? _("%s (unreadable)") : "%s", picture->name);
    }
  }
  g_string_append(list, count > MOST_NAMED_PICTURES ? "…" : "");
  return count;
}

static LwProblem *check_artwork(const LwFileKind *kind, const LwLevel *level, LwLevelHome home,
                                GPtrArray *problems) {
  const char *name = lw_artwork_name(level);
  const LwValue *option = lw_value_get(level->properties, LW_ARTWORK_OPTION);
  LwSpan place = option ? option->span : level->span;
  g_autoptr(LwArtworkSet) set = lw_artwork_set_find(kind, name, home);
  if (!set)
    return lw_problems_add(
        problems, LW_SEVERITY_WARNING, "artwork-missing", place,
        _("There is no artwork folder “%s” beside the level or its adventure, or one folder up"),
        name);

  g_autoptr(GString) list = g_string_new(NULL);
  guint count = list_lacking(set, list);
  if (count == 0)
    return NULL;
  return lw_problems_add(problems, LW_SEVERITY_WARNING, "artwork-incomplete", place,
                         ngettext("The artwork set “%s” lacks %u picture: %s",
                                  "The artwork set “%s” lacks %u pictures: %s", count),
                         name, count, list->str);
}

GPtrArray *lw_kind_check_at_home(const LwFileKind *kind, const LwLevel *level, LwLevelHome home) {
  GPtrArray *problems = lw_kind_check(kind, level);
  lw_check_slots(kind->format, level, home.level_path, problems);
  LwProblem *problem = lw_artwork_name(level) ? check_artwork(kind, level, home, problems) : NULL;
  if (problem)
    problem->property = g_strdup(LW_ARTWORK_OPTION);

  lw_problems_drop_silenced(problems, level);
  lw_problems_sort(problems);
  return problems;
}
