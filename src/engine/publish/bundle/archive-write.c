/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "engine/publish/bundle/archive-private.h"
#include "formats/text/error.h"

#define FILE_MODE 0644

static la_ssize_t append(struct archive *zip, void *output, const void *data, size_t length) {
  g_byte_array_append(output, data, length);
  return (la_ssize_t)length;
}

/* An entry without a time gets the first day that a zip can hold, in every time zone. */
static gboolean add_file(struct archive *zip, const char *name, GBytes *bytes) {
  gsize size = 0;
  const void *data = g_bytes_get_data(bytes, &size);
  struct archive_entry *entry = archive_entry_new();
  archive_entry_set_pathname(entry, name);
  archive_entry_set_mode(entry, AE_IFREG | FILE_MODE);
  archive_entry_set_size(entry, (la_int64_t)size);
  gboolean added = archive_write_header(zip, entry) == ARCHIVE_OK &&
                   (size == 0 || archive_write_data(zip, data, size) == (la_ssize_t)size);
  archive_entry_free(entry);
  return added;
}

GBytes *lw_zip(GTree *files, GError **error) {
  G_GNUC_UNUSED g_auto(LwUtf8Scope) scope = lw_utf8_scope_enter();
  g_autoptr(GByteArray) output = g_byte_array_new();
  struct archive *zip = archive_write_new();
  archive_write_set_format_zip(zip);
  archive_write_set_bytes_per_block(zip, 0);
  gboolean done = archive_write_open(zip, output, NULL, append, NULL) == ARCHIVE_OK;
  for (GTreeNode *file = g_tree_node_first(files); done && file; file = g_tree_node_next(file))
    done = add_file(zip, g_tree_node_key(file), g_tree_node_value(file));
  done = done && archive_write_close(zip) == ARCHIVE_OK;
  if (!done)
    lw_fail(error, LW_ERROR_UNWRITABLE, _("Cannot make the archive: %s"),
            archive_error_string(zip));
  archive_write_free(zip);
  return done ? g_byte_array_free_to_bytes(g_steal_pointer(&output)) : NULL;
}
