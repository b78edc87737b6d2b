/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finding places for rooms, so that no two share a square. A room's rectangle includes its walls.
 */
#pragma once

#include "engine/generate/chance.h"
#include "engine/generate/map.h"

typedef struct {
  LwRect rect;
  int min_side;
  int max_side;
  int kind; /* the game's own */
} LwRoom;

/* @rect without @margin squares on each side; its sides may then be 0 or less. */
static inline LwRect lw_rect_inset(LwRect rect, int margin) {
  return (LwRect){rect.x + margin, rect.y + margin, rect.width - 2 * margin,
                  rect.height - 2 * margin};
}

static inline LwPoint lw_rect_random_point(LwRect rect, LwRandom *random) {
  int x = rect.x + lw_random_below(random, rect.width);
  return (LwPoint){x, rect.y + lw_random_below(random, rect.height)};
}

/* @rect must be within the map. */
void lw_map_fill(LwMap *map, LwRect rect, guint8 square);

/* All of these take an array of LwRoom, and @size is the width and height of the space. */

/* How many squares they cover, less @margin on each side of each. */
gint64 lw_rooms_area(const GArray *rooms, int margin);

/* Sorts them, the biggest first, and puts each anywhere that is still free, shrinking one that has
 * no place. Returns how many of them, from the first, it placed. */
guint lw_rooms_scatter(GArray *rooms, LwPoint size, LwRandom *random);
/* Reorders them and packs them tightly at their present sizes, without chance. */
gboolean lw_rooms_pack(GArray *rooms, LwPoint size);
/* Lets rooms that have places drift and grow into the space between them. None shrinks. */
void lw_rooms_loosen(GArray *rooms, LwPoint size, LwRandom *random);
/* Reorders them so that each is near the one before. */
void lw_rooms_make_tour(GArray *rooms, LwRandom *random);

typedef struct {
  int columns;
  int rows;
  int side; /* of a cell */
} LwRoomGrid;

/* Gives each room a cell of its own, in linear time. Returns pairs of rooms that are near each
 * other and make one tree, as LwPoints of their indices. */
GArray *lw_rooms_spread(GArray *rooms, LwRoomGrid grid, LwRandom *random);
