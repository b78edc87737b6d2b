/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A trash has the files in `files/`, and for each a note of its origin in `info/`. There is one in
 * the user's data folder, and one at the top of each other disk. */
#include "engine/files/trash.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "formats/text/paths.h"

static LwTrashed identify(const char *path) {
  GStatBuf status;
  if (g_lstat(path, &status) != 0)
    return (LwTrashed){0};
  return (LwTrashed){status.st_dev, status.st_ino, status.st_size, status.st_mtime};
}

gboolean lw_trash_file(const char *path, LwTrashed *trashed, GError **error) {
  LwTrashed identity = identify(path);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  if (!g_file_trash(file, NULL, error))
    return FALSE;

  *trashed = identity;
  return TRUE;
}

static gboolean take_if_same(const LwTrashed *trashed, const char *trash, const char *name,
                             const char *path) {
  g_autofree char *candidate = g_build_filename(trash, "files", name, NULL);
  LwTrashed identity = identify(candidate);
  if (memcmp(&identity, trashed, sizeof identity) != 0 || g_rename(candidate, path) != 0)
    return FALSE;

  g_autofree char *note = g_strdup_printf("%s/info/%s.trashinfo", trash, name);
  g_unlink(note);
  return TRUE;
}

/* A file keeps its name unless the trash has another of that name. */
static gboolean take_from(const LwTrashed *trashed, const char *trash, const char *path) {
  g_autofree char *own_name = g_path_get_basename(path);
  if (take_if_same(trashed, trash, own_name, path))
    return TRUE;

  g_autofree char *files = g_build_filename(trash, "files", NULL);
  g_autoptr(GDir) folder =
      identify(files).device == trashed->device ? g_dir_open(files, 0, NULL) : NULL;
  for (const char *name; folder && (name = g_dir_read_name(folder));)
    if (take_if_same(trashed, trash, name, path))
      return TRUE;
  return FALSE;
}

gboolean lw_trash_take_back(const LwTrashed *trashed, const char *path) {
  if (trashed->inode == 0)
    return FALSE;

  g_autofree char *home_trash = g_build_filename(g_get_user_data_dir(), "Trash", NULL);
  if (take_from(trashed, home_trash, path))
    return TRUE;

  g_autofree char *parent = g_path_get_dirname(path);
  g_autofree char *top = lw_path_resolve(parent);
  for (char *end = top + strlen(top); end; end = strrchr(top, G_DIR_SEPARATOR)) {
    *end = '\0';
    g_autofree char *own = g_strdup_printf("%s/.Trash-%u", top, getuid());
    g_autofree char *shared = g_strdup_printf("%s/.Trash/%u", top, getuid());
    if (take_from(trashed, own, path) || take_from(trashed, shared, path))
      return TRUE;
  }
  return FALSE;
}
