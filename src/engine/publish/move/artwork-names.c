/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeping the name of a level's artwork right. A set is looked for round the level and round its
 * adventure, so the name has to find the same set in every adventure that lists the level. */
#include <glib/gi18n.h>

#include "engine/project/artwork-lookup.h"
#include "engine/publish/move/planner.h"

/* One way to open a level in which its set is found now. */
typedef struct {
  char *set;     /* its folder, after the move */
  GStrv parents; /* in which it will be looked for */
  gboolean is_alone;
} Home;

static void free_home(gpointer data) {
  Home *home = data;
  g_free(home->set);
  g_strfreev(home->parents);
  g_free(home);
}

static void add_home(GPtrArray *homes, const LwRelocation *relocation, const LwFileKind *kind,
                     LwLevelHome now, const char *name) {
  g_autoptr(LwArtworkSet) set = lw_artwork_set_find(kind, name, now);
  g_autofree char *folder =
      set && set->folder ? lw_relocation_find_before(relocation, set->folder) : NULL;
  if (!folder)
    return;

  g_autofree char *level = lw_relocation_carry(relocation, now.level_path);
  g_autofree char *adventure =
      now.adventure_path ? lw_relocation_carry(relocation, now.adventure_path) : NULL;
  Home *home = g_new(Home, 1);
  *home = (Home){lw_relocation_carry(relocation, folder),
                 lw_artwork_list_parents((LwLevelHome){level, adventure}), !adventure};
  g_ptr_array_add(homes, home);
}

static gboolean finds_set(const LwRelocation *relocation, const LwFileKind *kind, const Home *home,
                          const char *name) {
  for (char **parent = home->parents; *parent; parent++) {
    g_autofree char *path = g_build_filename(*parent, name, NULL);
    g_autofree char *found = lw_relocation_find_after(relocation, path);
    if (g_strcmp0(found, home->set) == 0)
      return TRUE;

    g_autofree char *now = found ? lw_relocation_trace(relocation, found) : NULL;
    g_autoptr(LwArtworkSet) rival = now ? lw_artwork_set_open(kind->game, NULL, now) : NULL;
    if (rival && rival->bitmaps[0])
      return FALSE;
  }
  return FALSE;
}

static gboolean suits_all(const LwRelocation *relocation, const LwFileKind *kind,
                          const GPtrArray *homes, const char *name) {
  for (guint i = 0; i < homes->len; i++)
    if (!finds_set(relocation, kind, homes->pdata[i], name))
      return FALSE;
  return TRUE;
}

/* Returns @name if that will do, or else another that will, or NULL. */
static char *choose_name(const LwRelocation *relocation, const LwFileKind *kind,
                         const GPtrArray *homes, const char *name) {
  if (suits_all(relocation, kind, homes, name))
    return g_strdup(name);

  const Home *first = homes->pdata[0];
  for (char **parent = first->parents; *parent; parent++) {
    g_autofree char *way = lw_path_relative(*parent, first->set);
    if (*way && !lw_path_leaves_folder(way) && g_utf8_validate(way, -1, NULL) &&
        suits_all(relocation, kind, homes, way))
      return g_steal_pointer(&way);
  }
  return NULL;
}

char *lw_follow_artwork_name(const LwPlanner *planner, const LwFileKind *kind, const char *path,
                             const char *name) {
  const LwRelocation *relocation = planner->relocation;
  const GPtrArray *adventures = g_hash_table_lookup(planner->adventures, path);
  g_autoptr(GPtrArray) homes = g_ptr_array_new_with_free_func(free_home);
  add_home(homes, relocation, kind, (LwLevelHome){.level_path = path}, name);
  for (guint i = 0; adventures && i < adventures->len; i++)
    add_home(homes, relocation, kind, (LwLevelHome){path, adventures->pdata[i]}, name);

  /* It is enough if the level finds its set in its adventures, which is where it is played. */
  g_autofree char *chosen = choose_name(relocation, kind, homes, name);
  if (!chosen && homes->len > 1 && ((const Home *)homes->pdata[0])->is_alone) {
    g_ptr_array_remove_index(homes, 0);
    chosen = choose_name(relocation, kind, homes, name);
  }

  g_autofree char *file = g_filename_display_basename(path);
  if (!chosen)
    lw_add_break(planner->plan->breaks,
                 g_strdup_printf(_("%s will no longer find its artwork “%s”, which has to be "
                                   "beside the level or its adventure, or one folder up"),
                                 file, name));
  return g_strcmp0(chosen, name) != 0 ? g_steal_pointer(&chosen) : NULL;
}
