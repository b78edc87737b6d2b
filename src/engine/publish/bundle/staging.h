/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Files that go into a folder all together or not at all. They are gathered in a hidden folder
 * inside it, and then renamed into place. Freeing this without a commit, or after one that failed,
 * leaves the disk as it was found. */
#pragma once

#include <gio/gio.h>

typedef struct LwStaging LwStaging;

/* Makes @folder, and those above it, if need be. */
LwStaging *lw_staging_new(const char *folder, GError **error);
void lw_staging_free(LwStaging *staging);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwStaging, lw_staging_free)

/* A stream for the file @name, which is relative and has no "..". It fails if the way there leaves
 * the folder through a link, or is blocked. */
GOutputStream *lw_staging_add(LwStaging *staging, const char *name, GError **error);
/* The bytes that have been added as @name. */
GBytes *lw_staging_read(LwStaging *staging, const char *name);
/* Gives the file @name these @bytes, in the place of any that were added. If they are NULL, the
 * commit removes the file. */
gboolean lw_staging_put(LwStaging *staging, const char *name, GBytes *bytes, GError **error);
/* Adds to @names those of the files that exist already, with other content. */
void lw_staging_list_conflicts(LwStaging *staging, GPtrArray *names);
/* Replaces those. A file that has the right content is not touched. */
gboolean lw_staging_commit(LwStaging *staging, GError **error);
