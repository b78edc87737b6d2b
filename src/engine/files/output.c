/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/files/output.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "formats/text/array.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

#define SIGNATURE_BYTES 4
#define MARKED_BYTES 1024

static void clear_file(gpointer data) {
  LwOutputFile *file = data;
  g_free(file->path);
  g_bytes_unref(file->bytes);
}

LwOutputs *lw_outputs_new(void) {
  LwOutputs *outputs = g_new0(LwOutputs, 1);
  outputs->files = lw_array_new(sizeof(LwOutputFile), clear_file);
  outputs->inputs = g_ptr_array_new_with_free_func(g_free);
  return outputs;
}

void lw_outputs_free(LwOutputs *outputs) {
  g_array_unref(outputs->files);
  g_ptr_array_unref(outputs->inputs);
  g_free(outputs);
}

void lw_outputs_add(LwOutputs *outputs, const char *path, GBytes *bytes, LwOutputRole role) {
  LwOutputFile file = {g_strdup(path), bytes, .role = role};
  g_array_append_val(outputs->files, file);
}

void lw_outputs_add_input(LwOutputs *outputs, const char *path) {
  if (path)
    g_ptr_array_add(outputs->inputs, g_strdup(path));
}

static gboolean is_input(const LwOutputs *outputs, const char *path) {
  for (guint i = 0; i < outputs->inputs->len; i++)
    if (lw_paths_meet(outputs->inputs->pdata[i], path))
      return TRUE;
  return FALSE;
}

static gboolean has_mark(const guchar *data, gsize size, const char *mark) {
  gsize length = strlen(mark);
  for (gsize at = 0; at + length <= MIN(size, MARKED_BYTES); at++)
    if (memcmp(data + at, mark, length) == 0)
      return TRUE;
  return FALSE;
}

/* The old file must start as the new one does. Its name counts too, since the documents of many
 * programs are zips inside. */
static gboolean is_same_kind(const LwOutputFile *file, GBytes *old) {
  gsize old_size = 0;
  gsize new_size = 0;
  const guchar *old_data = g_bytes_get_data(old, &old_size);
  const guchar *new_data = g_bytes_get_data(file->bytes, &new_size);
  if (MIN(old_size, new_size) < SIGNATURE_BYTES || memcmp(old_data, new_data, SIGNATURE_BYTES) != 0)
    return FALSE;
  if (file->mark)
    return has_mark(old_data, old_size, file->mark);

  g_autofree char *old_type = g_content_type_guess(file->path, old_data, old_size, NULL);
  g_autofree char *new_type = g_content_type_guess(NULL, new_data, new_size, NULL);
  return g_content_type_equals(old_type, new_type);
}

/* Why @file may not be written, or NULL. A pipe or a device holds nothing to lose, and a folder is
 * refused by the writing itself. */
static const char *find_objection(const LwOutputs *outputs, const LwOutputFile *file,
                                  LwConsent consent) {
  if (consent == LW_CONSENT_ALL || file->role == LW_OUTPUT_IN_PLACE ||
      !g_file_test(file->path, G_FILE_TEST_IS_REGULAR))
    return NULL;

  g_autoptr(GBytes) old = lw_file_map(file->path);
  if (old && g_bytes_equal(old, file->bytes))
    return NULL;
  if (is_input(outputs, file->path))
    return _("This is one of the files that are being read");

  gboolean was_asked = consent == LW_CONSENT_NAMED && file->role != LW_OUTPUT_UNNAMED &&
                       file == lw_outputs_get(outputs, 0);
  if (was_asked || (old && g_bytes_get_size(old) == 0))
    return NULL;
  if (file->role != LW_OUTPUT_DERIVED)
    return file->loss ? file->loss : _("The file exists already, with other content");
  return old && is_same_kind(file, old) ? NULL
                                        : _("The file exists already, and is of another kind");
}

GArray *lw_outputs_list_clashes(const LwOutputs *outputs, LwConsent consent) {
  GArray *clashes = g_array_new(FALSE, FALSE, sizeof(LwClash));
  for (guint i = 0; i < outputs->files->len; i++) {
    const LwOutputFile *file = lw_outputs_get(outputs, i);
    LwClash clash = {file->path, find_objection(outputs, file, consent)};
    if (clash.reason)
      g_array_append_val(clashes, clash);
  }
  return clashes;
}

/* The caller names the main file, so an error about any other has to name that itself. */
static gboolean name_in_error(const LwOutputs *outputs, const char *path, GError **error) {
  g_autofree char *name = g_filename_display_basename(path);
  if (path != lw_outputs_get(outputs, 0)->path)
    g_prefix_error(error, "%s: ", name);
  return FALSE;
}

/* Notes in @before what the file holds now, or NULL if there is no file. */
static gboolean remember(const char *path, GPtrArray *before, GError **error) {
  GString *old = NULL;
  if (g_file_test(path, G_FILE_TEST_EXISTS) && !(old = lw_file_read(path, G_MAXSIZE, error)))
    return FALSE;
  g_ptr_array_add(before, old ? g_string_free_to_bytes(old) : NULL);
  return TRUE;
}

/* Puts back the files that follow the main one, as far as they have been written. */
static void take_back(const LwOutputs *outputs, const GPtrArray *before, guint written) {
  for (guint i = 0; i < written; i++) {
    const char *path = lw_outputs_get(outputs, i + 1)->path;
    if (before->pdata[i])
      lw_file_write(path, before->pdata[i], NULL);
    else
      g_unlink(path);
  }
}

void lw_make_folders(const char *path, GPtrArray *made) {
  g_autofree char *folder = g_path_get_dirname(path);
  if (g_file_test(folder, G_FILE_TEST_EXISTS) || g_str_equal(folder, path))
    return;
  lw_make_folders(folder, made);
  if (g_mkdir(folder, 0777) == 0)
    g_ptr_array_add(made, g_steal_pointer(&folder));
}

/* Each file is replaced whole or not at all, and the main one goes last. So all that a failure can
 * leave to undo is the files that go with it, whose old bytes are kept until then. Returns the path
 * of the file that failed, or NULL. */
static const char *write_all(const LwOutputs *outputs, GError **error) {
  g_autoptr(GPtrArray) before = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 1; i <= outputs->files->len; i++) {
    gboolean is_main = i == outputs->files->len;
    const LwOutputFile *file = lw_outputs_get(outputs, is_main ? 0 : i);
    if (outputs->makes_folders)
      lw_make_folders(file->path, made);
    if ((!is_main && !remember(file->path, before, error)) ||
        !lw_file_write(file->path, file->bytes, error)) {
      take_back(outputs, before, i - 1);
      for (guint j = made->len; j-- > 0;)
        g_rmdir(made->pdata[j]);
      return file->path;
    }
  }
  return NULL;
}

gboolean lw_outputs_write(const LwOutputs *outputs, LwConsent consent, GError **error) {
  g_autoptr(GArray) clashes = lw_outputs_list_clashes(outputs, consent);
  if (clashes->len > 0) {
    LwClash first = g_array_index(clashes, LwClash, 0);
    lw_fail(error, LW_ERROR_EXISTS, "%s", first.reason);
    return name_in_error(outputs, first.path, error);
  }

  const char *failed = write_all(outputs, error);
  return !failed || name_in_error(outputs, failed, error);
}

gboolean lw_blame_path(const char *path, GError **error) {
  g_autofree char *name = g_filename_display_name(path);
  g_prefix_error(error, "%s: ", name);
  return FALSE;
}

gboolean lw_outputs_write_many(const LwOutputs *outputs, GError **error) {
  const char *failed = write_all(outputs, error);
  return !failed || lw_blame_path(failed, error);
}
