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

typedef struct {
  const char *folder;
  gboolean overwrite;
  gboolean as_default; /* Its adventure also becomes the one that the game starts with. */

  /* These arrays are the caller's, and get strings. The second is needed only with `as_default`. */
  GPtrArray *conflicts; /* The names of the files that the folder has, with other content. */
  GPtrArray *backups;   /* The names under which the old default and its scores are kept. */
} LwInstallation;

/* All of it or nothing. Conflicts make it fail with LW_ERROR_EXISTS, unless it may overwrite. */
gboolean lw_package_install(const LwPackage *package, LwInstallation *installation,
                            GCancellable *cancellable, GError **error);
