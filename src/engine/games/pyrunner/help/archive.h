/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The games that a search may go back to, and the inputs that led to each.
 *
 * Games with the same outlook form a group. Within a group, one game is kept for each "feature"
 * that has been seen there, such as the runner in some cell or an enemy in another. */
#pragma once

#include "engine/games/pyrunner/help/outlook.h"

typedef struct LwPyArchive LwPyArchive;
typedef struct LwPyGroup LwPyGroup;

/* A game in progress. */
typedef struct {
  LwPyState *state;
  guint32 seed;
  guint32 history;    /* the archive's record of its inputs, but for those in `inputs` */
  GByteArray *inputs; /* since it was last kept or resumed */
} LwPyGame;

LwPyArchive *lw_py_archive_new(const LwPyWorld *world, LwRandom *random);
void lw_py_archive_free(LwPyArchive *archive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPyArchive, lw_py_archive_free)

gboolean lw_py_archive_is_full(const LwPyArchive *archive);

/* The group for @outlook, which is made if need be. */
LwPyGroup *lw_py_archive_find_group(LwPyArchive *archive, LwPyOutlook outlook);
/* How many games have been resumed from @group. */
guint lw_py_group_count_visits(const LwPyGroup *group);

typedef struct {
  int cell;       /* where it is */
  guint64 detail; /* what it is */
} LwPyFeature;

/* Keeps @game if @feature is new to @group, or if the game that has it is due to be replaced. */
void lw_py_archive_offer(LwPyArchive *archive, LwPyGroup *group, LwPyFeature feature,
                         LwPyGame *game);

/* Sets @game to a kept one that is worth playing on. At least one must have been offered. */
void lw_py_archive_resume(LwPyArchive *archive, LwPyGame *game);

/* Sets @inputs to all those of @game, from the start. */
void lw_py_archive_read_inputs(const LwPyArchive *archive, const LwPyGame *game,
                               GByteArray *inputs);
