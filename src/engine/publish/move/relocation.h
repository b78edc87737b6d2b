/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The disk as it will be once some files and folders have moved, seen before they have. */
#pragma once

#include "formats/text/paths.h"

typedef struct {
  GHashTable *forward; /* each new path by its old one */
  GHashTable *back;
  LwFolderCache *folders;
} LwRelocation;

LwRelocation *lw_relocation_new(void);
void lw_relocation_free(LwRelocation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwRelocation, lw_relocation_free)

/* The one path that the functions here know a file by: absolute, and through no link to a folder.
 * A link at its end stays, and the file need not exist. */
char *lw_path_identify(const char *path);

void lw_relocation_add(LwRelocation *self, const char *from, const char *to);

/* The new path of the file at @path, which is the same if it stays. */
char *lw_relocation_carry(const LwRelocation *self, const char *path);
/* The old path of the file that will be at @path. */
char *lw_relocation_trace(const LwRelocation *self, const char *path);
/* Whether the file at @path moves, by itself or with a folder. */
gboolean lw_relocation_moves(const LwRelocation *self, const char *path);

/* The file that @path leads to, in any letter case, before the move or after it; or NULL. */
char *lw_relocation_find_before(const LwRelocation *self, const char *path);
char *lw_relocation_find_after(const LwRelocation *self, const char *path);
