/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds paths from one cell to all others, as if the cave stood still. Stones do not bar the way
 * but count as obstacles, since they may be moved. The fill is breadth first, and takes all
 * cells that have no obstacle on their way before those with one, and so on (Dijkstra's
 * algorithm with buckets). The order in which cells are reached is kept, so the nearest diamond
 * is simply the first in that order.
 *
 * The cave does move, so a path is only a plan. The walker finds out whether it works. */
#include "engine/games/boulderdash/solver/pathfinding.h"

#include <string.h>

#define BARRED (LW_CAVE_PATH_MAX_OBSTACLES + 1)
#define WALL_OBSTACLES 4

void lw_cave_paths_init(LwCavePaths *paths, const LwCaveWorld *world) {
  *paths = (LwCavePaths){
      .world = world,
      .ends = g_new(LwCavePathEnd, world->n_cells),
      .tolls = g_new(guint8, world->n_cells),
      .order = g_new(int, world->n_cells),
      .later = g_new(int, world->n_cells),
  };
}

void lw_cave_paths_clear(LwCavePaths *paths) {
  g_free(paths->ends);
  g_free(paths->tolls);
  g_free(paths->order);
  g_free(paths->later);
}

static void list_obstacles(LwCavePathKind kind, guint8 obstacles[LW_BD_N_ELEMENTS]) {
  memset(obstacles, 0, LW_BD_N_ELEMENTS);
  memset(obstacles + LW_BD_BRICK, BARRED, LW_BD_ROCK - LW_BD_BRICK);
  obstacles[LW_BD_ROCK] = obstacles[LW_BD_TNT] = obstacles[LW_BD_MONOLITH] = 1;
  obstacles[LW_BD_AMOEBA] = 2;

  if (kind == LW_CAVE_PATHS_BLASTING)
    obstacles[LW_BD_BRICK] = obstacles[LW_BD_MAGIC_WALL] = obstacles[LW_BD_GROWING_WALL] =
        obstacles[LW_BD_SLIME] = WALL_OBSTACLES;
  if (kind == LW_CAVE_PATHS_FLYING) {
    obstacles[LW_BD_DIRT] = obstacles[LW_BD_DIAMOND] = 1;
    obstacles[LW_BD_ROCK] = 3;
    obstacles[LW_BD_AMOEBA] = 0;
  }
}

typedef struct {
  LwCavePaths *paths;
  const guint8 *cells;
  const LwCaveNeighbours *neighbours;
  int directions[LW_BD_N_DIRECTIONS];
  int waiting[BARRED]; /* for each number of obstacles, a cell or -1 */
} Flood;

/* Returns TRUE if @cell is a rock that can be pushed, and so counts as clear. Any other obstacle
 * waits for its bucket, or is left out if there are too many on its way. */
static gboolean meet_obstacle(Flood *flood, int cell, LwCavePathEnd end) {
  LwCavePaths *paths = flood->paths;
  int behind = lw_cave_neighbours(paths->world)[cell].to[end.direction];
  if (flood->cells[cell] == LW_BD_ROCK && end.direction % 2 && flood->cells[behind] == LW_BD_EMPTY)
    return TRUE;

  end.obstacles += paths->tolls[cell];
  if (end.obstacles < BARRED) {
    paths->tolls[cell] = LW_CAVE_PATH_REACHED;
    paths->ends[cell] = end;
    paths->later[cell] = flood->waiting[end.obstacles];
    flood->waiting[end.obstacles] = cell;
  }
  return FALSE;
}

/* Reaches the neighbours of @cell. @count cells are in the order so far; returns how many are
 * now. */
static inline int spread(Flood *flood, const LwCavePaths *paths, int cell, int count) {
  const int *around = flood->neighbours[cell].to;
  LwCavePathEnd end = paths->ends[cell];
  end.steps++;
#pragma GCC unroll 4

  for (int i = 0; i < LW_BD_N_DIRECTIONS; i++) {
    int next = around[flood->directions[i]];
    guint toll = paths->tolls[next];
    if (toll >= BARRED)
      continue;
    end.direction = flood->directions[i];
    if (toll == 0 || meet_obstacle(flood, next, end)) {
      paths->tolls[next] = LW_CAVE_PATH_REACHED;
      paths->ends[next] = end;
      paths->order[count++] = next;
    }
  }
  return count;
}

/* Appends the waiting cells from @first to the order. Their list is newest first, and the
 * nearest are wanted first, so it is reversed. */
static void admit(LwCavePaths *paths, int first) {
  for (int cell = first; cell >= 0; cell = paths->later[cell])
    paths->count++;
  for (int cell = first, at = paths->count; cell >= 0; cell = paths->later[cell])
    paths->order[--at] = cell;
}

void lw_cave_paths_find(LwCavePaths *paths, const guint8 *cells, int from, LwCavePathKind kind,
                        guint habit) {
  Flood flood = {.paths = paths, .cells = cells, .neighbours = lw_cave_neighbours(paths->world)};

  guint8 toll_of[LW_BD_N_ELEMENTS];
  list_obstacles(kind, toll_of);
  guint8 *tolls = paths->tolls;
  for (int cell = 0, count = paths->world->n_cells; cell < count; cell++)
    tolls[cell] = toll_of[cells[cell]];

  for (guint i = 0; i < LW_BD_N_DIRECTIONS; i++)
    flood.directions[i] = (int)((habit + (habit & 4 ? i : 3 * i)) % LW_BD_N_DIRECTIONS);
  memset(flood.waiting, -1, sizeof flood.waiting);

  tolls[from] = LW_CAVE_PATH_REACHED;
  paths->ends[from] = (LwCavePathEnd){0};
  paths->order[0] = from;
  paths->count = 1;

  for (int obstacles = 0, next = 0; obstacles < BARRED; obstacles++) {
    admit(paths, flood.waiting[obstacles]);
    int count = paths->count;
    for (; next < count; next++) {
      int cell = paths->order[next];
      if (cells[cell] != LW_BD_EXIT && cells[cell] != LW_BD_OPEN_EXIT)
        count = spread(&flood, paths, cell, count);
    }
    paths->count = count;
    if (obstacles == 0)
      paths->n_clear = paths->count;
  }
}

void lw_cave_paths_trace(const LwCavePaths *paths, int cell, GByteArray *way) {
  g_byte_array_set_size(way, paths->ends[cell].steps);
  for (guint i = way->len; i-- > 0;) {
    way->data[i] = paths->ends[cell].direction;
    cell = lw_cave_neighbours(paths->world)[cell].to[(way->data[i] + 2) % LW_BD_N_DIRECTIONS];
  }
}
