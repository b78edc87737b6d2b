/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An archive that has been read through and found safe, and its unpacking into a folder. Both may
 * take long, are safe on any thread, and take a @cancellable that may be NULL. */
#pragma once

#include "engine/publish/bundle/archive.h"

typedef struct {
  char *path;
  GPtrArray *names; /* of its files, in natural order: "2" before "10" */
  guint64 bytes;    /* unpacked */
  guint levels;     /* how many of the files are level files */
  guint bitmaps;
  char *made_listing; /* the text of `opens`, if that is an adventure which the archive lacks */
  char *opens;        /* its adventure, or else a level file or a folder of bitmaps; or NULL */
} LwPackage;

LwPackage *lw_package_open(const char *path, GCancellable *cancellable, GError **error);
void lw_package_free(LwPackage *package);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPackage, lw_package_free)

/* All of it or nothing. The names of the files that @folder has already, with other content, are
 * added to @conflicts; if there are any it fails with LW_ERROR_EXISTS, unless @overwrite. */
gboolean lw_package_install(const LwPackage *package, const char *folder, gboolean overwrite,
                            GPtrArray *conflicts, GCancellable *cancellable, GError **error);
