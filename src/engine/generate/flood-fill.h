/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which squares of a map can be walked to, in steps along rows and columns, and which are free. */
#pragma once

#include "engine/generate/rooms.h"

#define LW_UNREACHED (-1)

/* The steps from @from to each square, row after row, or LW_UNREACHED. Free it. */
int *lw_map_distances(const LwMap *map, LwPoint from);
/* How many open squares cannot be reached from @from. */
int lw_map_count_sealed(const LwMap *map, LwPoint from);
/* Turns the open squares that cannot be reached from @from into @filling. */
void lw_map_fill_pockets(LwMap *map, LwPoint from, guint8 filling);

/* The LwPoints in @within that do not block, and have neither the start nor anything placed. */
GArray *lw_map_free_squares(const LwMap *map, LwRect within);
/* Takes any one out of @squares, which must not be empty. */
LwPoint lw_squares_take(GArray *squares, LwRandom *random);

static inline LwRect lw_map_bounds(const LwMap *map) {
  return (LwRect){0, 0, map->width, map->height};
}
