/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A record of the files that something was worked out from, which can tell whether any of them has
 * changed since. Telling costs one stat() for each. */
#pragma once

#include <glib.h>

typedef struct {
  char *path;
  gboolean is_folder;
  gboolean may_be_open; /* Unsaved changes to it in the editor count as changes. */
  guint64 inode;
  gint64 size;
  gint64 changed_at;
  gboolean too_fresh; /* A further change might leave the same time behind. */
} LwFileStamp;

/* An array of LwFileStamp. */
typedef GArray LwFileStamps;

LwFileStamps *lw_file_stamps_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwFileStamps, g_array_unref)

/* Records the file at @path, or which names the folder there holds, or that there is nothing. Call
 * it before reading. The result lasts until the next stamp is added. */
LwFileStamp *lw_file_stamps_add(LwFileStamps *stamps, const char *path);
/* The same for a file that counts only under this very name. While it is missing, other changes to
 * its folder are no news. */
void lw_file_stamps_add_exact(LwFileStamps *stamps, const char *path);

/* Whether all of the files are as they were. */
gboolean lw_file_stamps_hold(const LwFileStamps *stamps);
