/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Paths as level files write them: relative, and often made where letter case does not count. */
#pragma once

#include <glib.h>

/* Remembers what folders hold, so that many searches read each only once. */
typedef GHashTable LwFolderCache;
LwFolderCache *lw_folder_cache_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwFolderCache, g_hash_table_unref)

/* @path with the letters of what it leads to from @folder, or NULL if there is nothing in any case.
 * An exact match wins. @cache may be NULL. */
char *lw_path_find_any_case(LwFolderCache *cache, const char *folder, const char *path);

/* @path as seen from @folder, unless it is absolute; without a leading "./". */
char *lw_path_join(const char *folder, const char *path);
/* Whether @path is absolute, also by a drive letter, or climbs out with "..". */
gboolean lw_path_leaves_folder(const char *path);
/* Absolute, and without links if it exists: equal for two ways to one file. */
char *lw_path_resolve(const char *path);
/* The places from which the names in the file @path may start, as paths to that file, the likeliest
 * first. Without links on the way there is only @path. A link to a file mostly stands for the file
 * where it is, but in a folder of nothing but links the others are beside the link. */
GStrv lw_path_list_places(const char *path);
/* Whether both lead to one file, by whatever links; or, if there is none yet, to one place. */
gboolean lw_paths_meet(const char *first, const char *second);
/* The way from @folder to @path, with ".." where it needs them. */
char *lw_path_relative(const char *folder, const char *path);
/* The last part, without its extension. */
char *lw_path_stem(const char *path);
