/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What could ever happen in a cave, worked out without playing it. It errs only one way: whatever
 * it rules out cannot happen in any game. */
#pragma once

#include "engine/search/restrictions.h"
#include "formats/boulderdash/cave.h"

#define LW_CAVE_UNREACHED G_MAXINT

/* The most diamonds that a player could have from each source. */
typedef struct {
  int lying;
  int butterflies;
  int amoeba;
  int magic_wall;
  gboolean endless;
} LwCaveYield;

typedef struct {
  const LwCave *cave;
  int starts;
  int exits;
  int steps_to_exit; /* the fewest, or LW_CAVE_UNREACHED */
  LwCaveYield yield;
  LwMechanicSet without;
  guint8 *avoided; /* for each cell, whether the player must keep out of it; or NULL */
  guint16 *may;    /* for each cell, all that it may ever hold */
} LwCaveReach;

/* @cave must outlast it. */
LwCaveReach *lw_cave_reach_new(const LwCave *cave);
/* The same for the games that keep to @restrictions, in a cave with one player. */
LwCaveReach *lw_cave_reach_new_restricted(const LwCave *cave, const LwRestrictions *restrictions);
void lw_cave_reach_free(LwCaveReach *reach);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCaveReach, lw_cave_reach_free)

/* Whether the player could ever collect a diamond that starts in @cell. */
gboolean lw_cave_reach_frees(const LwCaveReach *reach, int cell);
/* Whether @cell could ever be empty. */
gboolean lw_cave_reach_empties(const LwCaveReach *reach, int cell);
/* G_MAXINT if there is no limit. */
int lw_cave_reach_diamonds(const LwCaveReach *reach);
/* The fewest steps for a win, if the diamonds stay where they lie. This alone is an estimate. */
int lw_cave_reach_estimate_steps(const LwCaveReach *reach);
