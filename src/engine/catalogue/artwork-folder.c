/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/catalogue/artwork-folder.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "engine/catalogue/catalogue.h"
#include "engine/render/artwork-built-in.h"
#include "formats/text/error.h"

#define MOST_NAMES_SAMPLED 2000

static guint count_evidence(const LwArtworkSet *set) {
  guint evidence = 0;
  for (guint i = 0; i < set->n_pictures; i++)
    if (set->pictures[i].file)
      evidence += set->pictures[i].match == LW_MATCH_GUESSED ? 1 : 2;
  return evidence;
}

static gboolean check_folder(const char *folder, GError **error) {
  if (g_file_test(folder, G_FILE_TEST_IS_REGULAR))
    return lw_fail(error, LW_ERROR_UNREADABLE, _("This is a file, not a folder of bitmaps"));
  if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
    return lw_fail(error, LW_ERROR_UNREADABLE, _("The folder is missing"));
  if (access(folder, R_OK | X_OK) != 0)
    return lw_fail(error, LW_ERROR_UNREADABLE, _("Cannot read the folder: %s"), g_strerror(errno));
  return TRUE;
}

gboolean lw_folder_is_artwork_set(const char *path) {
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  guint bitmaps = 0;
  guint others = 0;
  const char *name = NULL;
  for (guint i = 0; folder && i < MOST_NAMES_SAMPLED && (name = g_dir_read_name(folder)); i++) {
    if (name[0] == '.')
      continue;

    g_autofree char *child = g_build_filename(path, name, NULL);
    const LwFormat *format = lw_format_for_name(name);
    if (lw_is_bitmap_name(name))
      bitmaps++;
    else if (format ? !format->shares_extension : g_file_test(child, G_FILE_TEST_IS_DIR))
      others++;
  }
  return bitmaps > others;
}

LwArtworkSet *lw_artwork_set_open_folder(const char *folder, GError **error) {
  if (!check_folder(folder, error))
    return NULL;
  g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
  g_autofree char *name = g_path_get_basename(absolute);
  g_autoptr(LwArtworkSet) best = NULL;
  for (const LwGame *const *each = lw_games(); *each; each++) {
    if (!(*each)->artwork)
      continue;
    const char *namesake = lw_built_in_set_named((*each)->artwork, name);
    g_autoptr(LwArtworkSet) set = lw_artwork_set_open((*each), namesake, absolute);
    if (best && count_evidence(set) <= count_evidence(best))
      continue;
    g_clear_pointer(&best, lw_artwork_set_unref);
    best = g_steal_pointer(&set);
  }
  return g_steal_pointer(&best);
}
