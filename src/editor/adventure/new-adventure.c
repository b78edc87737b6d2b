/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/adventure/new-adventure.h"

#include <glib/gi18n.h>

#include "engine/files/output.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

/* A way that leaves @folder is worked out between the real folders, since ".." goes by those. */
static char *find_way(const char *folder, const char *path) {
  g_autofree char *way = lw_path_relative(folder, path);
  if (!lw_path_leaves_folder(way))
    return g_steal_pointer(&way);

  g_autofree char *parent = g_path_get_dirname(path);
  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *real_folder = lw_path_resolve(folder);
  g_autofree char *real_parent = lw_path_resolve(parent);
  g_autofree char *real = g_build_filename(real_parent, name, NULL);
  return lw_path_relative(real_folder, real);
}

char *lw_listing_spell_path(const LwSource *listing, const char *folder, const char *path,
                            GError **error) {
  g_autofree char *relative = find_way(folder, path);
  if (g_utf8_validate(relative, -1, NULL))
    return lw_listing_spell(listing, relative);
  lw_fail(error, LW_ERROR_INVALID, _("Its name is not valid text; rename the file first"));
  return NULL;
}

LwSource *lw_listing_new_of(const LwFormat *format, const char *path, const char *const *levels,
                            GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(LwSource) listing = lw_source_create(format);
  g_autoptr(LwCommand) command = lw_command_new("");
  for (guint i = 0; levels[i]; i++) {
    g_autofree char *written = lw_listing_spell_path(listing, folder, levels[i], error);
    if (!written) {
      lw_blame_path(levels[i], error);
      return NULL;
    }
    lw_command_list(command, i, written);
  }
  return lw_change_level(listing, command, error) ? g_steal_pointer(&listing) : NULL;
}

gboolean lw_create_adventure(const LwFormat *format, const char *path, const char *const *levels,
                             GError **error) {
  g_autoptr(LwSource) listing = lw_listing_new_of(format, path, levels, error);
  return listing && lw_source_save(listing, path, error);
}
