/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cells into which the amoeba can grow are put in order of their distance from it. The first
 * few are the inside, which it needs to yield enough, and those past its limit are the outside.
 * The fewest cells that part the two are a minimum vertex cut, which by Menger's theorem is as
 * big as the most ways out that share no cell. Those are found one at a time, as by Ford and
 * Fulkerson: each cell has a door in and a door out, and a new way may reroute the earlier ones by
 * following them backwards. When there is no further way, the gaps are the cells whose door in
 * can still be reached and whose door out cannot. */
#include "engine/games/boulderdash/solver/enclosure.h"

#define ENCLOSURE_PASSES 14 /* what it costs, in ticks */

#define DOOR_IN(place) (2 * (place))
#define DOOR_OUT(place) (2 * (place) + 1)

void lw_cave_enclosure_init(LwCaveEnclosure *enclosure, LwCaveSearch *search) {
  gsize n_cells = search->world->n_cells;
  *enclosure = (LwCaveEnclosure){
      .search = search,
      .order = g_new(int, n_cells + 1),
      .places = g_new(int, n_cells),
      .feeder = g_new(int, n_cells),
      .before = g_new(int, 2 * n_cells),
      .stack = g_new(int, 2 * n_cells),
  };
}

void lw_cave_enclosure_clear(LwCaveEnclosure *enclosure) {
  g_free(enclosure->order);
  g_free(enclosure->places);
  g_free(enclosure->feeder);
  g_free(enclosure->before);
  g_free(enclosure->stack);
}

/* Places before `inside` are the inside, and those from `outside` on are the outside. */
typedef struct {
  LwCaveEnclosure *enclosure;
  const LwCaveNeighbours *neighbours;
  int n_amoeba;
  int inside;
  int outside;
  int count;
  int height; /* of the stack */
} Fence;

static bool gives_way(int element) {
  return element <= LW_BD_DIRT || element >= LW_BD_PLAYER || lw_cave_is_fly(element) ||
         element == LW_BD_FALLING_ROCK;
}

static void put_in_order(Fence *fence, const guint8 *cells) {
  LwCaveEnclosure *enclosure = fence->enclosure;
  int n_cells = enclosure->search->world->n_cells;
  int *order = enclosure->order;
  int *places = enclosure->places;
  int count = 0;
  memset(places, -1, n_cells * sizeof *places);
  for (const guint8 *at = cells; (at = memchr(at, LW_BD_AMOEBA, cells + n_cells - at)); at++) {
    places[at - cells] = count;
    order[count++] = (int)(at - cells);
  }
  fence->n_amoeba = count;

  for (int place = 0; place < MIN(count, fence->outside); place++)
    for (int direction = 0; direction < LW_BD_N_DIRECTIONS; direction++) {
      int next = fence->neighbours[order[place]].to[direction];
      if (places[next] < 0 && gives_way(cells[next])) {
        places[next] = count;
        order[count++] = next;
      }
    }
  fence->count = count;
}

static inline void open_door(Fence *fence, int door, int from) {
  LwCaveEnclosure *enclosure = fence->enclosure;
  if (enclosure->before[door] >= 0)
    return;
  enclosure->before[door] = from;
  enclosure->stack[fence->height++] = door;
}

/* Returns the door at which a new way gets outside, or -1. */
static int find_way_out(Fence *fence) {
  LwCaveEnclosure *enclosure = fence->enclosure;
  memset(enclosure->before, -1, 2 * fence->count * sizeof(int));
  fence->height = 0;
  for (int place = 0; place < fence->inside; place++)
    open_door(fence, DOOR_OUT(place), DOOR_OUT(place));

  while (fence->height > 0) {
    int door = enclosure->stack[--fence->height];
    int place = door / 2;
    int feeder = enclosure->feeder[place];
    if (door == DOOR_IN(place)) {
      if (place >= fence->outside && feeder < 0)
        return door;
      open_door(fence, DOOR_OUT(feeder < 0 ? place : feeder), door);
      continue;
    }

    if (feeder >= 0)
      open_door(fence, DOOR_IN(place), door);
    for (int direction = 0; direction < LW_BD_N_DIRECTIONS; direction++) {
      int next = enclosure->places[fence->neighbours[enclosure->order[place]].to[direction]];
      if (next >= fence->inside)
        open_door(fence, DOOR_IN(next), door);
    }
  }
  return -1;
}

static void take_way_out(const Fence *fence, int door) {
  LwCaveEnclosure *enclosure = fence->enclosure;
  for (int from; (from = enclosure->before[door]) != door; door = from)
    if (door == DOOR_IN(door / 2))
      enclosure->feeder[door / 2] = from / 2 == door / 2 ? -1 : from / 2;
}

static void find_gaps(Fence *fence) {
  LwCaveEnclosure *enclosure = fence->enclosure;
  memset(enclosure->feeder, -1, fence->count * sizeof(int));
  for (int door, ways = 0; (door = find_way_out(fence)) >= 0;) {
    if (++ways == LW_CAVE_MAX_GAPS) {
      enclosure->n_gaps = LW_CAVE_MAX_GAPS;
      return;
    }
    take_way_out(fence, door);
  }

  for (int place = fence->inside; place < fence->count; place++)
    if (enclosure->before[DOOR_IN(place)] >= 0 && enclosure->before[DOOR_OUT(place)] < 0)
      enclosure->gaps[enclosure->n_gaps++] = enclosure->order[place];
}

void lw_cave_enclosure_find(LwCaveEnclosure *enclosure, const guint8 *cells, int wanted) {
  const LwCaveWorld *world = enclosure->search->world;
  Fence fence = {enclosure, lw_cave_neighbours(world),
                 .outside = CLAMP(world->cave.rules.amoeba_limit, 1, world->n_cells) - 1};
  put_in_order(&fence, cells);
  lw_cave_search_charge(enclosure->search, ENCLOSURE_PASSES);

  fence.inside = MIN(MAX(wanted, fence.n_amoeba), MIN(fence.count, fence.outside));
  enclosure->yield = fence.n_amoeba > fence.outside ? 0 : MIN(wanted, fence.inside);
  enclosure->room = fence.count - fence.n_amoeba;
  enclosure->n_gaps = 0;
  if (fence.count > fence.outside)
    find_gaps(&fence);
}
