/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/solver/routes.h"

#include <string.h>

#define BARRED (LW_ROUTE_MAX_OBSTACLES + 1)
#define WALL_OBSTACLES 4

void lw_routes_init(LwRoutes *routes, const LwCaveWorld *world) {
  *routes = (LwRoutes){
      .world = world,
      .ends = g_new(LwRouteEnd, world->n_cells),
      .tolls = g_new(guint8, world->n_cells),
      .order = g_new(int, world->n_cells),
      .later = g_new(int, world->n_cells),
  };
}

void lw_routes_clear(LwRoutes *routes) {
  g_free(routes->ends);
  g_free(routes->tolls);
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
  const LwCaveNeighbours *neighbours;
  int directions[LW_BD_N_DIRECTIONS];
  int waiting[BARRED]; /* for each number of obstacles, a cell or -1 */
} Flood;

/* Whether @cell counts as clear after all; if not, it is put off or left out. */
static gboolean meet_obstacle(Flood *flood, int cell, LwRouteEnd end) {
  LwRoutes *routes = flood->routes;
  int behind = lw_cave_neighbours(routes->world)[cell].to[end.direction];
  if (flood->cells[cell] == LW_BD_ROCK && end.direction % 2 && flood->cells[behind] == LW_BD_EMPTY)
    return TRUE;
  end.obstacles += routes->tolls[cell];
  if (end.obstacles < BARRED) {
    routes->tolls[cell] = LW_ROUTE_REACHED;
    routes->ends[cell] = end;
    routes->later[cell] = flood->waiting[end.obstacles];
    flood->waiting[end.obstacles] = cell;
  }
  return FALSE;
}

static inline int spread(Flood *flood, const LwRoutes *routes, int cell, int count) {
  const int *around = flood->neighbours[cell].to;
  LwRouteEnd end = routes->ends[cell];
  end.steps++;
#pragma GCC unroll 4
  for (int i = 0; i < LW_BD_N_DIRECTIONS; i++) {
    int next = around[flood->directions[i]];
    guint toll = routes->tolls[next];
    if (toll >= BARRED)
      continue;
    end.direction = flood->directions[i];
    if (toll == 0 || meet_obstacle(flood, next, end)) {
      routes->tolls[next] = LW_ROUTE_REACHED;
      routes->ends[next] = end;
      routes->order[count++] = next;
    }
  }
  return count;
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
  Flood flood = {.routes = routes, .cells = cells, .neighbours = lw_cave_neighbours(routes->world)};
  guint8 toll_of[LW_BD_N_ELEMENTS];
  list_obstacles(kind, toll_of);
  guint8 *tolls = routes->tolls;
  for (int cell = 0, count = routes->world->n_cells; cell < count; cell++)
    tolls[cell] = toll_of[cells[cell]];
  for (guint i = 0; i < LW_BD_N_DIRECTIONS; i++)
    flood.directions[i] = (int)((habit + (habit & 4 ? i : 3 * i)) % LW_BD_N_DIRECTIONS);
  memset(flood.waiting, -1, sizeof flood.waiting);
  tolls[from] = LW_ROUTE_REACHED;
  routes->ends[from] = (LwRouteEnd){0};
  routes->order[0] = from;
  routes->count = 1;
  for (int obstacles = 0, next = 0; obstacles < BARRED; obstacles++) {
    admit(routes, flood.waiting[obstacles]);
    int count = routes->count;
    for (; next < count; next++) {
      int cell = routes->order[next];
      if (cells[cell] != LW_BD_EXIT && cells[cell] != LW_BD_OPEN_EXIT)
        count = spread(&flood, routes, cell, count);
    }
    routes->count = count;
    if (obstacles == 0)
      routes->n_clear = routes->count;
  }
}

void lw_routes_trace(const LwRoutes *routes, int cell, GByteArray *way) {
  g_byte_array_set_size(way, routes->ends[cell].steps);
  for (guint i = way->len; i-- > 0;) {
    way->data[i] = routes->ends[cell].direction;
    cell = lw_cave_neighbours(routes->world)[cell].to[(way->data[i] + 2) % LW_BD_N_DIRECTIONS];
  }
}
