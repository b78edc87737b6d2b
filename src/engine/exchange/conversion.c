/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A conversion's lists, and the writing of its files. */
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "engine/exchange/converter.h"
#include "formats/error.h"
#include "formats/file.h"

static void clear_losses(GArray *list) {
  for (guint i = 0; i < list->len; i++)
    g_free(g_array_index(list, LwLoss, i).what);
  g_array_unref(list);
}

void lw_conversion_free(LwConversion *conversion) {
  for (guint i = 0; i < conversion->files->len; i++) {
    g_free(g_array_index(conversion->files, LwOutputFile, i).path);
    g_bytes_unref(g_array_index(conversion->files, LwOutputFile, i).bytes);
  }
  g_array_unref(conversion->files);
  clear_losses(conversion->losses);
  clear_losses(conversion->added);
  g_free(conversion);
}

void lw_conversion_add_file(LwConversion *conversion, const char *path, GBytes *bytes) {
  g_array_append_vals(conversion->files, &(LwOutputFile){g_strdup(path), bytes}, 1);
}

void lw_conversion_add_text(LwConversion *conversion, const char *path, char *text) {
  lw_conversion_add_file(conversion, path, g_bytes_new_take(text, strlen(text)));
}

gboolean lw_conversion_add_source(LwConversion *conversion, const char *path,
                                  const LwSource *source, GError **error) {
  g_autoptr(GBytes) borrowed = lw_source_encode(source, error);
  if (borrowed)
    lw_conversion_add_file(
        conversion, path,
        g_bytes_new(g_bytes_get_data(borrowed, NULL), g_bytes_get_size(borrowed)));
  return borrowed != NULL;
}

gboolean lw_change_level(LwSource *source, const LwCommand *command, GError **error) {
  g_autoptr(GPtrArray) undo = lw_source_run(source, 0, command, error);
  return undo != NULL;
}

void lw_tally(GArray *list, int count, const char *format, ...) {
  if (count <= 0)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *what = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  for (guint i = 0; i < list->len; i++) {
    if (g_str_equal(g_array_index(list, LwLoss, i).what, what)) {
      g_array_index(list, LwLoss, i).count += count;
      return;
    }
  }
  g_array_append_vals(list, &(LwLoss){g_steal_pointer(&what), count}, 1);
}

/* Each file is replaced whole or not at all, and the main one goes last. So all that a failure can
 * leave to undo is the files that go with it, whose old bytes are kept until then. */
static gboolean write_from(const GArray *files, guint index, GError **error) {
  const LwOutputFile *file = &g_array_index(files, LwOutputFile, index);
  if (index == 0)
    return lw_file_write(file->path, file->bytes, error);

  g_autoptr(GBytes) before = NULL;
  gboolean ready = TRUE;
  if (g_file_test(file->path, G_FILE_TEST_EXISTS)) {
    GString *old = lw_file_read(file->path, LW_MAX_FILE_BYTES, error);
    before = old ? g_string_free_to_bytes(old) : NULL;
    ready = before != NULL;
  }
  if (!ready || !lw_file_write(file->path, file->bytes, error)) {
    g_autofree char *name = g_filename_display_basename(file->path);
    g_prefix_error(error, "%s: ", name);
    return FALSE;
  }
  if (write_from(files, index - 1, error))
    return TRUE;
  if (before)
    lw_file_write(file->path, before, NULL);
  else
    g_unlink(file->path);
  return FALSE;
}

gboolean lw_conversion_write(const LwConversion *conversion, GError **error) {
  return write_from(conversion->files, conversion->files->len - 1, error);
}
