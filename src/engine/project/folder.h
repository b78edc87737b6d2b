/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is under a folder: the files of every game, and the artwork sets. This is the one walk that
 * the commands and the window share. It goes by names where it can, so it reads no level, and what
 * it finds does not follow the disk.
 *
 * Hidden files, other programs' files and the files that accompany a level are passed over. Links
 * are followed, and a file that can be reached in several ways is listed once. */
#pragma once

#include "formats/model/format.h"

#define LW_FOLDER_MAX_FILES 100000 /* that are listed */
#define LW_FOLDER_MAX_NAMES 500000 /* that are looked at, whatever they are */
#define LW_FOLDER_MAX_DEPTH 32

typedef struct {
  char *path;             /* It starts with the folder's path, as that was given. */
  const char *name;       /* The rest of the path. It is empty for the folder itself. */
  const LwFormat *format; /* What the file claims to be, or NULL for a folder of bitmaps. */
  const char *adventure;  /* The path of the first adventure here that lists it, or NULL. */
  guint64 version;        /* It differs once the file has been written again. */
} LwFolderEntry;

/* Something under the folder that could not be looked into. */
typedef struct {
  char *path;
  GError *error;
  gboolean is_harmless; /* No level is missing from the list because of it. */
} LwFolderFault;

typedef struct {
  char *path;
  GPtrArray *entries; /* LwFolderEntry, in the order of lw_compare_names() */
  GPtrArray *faults;  /* LwFolderFault, in the same order */
  GPtrArray *others;  /* The paths of the files that were passed over, in no order. */
  GPtrArray *folders; /* The paths of all the folders that were read, its own first. */
} LwFolder;

/* Fails if the folder itself cannot be read, or holds more than the limits allow. */
LwFolder *lw_folder_list(const char *path, GError **error);
/* The same, but only @depth folders deep: 1 for the files that lie right in it. */
LwFolder *lw_folder_list_to_depth(const char *path, int depth, GError **error);
void lw_folder_free(LwFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwFolder, lw_folder_free)

/* Whether a file of @format has levels of its own, which an adventure has not. A folder of bitmaps,
 * whose format is NULL, has none either. */
gboolean lw_format_holds_levels(const LwFormat *format);

/* Orders names and paths as people do: "map2" comes before "Map10". Only equal texts tie. */
int lw_compare_names(const char *first, const char *second);
