/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The small files in which the editor remembers things from one run to the next. Each is a key file
 * with a version, and one from a newer release is neither read nor replaced. */
#pragma once

#include <glib.h>

typedef enum {
  LW_STORE_STATE, /* the window, its tabs and the recent files */
  LW_STORE_STAMPS,
  LW_STORE_SCORES,
} LwStore;

char *lw_store_get_path(LwStore store);
/* Empty if there is no such file yet. */
GKeyFile *lw_store_load(LwStore store);
/* The message of an error names the file. */
gboolean lw_store_save(LwStore store, GKeyFile *keys, GError **error);

/* Lists of paths, which need not be UTF-8. */
GStrv lw_store_get_paths(GKeyFile *keys, const char *group, const char *key);
void lw_store_set_paths(GKeyFile *keys, const char *group, const char *key,
                        const char *const *paths);
