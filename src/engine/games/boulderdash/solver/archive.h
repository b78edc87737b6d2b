/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The positions that an exploration keeps, with the inputs that lead to them. It holds one for
 * each "niche", and sorts the niches into ranks, each with its most promising first. What makes a
 * niche and a rank is the exploration's business. */
#pragma once

#include "engine/games/boulderdash/solver/heuristic.h"

typedef struct {
  gint64 key;
  guint rank;
  LwCaveCounts counts;
  LwCaveOutlook outlook;
  int cost;  /* the handicap plus the time taken */
  int trail; /* of the inputs that lead to it */

  /* The archive looks after the rest. */
  int visits;
  int own_visits; /* since the position was last replaced */
  GSequenceIter *place;
  LwCaveState *state; /* in the same block of memory */
} LwCaveNiche;

typedef struct {
  LwCaveSearch *search;
  int visit_cost; /* in ticks: how much less promising each visit makes a niche */
  int breadth;    /* the most niches in a rank */
  GHashTable *niches;
  GPtrArray *ranks; /* each a GSequence */
  GArray *trails;
  GByteArray *inputs; /* of all trails */
} LwCaveArchive;

void lw_cave_archive_init(LwCaveArchive *archive, LwCaveSearch *search, int visit_cost,
                          int breadth);
void lw_cave_archive_clear(LwCaveArchive *archive);
gboolean lw_cave_archive_is_full(const LwCaveArchive *archive);

/* A trail is a number that stands for the inputs since the player's birth; -1 stands for none.
 * Returns the trail that is @before followed by @inputs. */
int lw_cave_archive_extend_trail(LwCaveArchive *archive, int before, const GByteArray *inputs);
/* Sets @inputs to the whole of a game that has @trail and has lasted @ticks. */
void lw_cave_archive_read_trail(const LwCaveArchive *archive, int trail, guint ticks,
                                GByteArray *inputs);

/* Both return NULL if there is none. */
const LwCaveNiche *lw_cave_archive_find(const LwCaveArchive *archive, gint64 key);
const LwCaveNiche *lw_cave_archive_first(const LwCaveArchive *archive, guint rank);

/* Returns the cost that a new niche has to beat to get a place in @rank. */
int lw_cave_archive_entry_cost(const LwCaveArchive *archive, guint rank);
/* Keeps a copy of @state as described by @entry, in the place of the position with the same key,
 * or of the last in its rank if that is full. */
void lw_cave_archive_keep(LwCaveArchive *archive, const LwCaveNiche *entry,
                          const LwCaveState *state);
/* Counts a visit to the first niche of @rank, which must have one, and returns that niche. */
const LwCaveNiche *lw_cave_archive_visit(LwCaveArchive *archive, guint rank);
