/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A file, and the levels that it stands for: its own, or those that it lists. */
#pragma once

#include "engine/project/adventure.h"
#include "engine/project/artwork-lookup.h"

/* All of it belongs to the LwLevelFile. */
typedef struct {
  const char *id;
  LwLevelHome home;
  LwSource *source;    /* that holds it; NULL if that cannot be read */
  guint index;         /* in the source */
  const GError *error; /* why not */
} LwFiledLevel;

typedef struct {
  char *path;
  LwSource *source;
  const LwFileKind *kind;
  LwAdventure *adventure; /* NULL unless the file is a listing */
  char *listed_by;        /* the path of an adventure that is known to list it, or NULL */
} LwLevelFile;

LwLevelFile *lw_level_file_open(const char *path, GError **error);
/* Makes a level file of @source, whose text may be newer than the file at @path. It takes
 * @source over. */
LwLevelFile *lw_level_file_new(LwSource *source, const char *path, LwSnapshot *snapshot);
void lw_level_file_free(LwLevelFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwLevelFile, lw_level_file_free)

/* Returns the number of levels in @file. Only an adventure can have none. */
guint lw_level_file_count(const LwLevelFile *file);
LwFiledLevel lw_level_file_get(const LwLevelFile *file, guint index);
/* The index of the level with the id @name, or else at that position from 1; -1 on error. */
int lw_level_file_find(const LwLevelFile *file, const char *name, GError **error);

static inline const LwLevel *lw_filed_level(LwFiledLevel filed) {
  return filed.source ? lw_source_level(filed.source, filed.index) : NULL;
}
