/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Zip and tar files, read with distrust and written reproducibly. Names are UTF-8, with "/" between
 * their parts. All of it is safe on any thread. */
#pragma once

#include <gio/gio.h>

#define LW_MAX_UNPACKED_BYTES ((guint64)1 << 30)
#define LW_MAX_ARCHIVE_ENTRIES 50000

/* By its content, or failing that by its name. */
gboolean lw_is_archive(const char *path);
/* The file's name without ".zip", ".tar.gz" or the like. */
char *lw_archive_stem(const char *path);

typedef struct LwArchiveReader LwArchiveReader;

/* Reading fails once more than @most_bytes have come out. @cancellable may be NULL. */
LwArchiveReader *lw_archive_reader_new(const char *path, guint64 most_bytes,
                                       GCancellable *cancellable, GError **error);
void lw_archive_reader_free(LwArchiveReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwArchiveReader, lw_archive_reader_free)

/* The next file's name, which stays inside any folder that it is joined to. NULL at the end, and
 * with @error at an entry that is anything but a plain file or a folder with such a name. Folders,
 * and the litter of file managers, are passed over. The last checksums are compared at the end, so
 * nothing that was read can be trusted before that has come without an error. */
const char *lw_archive_reader_next(LwArchiveReader *reader, GError **error);
/* Reads that file to its end, into @output unless that is NULL. Returns its size, or -1. */
gint64 lw_archive_reader_copy(LwArchiveReader *reader, GOutputStream *output, GError **error);

/* @files maps names to GBytes. Nothing else goes into the result: no time, owner or mode. */
GBytes *lw_zip(GTree *files, GError **error);
