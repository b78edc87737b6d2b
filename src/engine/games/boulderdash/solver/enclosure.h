/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The gaps that have to be stopped to shut an amoeba in, so that it turns into diamonds before it
 * is too big. */
#pragma once

#include "engine/games/boulderdash/solver/pathfinding.h"

#define LW_CAVE_MAX_GAPS 16

typedef struct {
  int n_gaps; /* LW_CAVE_MAX_GAPS stands for any more as well, and then `gaps` is not set */
  int gaps[LW_CAVE_MAX_GAPS];
  int yield; /* the diamonds that it would make, counted no further than were asked for */
  int room;  /* the cells that it has yet to fill, if it has no gap */

  /* The rest is the workspace. */
  LwCaveSearch *search;
  int *order;  /* the amoeba, and then the cells into which it can grow, nearest first */
  int *places; /* for each cell, its index in that order, or -1 */
  int *feeder; /* for each place, the one from which a way out comes to it, or -1 */
  int *before; /* for each door, the one from which the search came to it, or -1 */
  int *stack;
} LwCaveEnclosure;

void lw_cave_enclosure_init(LwCaveEnclosure *enclosure, LwCaveSearch *search);
void lw_cave_enclosure_clear(LwCaveEnclosure *enclosure);

/* Finds the fewest gaps round a space that holds @wanted cells of amoeba. */
void lw_cave_enclosure_find(LwCaveEnclosure *enclosure, const guint8 *cells, int wanted);
