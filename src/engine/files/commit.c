/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/files/commit.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "formats/text/error.h"
#include "formats/text/paths.h"

/* A file goes to another disk as a copy. A folder does not go there. */
static gboolean move_file(const char *from, const char *to, GError **error) {
  if (g_rename(from, to) == 0)
    return TRUE;
  if (errno != EXDEV)
    return lw_fail(error, LW_ERROR_UNWRITABLE, _("Cannot move or remove the file: %s"),
                   g_strerror(errno));

  g_autoptr(GFile) source = g_file_new_for_path(from);
  g_autoptr(GFile) destination = g_file_new_for_path(to);
  return g_file_move(source, destination, G_FILE_COPY_NOFOLLOW_SYMLINKS | G_FILE_COPY_ALL_METADATA,
                     NULL, NULL, NULL, error);
}

/* Renames a file, and adds both of its paths to @done. Where letter case does not count, the new
 * name may already lead to the file itself. */
static gboolean rename_file(const char *from, const char *to, GPtrArray *done, GError **error) {
  gboolean is_respelling = g_ascii_strcasecmp(from, to) == 0 && lw_paths_meet(from, to);
  if (g_file_test(to, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK) && !is_respelling) {
    lw_fail(error, LW_ERROR_EXISTS, _("That name is taken; choose another"));
    return lw_blame_path(to, error);
  }
  if (!move_file(from, to, error))
    return lw_blame_path(from, error);

  g_ptr_array_add(done, g_strdup(from));
  g_ptr_array_add(done, g_strdup(to));
  return TRUE;
}

static gboolean make_moves(const LwCommit *commit, GPtrArray *done, GPtrArray *made,
                           GError **error) {
  for (guint i = 0; i < commit->from->len; i++) {
    lw_make_folders(commit->to->pdata[i], made);
    if (!rename_file(commit->from->pdata[i], commit->to->pdata[i], done, error))
      return FALSE;
  }
  return TRUE;
}

/* A file that is to go is only hidden until all else has been done. */
static gboolean set_aside(const GPtrArray *removed, GPtrArray *done, GError **error) {
  for (guint i = 0; i < removed->len; i++) {
    g_autofree char *folder = g_path_get_dirname(removed->pdata[i]);
    g_autofree char *name = g_uuid_string_random();
    g_autofree char *aside = g_strdup_printf("%s/.%s", folder, name);
    if (!rename_file(removed->pdata[i], aside, done, error))
      return FALSE;
  }
  return TRUE;
}

void lw_remove_made_folders(const GPtrArray *folders) {
  for (guint i = folders->len; i-- > 0;)
    g_rmdir(folders->pdata[i]);
}

GPtrArray *lw_commit_make(const LwCommit *commit, GError **error) {
  g_autoptr(GPtrArray) done = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func(g_free);
  gboolean is_done =
      make_moves(commit, done, made, error) && set_aside(commit->removed, done, error);
  for (guint i = 0; is_done && i < commit->outputs->files->len; i++)
    lw_make_folders(lw_outputs_get(commit->outputs, i)->path, made);

  if (!is_done || !lw_outputs_write_many(commit->outputs, error)) {
    for (guint i = done->len; i > 0; i -= 2)
      move_file(done->pdata[i - 1], done->pdata[i - 2], NULL);
    lw_remove_made_folders(made);
    return NULL;
  }

  for (guint i = 2 * commit->from->len; i < done->len; i += 2)
    g_unlink(done->pdata[i + 1]);
  return g_steal_pointer(&made);
}
