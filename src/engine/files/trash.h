/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Moving files to the desktop's trash, and taking them out again, which GIO cannot do by itself. */
#pragma once

#include <glib.h>

/* What a file is known by in the trash, where it may get another name. */
typedef struct {
  guint64 device;
  guint64 inode; /* 0 if it is not in the trash */
  gint64 size;
  gint64 written_at;
} LwTrashed;

gboolean lw_trash_file(const char *path, LwTrashed *trashed, GError **error);

/* Moves that very file back to @path, in the place of whatever is there. Returns FALSE if it cannot
 * be found, as when the trash has been emptied. */
gboolean lw_trash_take_back(const LwTrashed *trashed, const char *path);
