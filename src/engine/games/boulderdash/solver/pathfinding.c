/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds paths from one cell to all others, as if the cave stood still. Stones do not bar the way
 * but count as obstacles, since they may be moved. The fill is breadth first, and takes all
 * cells that have no obstacle on their way before those with one, and so on (Dijkstra's
 * algorithm with buckets). The order in which cells are reached is kept, so the nearest diamond
 * is simply the first in that order.
 *
 * The cave does move, so a path is only a plan. The walker finds out whether it works. */
#include "engine/games/boulderdash/solver/pathfinding.h"

#define BARRED (LW_CAVE_PATH_MAX_OBSTACLES + 1)
#define SEEN 1
#define REFUSED 2
#define FLOOD_PASSES 10 /* what a whole fill costs, in ticks */

void lw_cave_paths_init(LwCavePaths *paths, LwCaveSearch *search) {
  int n_cells = search->world->n_cells;
  *paths = (LwCavePaths){
      .search = search,
      .marks = g_new(guint8, n_cells),
      .ends = g_new(LwCavePathEnd, n_cells),
      .order = g_new(int, n_cells),
      .later = g_new(int, n_cells),
      .queue = g_new(guint64, n_cells + 1),
  };
}

void lw_cave_paths_clear(LwCavePaths *paths) {
  g_free(paths->marks);
  g_free(paths->ends);
  g_free(paths->order);
  g_free(paths->later);
  g_free(paths->queue);
}

static void list_tolls(LwCavePathKind kind, guint8 tolls[LW_BD_N_ELEMENTS]) {
  for (int element = 0; element < LW_BD_N_ELEMENTS; element++)
    tolls[element] = lw_cave_is_wall(element) ? BARRED : lw_cave_is_way_out(element);
  tolls[LW_BD_ROCK] = tolls[LW_BD_TNT] = tolls[LW_BD_MONOLITH] = 1;
  tolls[LW_BD_AMOEBA] = 2;

  if (kind == LW_CAVE_PATHS_CAREFUL) {
    tolls[LW_BD_DIRT] = 1;
    tolls[LW_BD_ROCK] = tolls[LW_BD_TNT] = tolls[LW_BD_MONOLITH] = tolls[LW_BD_AMOEBA] = 8;
  } else if (kind == LW_CAVE_PATHS_BLASTING) {
    for (int element = LW_BD_BRICK; element <= LW_BD_SLIME; element++)
      tolls[element] = element == LW_BD_STEEL ? BARRED : LW_CAVE_PATH_WALL_OBSTACLES;
  } else if (kind == LW_CAVE_PATHS_FLYING) {
    tolls[LW_BD_DIRT] = tolls[LW_BD_DIAMOND] = 1;
    tolls[LW_BD_ROCK] = 3;
    tolls[LW_BD_AMOEBA] = 0;
  }
}

typedef struct {
  LwCavePaths *paths;
  const guint8 *cells;
  const LwCaveNeighbours *neighbours;
  LwCavePathKind kind;
  gboolean may_push;
  guint8 tolls[LW_BD_N_ELEMENTS];
  int directions[LW_BD_N_DIRECTIONS];
  int first_waiting[BARRED]; /* for each number of obstacles, a cell or -1 */
  int last_waiting[BARRED];
} Flood;

/* Returns the toll of entering @cell in @direction, which also depends on what is round it. */
static inline int weigh_obstacle(const Flood *flood, int cell, int direction) {
  const guint8 *cells = flood->cells;
  const int *around = flood->neighbours[cell].to;
  int element = cells[cell];
  int toll = flood->tolls[element];
  if (element == LW_BD_DIRT && flood->kind == LW_CAVE_PATHS_CAREFUL)
    return lw_cave_is_stone(cells[around[LW_BD_UP]]);
  if (element != LW_BD_ROCK || flood->kind == LW_CAVE_PATHS_FLYING)
    return toll;

  gboolean is_sideways = direction % 2;
  if (flood->may_push && is_sideways && cells[around[direction]] == LW_BD_EMPTY)
    return flood->kind == LW_CAVE_PATHS_CAREFUL;

  /* A rock in a doorway can only be let down from below, so from above it is as good as a wall. */
  if (direction == LW_BD_DOWN && lw_cave_is_wall(cells[around[LW_BD_LEFT]]) &&
      lw_cave_is_wall(cells[around[LW_BD_RIGHT]]))
    return toll + LW_CAVE_PATH_WALL_OBSTACLES;

  /* A rock is harder to shift if it can be neither undermined nor pushed. */
  gboolean is_wedged =
      (cells[around[LW_BD_DOWN]] > LW_BD_DIRT) & (cells[around[direction]] > LW_BD_DIRT);
  return toll + is_wedged;
}

/* Returns TRUE if the fill can go on through @cell at once. An obstacle waits for its bucket, or
 * is left out if there are too many on its way. */
static inline gboolean meet_obstacle(Flood *flood, int cell, LwCavePathEnd end, guint8 *marks) {
  LwCavePaths *paths = flood->paths;
  int toll = weigh_obstacle(flood, cell, end.direction);
  int obstacles = end.obstacles + toll;
  if (toll == 0)
    return TRUE;
  if (obstacles >= BARRED) {
    marks[cell] = REFUSED;
    return FALSE;
  }

  paths->ends[cell].obstacles = obstacles;
  paths->later[cell] = -1;
  if (flood->first_waiting[obstacles] < 0)
    flood->first_waiting[obstacles] = cell;
  else
    paths->later[flood->last_waiting[obstacles]] = cell;
  flood->last_waiting[obstacles] = cell;
  return FALSE;
}

/* A step in the queue is one word, so that it is written and read at one go. */
#define CELL_BITS 32
#define STEPS_SHIFT (CELL_BITS + 2)

/* Reaches the cells that wait with @obstacles, and all that have no further obstacle on their
 * way. Returns TRUE if it has stopped at @goal.
 *
 * The solver spends more time here than anywhere, so the inner loop does without branches, which a
 * processor could not foresee: each neighbour is written to the queue, and only a new one stays. */
static gboolean fill_bucket(Flood *flood, guint obstacles, int goal) {
  LwCavePaths *paths = flood->paths;
  const guint8 *restrict cells = flood->cells;
  const LwCaveNeighbours *restrict neighbours = flood->neighbours;
  guint8 *restrict marks = paths->marks;
  LwCavePathEnd *ends = paths->ends;
  int *order = paths->order + paths->count;
  guint64 *head = paths->queue;
  guint64 *tail = head;
  const guint64 ways[] = {flood->directions[0], flood->directions[1], flood->directions[2],
                          flood->directions[3]};

  for (int cell = flood->first_waiting[obstacles]; cell >= 0; cell = paths->later[cell])
    *tail++ = (guint64)ends[cell].steps << STEPS_SHIFT |
              (guint64)ends[cell].direction << CELL_BITS | cell;
  const guint64 *paid = tail;

  for (; head < tail; head++) {
    int cell = (int)(guint32)*head;
    guint64 steps = *head >> STEPS_SHIFT;
    LwCavePathEnd end = {steps, obstacles, *head >> CELL_BITS & 3};
    ends[cell] = end;
    if (flood->tolls[cells[cell]] > 0 && head >= paid) {
      if (lw_cave_is_way_out(cells[cell])) {
        *order++ = cell;
        continue;
      }
      if (!meet_obstacle(flood, cell, end, marks))
        continue;
    }

    *order++ = cell;
    if (cell == goal)
      break;

    /* The marks are all read before the queue is written, since where that happens hangs on them.
     */
    guint32 next[LW_BD_N_DIRECTIONS];
    guint8 mark[LW_BD_N_DIRECTIONS];
#pragma GCC unroll 4
    for (int i = 0; i < LW_BD_N_DIRECTIONS; i++)
      next[i] = neighbours[cell].to[ways[i]];
#pragma GCC unroll 4
    for (int i = 0; i < LW_BD_N_DIRECTIONS; i++) {
      mark[i] = marks[next[i]];
      marks[next[i]] = mark[i] | SEEN;
    }
#pragma GCC unroll 4
    for (int i = 0; i < LW_BD_N_DIRECTIONS; i++) {
      *tail = (steps + 1) << STEPS_SHIFT | ways[i] << CELL_BITS | next[i];
      tail += mark[i] == 0;
    }
  }

  paths->count = (int)(order - paths->order);
  return head < tail;
}

void lw_cave_paths_find(LwCavePaths *paths, LwCavePathRequest request) {
  LwCaveSearch *search = paths->search;
  int n_cells = search->world->n_cells;
  Flood flood = {
      .paths = paths,
      .cells = request.cells,
      .neighbours = lw_cave_neighbours(search->world),
      .kind = request.kind,
      .may_push = search->world->cave.rules.push_chance > 0 &&
                  !(search->without & LW_MECHANIC_BIT(LW_BD_USES_PUSH)),
  };
  list_tolls(request.kind, flood.tolls);
  guint turn = request.habit & 4 ? 1 : 3;
  for (guint i = 0; i < LW_BD_N_DIRECTIONS; i++)
    flood.directions[i] = (int)((request.habit + turn * i) % LW_BD_N_DIRECTIONS);
  memset(flood.first_waiting, -1, sizeof flood.first_waiting);

  guint8 *restrict marks = paths->marks;
  for (int cell = 0; cell < n_cells; cell++)
    marks[cell] = request.cells[cell] == LW_BD_STEEL ? REFUSED : 0;
  if (search->avoided && request.kind != LW_CAVE_PATHS_FLYING)
    for (int cell = 0; cell < n_cells; cell++)
      marks[cell] |= search->avoided[cell] * REFUSED;

  marks[request.from] = SEEN;
  paths->ends[request.from] = (LwCavePathEnd){0};
  paths->later[request.from] = -1;
  flood.first_waiting[0] = request.from;
  paths->count = 0;
  for (guint obstacles = 0; obstacles < BARRED; obstacles++) {
    if (fill_bucket(&flood, obstacles, request.to ? *request.to : -1))
      break;
    if (obstacles == 0)
      paths->n_clear = paths->count;
  }
  lw_cave_search_charge(search, 1 + FLOOD_PASSES * paths->count / n_cells);
}

void lw_cave_paths_trace(const LwCavePaths *paths, int cell, GByteArray *way) {
  g_byte_array_set_size(way, paths->ends[cell].steps);
  for (guint i = way->len; i-- > 0;) {
    way->data[i] = paths->ends[cell].direction;
    cell = lw_cave_neighbours(paths->search->world)[cell].to[lw_cave_opposite(way->data[i])];
  }
}
