/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/boulderdash/solver/routes.h"

#include <string.h>

#define BARRED (LW_ROUTE_MAX_OBSTACLES + 1)
#define WALL_OBSTACLES 4

void lw_routes_init(LwRoutes *routes, const LwCaveWorld *world) {
  *routes = (LwRoutes){
      .world = world,
      .ends = g_new(LwRouteEnd, world->n_cells),
      .reached = g_malloc(world->n_cells),
      .order = g_new(int, world->n_cells + 1),
      .later = g_new(int, world->n_cells),
  };
}

void lw_routes_clear(LwRoutes *routes) {
  g_free(routes->ends);
  g_free(routes->reached);
  g_free(routes->order);
  g_free(routes->later);
}

static void list_obstacles(LwRouteKind kind, guint8 obstacles[LW_BD_N_ELEMENTS]) {
  memset(obstacles, 0, LW_BD_N_ELEMENTS);
  memset(obstacles + LW_BD_BRICK, BARRED, LW_BD_ROCK - LW_BD_BRICK);
  obstacles[LW_BD_ROCK] = obstacles[LW_BD_TNT] = obstacles[LW_BD_MONOLITH] = 1;
  obstacles[LW_BD_AMOEBA] = 2;
  if (kind == LW_ROUTES_BLASTING)
    obstacles[LW_BD_BRICK] = obstacles[LW_BD_MAGIC_WALL] = obstacles[LW_BD_GROWING_WALL] =
        obstacles[LW_BD_SLIME] = WALL_OBSTACLES;
  if (kind == LW_ROUTES_FLYING) {
    obstacles[LW_BD_DIRT] = obstacles[LW_BD_DIAMOND] = 1;
    obstacles[LW_BD_ROCK] = 3;
    obstacles[LW_BD_AMOEBA] = 0;
  }
}

typedef struct {
  LwRoutes *routes;
  const guint8 *cells;
  guint8 obstacles[LW_BD_N_ELEMENTS];
  int directions[LW_BD_N_DIRECTIONS];
  int waiting[BARRED]; /* for each number of obstacles, a cell or -1 */
} Flood;

static inline void spread(Flood *flood, int cell) {
  LwRoutes *routes = flood->routes;
  const LwCaveNeighbours *neighbours = routes->world->neighbours;
  LwRouteEnd here = routes->ends[cell];
  for (int i = 0; i < LW_BD_N_DIRECTIONS; i++) {
    int direction = flood->directions[i];
    int next = neighbours[cell].to[direction];
    if (routes->reached[next])
      continue;
    int element = flood->cells[next];
    int obstacles = here.obstacles + flood->obstacles[element];
    if (element == LW_BD_ROCK && direction % 2 &&
        flood->cells[neighbours[next].to[direction]] == LW_BD_EMPTY)
      obstacles = here.obstacles;
    if (obstacles >= BARRED)
      continue;
    routes->reached[next] = TRUE;
    routes->ends[next] = (LwRouteEnd){here.steps + 1, (guint8)obstacles, (guint8)direction};
    if (obstacles == here.obstacles) {
      routes->order[routes->count++] = next;
    } else {
      routes->later[next] = flood->waiting[obstacles];
      flood->waiting[obstacles] = next;
    }
  }
}

/* The list is newest first, and the nearest are wanted first. */
static void admit(LwRoutes *routes, int first) {
  for (int cell = first; cell >= 0; cell = routes->later[cell])
    routes->count++;
  for (int cell = first, at = routes->count; cell >= 0; cell = routes->later[cell])
    routes->order[--at] = cell;
}

void lw_routes_find(LwRoutes *routes, const guint8 *cells, int from, LwRouteKind kind,
                    guint habit) {
  Flood flood = {.routes = routes, .cells = cells};
  list_obstacles(kind, flood.obstacles);
  for (guint i = 0; i < LW_BD_N_DIRECTIONS; i++)
    flood.directions[i] = (int)((habit + (habit & 4 ? i : 3 * i)) % LW_BD_N_DIRECTIONS);
  memset(flood.waiting, -1, sizeof flood.waiting);
  memset(routes->reached, FALSE, routes->world->n_cells);
  routes->reached[from] = TRUE;
  routes->ends[from] = (LwRouteEnd){0};
  routes->order[0] = from;
  routes->count = 1;
  for (int obstacles = 0, next = 0; obstacles < BARRED; obstacles++) {
    admit(routes, flood.waiting[obstacles]);
    for (; next < routes->count; next++) {
      int cell = routes->order[next];
      if (next == 0 || (cells[cell] != LW_BD_EXIT && cells[cell] != LW_BD_OPEN_EXIT))
        spread(&flood, cell);
    }
    if (obstacles == 0)
      routes->n_clear = routes->count;
  }
}

void lw_routes_trace(const LwRoutes *routes, int cell, GByteArray *way) {
  g_byte_array_set_size(way, routes->ends[cell].steps);
  for (guint i = way->len; i-- > 0;) {
    way->data[i] = routes->ends[cell].direction;
    cell = routes->world->neighbours[cell].to[(way->data[i] + 2) % LW_BD_N_DIRECTIONS];
  }
}
