/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How much digging and pushing it would take to bring a stone from each cell to where one is
 * wanted: into a magic wall, or into a gap in the fence round an amoeba. These are guesses. */
#pragma once

#include "engine/games/boulderdash/solver/pathfinding.h"

#define LW_CAVE_HAUL_NEVER 1000

typedef struct {
  LwCaveSearch *search;
  gint16 *costs; /* for each cell, in half ticks; LW_CAVE_HAUL_NEVER or more if there is no way */
  int n_cells;   /* that have a cost; those after them are too low for any goal */
} LwCaveHaulage;

void lw_cave_haulage_init(LwCaveHaulage *haulage, LwCaveSearch *search);
void lw_cave_haulage_clear(LwCaveHaulage *haulage);

/* @paths start at the player, who has to get under a wall to make room there. */
void lw_cave_haulage_to_magic_walls(LwCaveHaulage *haulage, const guint8 *cells,
                                    const LwCavePaths *paths);
void lw_cave_haulage_to_cell(LwCaveHaulage *haulage, const guint8 *cells, int goal);

/* Returns the direction in which a stone at @cell should go next, or -1 if it has arrived or has
 * no way. */
int lw_cave_haulage_direction(const LwCaveHaulage *haulage, const guint8 *cells, int cell);
