/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where to look for the files that name a file. Nothing records that, so the neighbourhood is
 * searched: all that lies under the folder two above the file's own, and the files that lie right
 * in each folder above that. The search never spreads out from a folder that is shared with other
 * things altogether, such as the home folder. */
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/catalogue/catalogue.h"
#include "engine/project/folder.h"
#include "engine/publish/move/planner.h"
#include "formats/text/error.h"

#define FOLDERS_UP 2
#define FOLDERS_DOWN 3 /* below that of the file */

typedef struct {
  GHashTable *formats;
  GHashTable *depths; /* to which each folder has been searched */
  GHashTable *sets;
  GPtrArray *breaks;
} Search;

static void add_file(Search *search, const char *path, const LwFormat *format) {
  if (format)
    g_hash_table_insert(search->formats, lw_path_identify(path), (gpointer)format);
}

static gboolean add_folder(Search *search, const char *path, int depth, GError **error) {
  if (GPOINTER_TO_INT(g_hash_table_lookup(search->depths, path)) >= depth)
    return TRUE;
  g_autoptr(LwFolder) folder = lw_folder_list_to_depth(path, depth, error);
  if (!folder)
    return FALSE;

  g_hash_table_insert(search->depths, g_strdup(path), GINT_TO_POINTER(depth));
  for (guint i = 0; i < folder->entries->len; i++) {
    const LwFolderEntry *entry = folder->entries->pdata[i];
    if (entry->format)
      add_file(search, entry->path, entry->format);
    else
      g_hash_table_add(search->sets, lw_path_resolve(entry->path));
  }
  return TRUE;
}

static void insist_on_folder(Search *search, const char *path, int depth) {
  g_autoptr(GError) error = NULL;
  if (add_folder(search, path, depth, &error))
    return;

  g_autofree char *name = g_filename_display_name(path);
  lw_add_break(
      search->breaks,
      g_strdup_printf(_("The files in %s will not be updated, since it could not be searched. %s"),
                      name, error->message));
}

static gboolean is_shared(const char *folder) {
  g_autofree char *home = lw_path_resolve(g_get_home_dir());
  g_autofree char *way_home = lw_path_relative(folder, home);
  GStatBuf status;
  return !lw_path_leaves_folder(way_home) || g_stat(folder, &status) != 0 ||
         (status.st_mode & S_IWOTH && status.st_uid == 0) || access(folder, W_OK) != 0;
}

static void add_neighbourhood(Search *search, const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  gboolean spreads = !is_shared(folder);
  insist_on_folder(search, folder, spreads ? 1 + FOLDERS_DOWN : 2);

  for (int up = 1; !g_str_equal(folder, "/"); up++) {
    g_autofree char *below = folder;
    folder = g_path_get_dirname(below);
    spreads = spreads && up <= FOLDERS_UP && !is_shared(folder) &&
              add_folder(search, folder, 1 + up + FOLDERS_DOWN, NULL);
    add_folder(search, folder, 1, NULL);
  }
}

/* The files of one root name each other, however far apart they are in it. */
static void add_root(Search *search, const char *path) {
  const LwFormat *format = lw_format_for_name(path);
  const LwGame *game = format ? lw_kind_for_format(format)->game : NULL;
  const LwReferences *table = game ? game->kinds[0]->references : NULL;
  g_autoptr(LwSource) source = table && table->find_root ? lw_catalogue_load(path, NULL) : NULL;
  g_autofree char *root = source ? table->find_root(source, path) : NULL;
  if (root && !is_shared(root))
    add_folder(search, root, LW_FOLDER_MAX_DEPTH, NULL);
}

GHashTable *lw_find_referrers(LwPlanner *planner, const char *const *also_in) {
  const LwMovePlan *plan = planner->plan;
  g_autoptr(GHashTable) depths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Search search = {g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), depths,
                   planner->sets, plan->breaks};

  for (guint i = 0; i < plan->from->len; i++) {
    const char *path = plan->from->pdata[i];
    add_neighbourhood(&search, path);
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
      insist_on_folder(&search, path, LW_FOLDER_MAX_DEPTH);
    } else {
      add_file(&search, path, lw_format_for_name(path));
      add_root(&search, path);
    }
  }

  for (const char *const *path = also_in; path && *path; path++) {
    if (g_file_test(*path, G_FILE_TEST_IS_DIR))
      insist_on_folder(&search, *path, LW_FOLDER_MAX_DEPTH);
    else if (g_file_test(*path, G_FILE_TEST_IS_REGULAR))
      add_file(&search, *path, lw_format_for_name(*path));
  }
  return search.formats;
}
