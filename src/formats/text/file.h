/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading a file with a reason for every refusal, and replacing one without ever leaving it torn.
 */
#pragma once

#include <glib.h>

/* Looks at the size before reading, so a file over @max_bytes is refused at once. */
GString *lw_file_read(const char *path, gsize max_bytes, GError **error);
/* Reads the file as UTF-8 text, whatever its encoding, for a caller that will not write it back. */
GString *lw_file_read_text(const char *path, gsize max_bytes, GError **error);

/* Maps the file into memory, or returns NULL if it cannot be read. This suits files of any size,
 * since only the pages that are looked at are read. */
GBytes *lw_file_map(const char *path);

/* Writes beside the file, flushes and renames. Symbolic links are followed, and an existing file
 * keeps its permissions, owner and extended attributes. On failure the old file is whole. */
gboolean lw_file_write(const char *path, GBytes *bytes, GError **error);

gboolean lw_file_check_size(guint64 size, gsize max_bytes, GError **error);
