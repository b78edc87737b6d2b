/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/bundle/staging.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "engine/files/output.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

typedef struct {
  char *name;
  char *target;
  char *fresh; /* where it waits */
  char *old;   /* and where the file that it replaces does */
  gboolean is_removal;
  gboolean old_moved;
  gboolean placed;
} File;

struct LwStaging {
  char *folder; /* without links */
  char *hidden;
  GPtrArray *files;
  GPtrArray *made; /* the folders that were not there, each after its parent */
  gboolean committed;
};

static void free_file(gpointer data) {
  File *file = data;
  g_free(file->name);
  g_free(file->target);
  g_free(file->fresh);
  g_free(file->old);
  g_free(file);
}

/* Sets errno on failure. */
static gboolean make_folders(LwStaging *staging, const char *folder) {
  g_autofree char *path = g_strconcat(folder, "/", NULL);
  for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
    *slash = '\0';
    if (g_file_test(path, G_FILE_TEST_EXISTS))
      continue;
    if (g_mkdir(path, 0777) != 0)
      return FALSE;
    g_ptr_array_add(staging->made, g_strdup(path));
  }
  return TRUE;
}

LwStaging *lw_staging_new(const char *folder, GError **error) {
  if (!*folder) {
    lw_fail(error, LW_ERROR_INVALID, _("The folder’s name is empty"));
    return NULL;
  }
  g_autoptr(LwStaging) staging = g_new0(LwStaging, 1);
  staging->files = g_ptr_array_new_with_free_func(free_file);
  staging->made = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *hidden = g_build_filename(folder, ".levelwright-XXXXXX", NULL);
  if (!make_folders(staging, folder) || !g_mkdtemp(hidden)) {
    const char *cause = g_strerror(errno);
    g_autofree char *shown = g_filename_display_name(folder);
    lw_fail(error, LW_ERROR_UNWRITABLE, _("Cannot write in “%s”: %s"), shown, cause);
    return NULL;
  }
  staging->hidden = g_steal_pointer(&hidden);
  staging->folder = lw_path_resolve(folder);
  return g_steal_pointer(&staging);
}

static void take_back(const File *file) {
  g_unlink(file->placed ? file->target : file->fresh);
  /* If even this fails, the hidden folder stays, with the old file in it. */
  if (file->old_moved && g_rename(file->old, file->target) != 0)
    g_warning("“%s” could not be put back, and is now “%s”", file->target, file->old);
}

void lw_staging_free(LwStaging *staging) {
  for (guint i = staging->files->len; i-- > 0;) {
    const File *file = staging->files->pdata[i];
    if (staging->committed) {
      g_unlink(file->old);
      g_unlink(file->fresh);
    } else {
      take_back(file);
    }
  }
  if (staging->hidden)
    g_rmdir(staging->hidden);
  for (guint i = staging->made->len; !staging->committed && i-- > 0;)
    g_rmdir(staging->made->pdata[i]);
  g_ptr_array_unref(staging->files);
  g_ptr_array_unref(staging->made);
  g_free(staging->folder);
  g_free(staging->hidden);
  g_free(staging);
}

static gboolean is_inside(const char *folder, const char *path) {
  g_autofree char *real = lw_path_resolve(path);
  g_autofree char *way = lw_path_relative(folder, real);
  return g_file_test(path, G_FILE_TEST_EXISTS) && !lw_path_leaves_folder(way);
}

/* Fails if something keeps @step from being on the way to the file @name, or from being it. */
static gboolean check_step(const LwStaging *staging, const char *name, const char *step,
                           GError **error) {
  gboolean last = g_str_equal(step, name);
  g_autofree char *path = g_build_filename(staging->folder, step, NULL);
  if (g_file_test(path, G_FILE_TEST_IS_SYMLINK) && !is_inside(staging->folder, path))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("“%s” is refused: “%s” is a link that leads outside the folder"), name, step);
  if (!g_file_test(path, G_FILE_TEST_EXISTS) ||
      g_file_test(path, last ? G_FILE_TEST_IS_REGULAR : G_FILE_TEST_IS_DIR))
    return TRUE;
  return lw_fail(error, LW_ERROR_INVALID,
                 last ? _("“%s” is refused: “%s” is there already, and is not a file")
                      : _("“%s” is refused: “%s” is there already, and is not a folder"),
                 name, step);
}

static gboolean check_way(const LwStaging *staging, const char *name, GError **error) {
  for (gsize length = 1; name[length - 1]; length++) {
    if (name[length] && name[length] != '/')
      continue;
    g_autofree char *step = g_strndup(name, length);
    if (!check_step(staging, name, step, error))
      return FALSE;
  }
  return TRUE;
}

GOutputStream *lw_staging_add(LwStaging *staging, const char *name, GError **error) {
  if (!check_way(staging, name, error))
    return NULL;
  File *file = g_new(File, 1);
  *file = (File){g_strdup(name), g_build_filename(staging->folder, name, NULL),
                 g_strdup_printf("%s/new-%u", staging->hidden, staging->files->len),
                 .old = g_strdup_printf("%s/old-%u", staging->hidden, staging->files->len)};
  g_ptr_array_add(staging->files, file);
  g_autoptr(GFile) fresh = g_file_new_for_path(file->fresh);
  return G_OUTPUT_STREAM(g_file_create(fresh, G_FILE_CREATE_NONE, NULL, error));
}

static File *find_file(LwStaging *staging, const char *name) {
  for (guint i = 0; i < staging->files->len; i++)
    if (g_str_equal(((const File *)staging->files->pdata[i])->name, name))
      return staging->files->pdata[i];
  return NULL;
}

GBytes *lw_staging_read(LwStaging *staging, const char *name) {
  const File *file = find_file(staging, name);
  GString *bytes = file ? lw_file_read(file->fresh, G_MAXSIZE, NULL) : NULL;
  return bytes ? g_string_free_to_bytes(bytes) : g_bytes_new(NULL, 0);
}

gboolean lw_staging_put(LwStaging *staging, const char *name, GBytes *bytes, GError **error) {
  if (!find_file(staging, name)) {
    g_autoptr(GOutputStream) output = lw_staging_add(staging, name, error);
    if (!output)
      return FALSE;
  }

  File *file = find_file(staging, name);
  file->is_removal = bytes == NULL;
  return !bytes || lw_file_write(file->fresh, bytes, error);
}

static gboolean is_in_place(const File *file) {
  g_autoptr(GBytes) old = lw_file_map(file->target);
  g_autoptr(GBytes) fresh = old ? lw_file_map(file->fresh) : NULL;
  return fresh && g_bytes_equal(old, fresh);
}

/* The archive chose the file's name, and not the user. */
static gboolean needs_consent(const File *file) {
  if (!g_file_test(file->target, G_FILE_TEST_EXISTS))
    return FALSE;
  GBytes *fresh = lw_file_map(file->fresh);
  if (!fresh)
    return TRUE;

  g_autoptr(LwOutputs) outputs = lw_outputs_new();
  lw_outputs_add(outputs, file->target, fresh, LW_OUTPUT_UNNAMED);
  g_autoptr(GArray) clashes = lw_outputs_list_clashes(outputs, LW_CONSENT_NONE);
  return clashes->len > 0;
}

void lw_staging_list_conflicts(LwStaging *staging, GPtrArray *names) {
  for (guint i = 0; i < staging->files->len; i++) {
    const File *file = staging->files->pdata[i];
    if (needs_consent(file))
      g_ptr_array_add(names, g_strdup(file->name));
  }
}

/* Sets errno on failure. */
static gboolean place(LwStaging *staging, File *file) {
  g_autofree char *parent = g_path_get_dirname(file->target);
  if (!make_folders(staging, parent))
    return FALSE;
  if (g_file_test(file->target, G_FILE_TEST_IS_REGULAR)) {
    file->old_moved = g_rename(file->target, file->old) == 0;
    if (!file->old_moved)
      return FALSE;
  }
  if (file->is_removal)
    return TRUE;
  file->placed = g_rename(file->fresh, file->target) == 0;
  return file->placed;
}

gboolean lw_staging_commit(LwStaging *staging, GError **error) {
  for (guint i = 0; i < staging->files->len; i++) {
    File *file = staging->files->pdata[i];
    if ((file->is_removal || !is_in_place(file)) && !place(staging, file))
      return lw_fail(error, LW_ERROR_UNWRITABLE, _("Cannot write “%s”: %s"), file->name,
                     g_strerror(errno));
  }
  staging->committed = TRUE;
  return TRUE;
}
