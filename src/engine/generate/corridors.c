/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Digs corridors in the shape of an L. To join two rooms it draws a few pairs of points, one
 * inside each, and digs the L that costs least: each square of rock costs a little, and running
 * alongside open floor costs a lot. Both ends lie inside the rooms, so whichever L is chosen
 * joins them. */
#include "engine/generate/corridors.h"

#define ROUTES_TRIED 12
/* Against 1 for digging a square: for each open square along its side, as when it takes a room's
 * wall away. */
#define GRAZING_COST 12

static LwPoint step_towards(LwPoint here, LwPoint to) {
  if (here.x != to.x)
    return (LwPoint){here.x < to.x ? here.x + 1 : here.x - 1, here.y};
  return (LwPoint){here.x, here.y < to.y ? here.y + 1 : here.y - 1};
}

/* Digs a corridor along the row of @from, and then along the column of @to. */
static void dig(LwMap *map, LwPoint from, LwPoint to, guint8 floor) {
  for (LwPoint here = from;; here = step_towards(here, to)) {
    if (lw_map_blocks(map, here.x, here.y))
      *lw_map_square(map, here.x, here.y) = floor;
    if (lw_point_equal(here, to))
      return;
  }
}

static int cost_of(const LwMap *map, LwPoint from, LwPoint to) {
  int cost = 0;
  for (LwPoint here = from; !lw_point_equal(here, to);) {
    LwPoint next = step_towards(here, to);
    LwPoint side = {next.y - here.y, next.x - here.x};
    if (lw_map_blocks(map, next.x, next.y))
      cost += 1 + GRAZING_COST * (!lw_map_blocks(map, next.x + side.x, next.y + side.y) +
                                  !lw_map_blocks(map, next.x - side.x, next.y - side.y));
    here = next;
  }
  return cost;
}

void lw_map_join_rooms(LwMap *map, LwRect first, LwRect second, guint8 floor, LwRandom *random) {
  LwPoint best[2] = {0};
  int least = G_MAXINT;
  for (int i = 0; i < ROUTES_TRIED; i++) {
    LwPoint from = lw_rect_random_point(lw_rect_inset(i % 2 ? first : second, 1), random);
    LwPoint to = lw_rect_random_point(lw_rect_inset(i % 2 ? second : first, 1), random);
    int cost = cost_of(map, from, to);
    if (cost < least) {
      least = cost;
      best[0] = from;
      best[1] = to;
    }
  }

  dig(map, best[0], best[1], floor);
}
