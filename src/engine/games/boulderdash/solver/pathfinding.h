/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The paths from one cell to all others, if the cave stood still. It does not, so they are
 * guesses. */
#pragma once

#include "engine/games/boulderdash/solver/search.h"

#define LW_CAVE_PATH_MAX_OBSTACLES 24
#define LW_CAVE_PATH_WALL_OBSTACLES 5 /* what a wall counts as, if it can be blown up */

typedef struct {
  guint steps : 22;
  guint obstacles : 8; /* on the way, the cell itself included; a wall counts as several */
  guint direction : 2; /* of the last step */
} LwCavePathEnd;

typedef struct {
  LwCaveSearch *search;
  guint8 *marks;       /* for each cell: 0 if it has not been seen, 1 if it is reached, or more */
  LwCavePathEnd *ends; /* for each cell that has been reached */
  int *order;          /* those cells: by obstacles, and then mostly by steps */
  int count;
  int n_clear; /* how many of them have no obstacle */
  int *later;  /* for each cell, the next that waits with as many obstacles */
  guint64 *queue;
} LwCavePaths;

typedef enum {
  LW_CAVE_PATHS_WALKING,  /* Stones are obstacles, and walls bar the way. */
  LW_CAVE_PATHS_CAREFUL,  /* Dirt that holds up a stone is an obstacle too. */
  LW_CAVE_PATHS_BLASTING, /* Walls that can be blown up are obstacles too. */
  LW_CAVE_PATHS_FLYING,   /* For a fly, dirt and diamonds are obstacles too. */
} LwCavePathKind;

typedef struct {
  const guint8 *cells;
  int from;
  LwCavePathKind kind;
  guint habit;   /* any number, which picks among ways that are as short as each other */
  const int *to; /* if not NULL, the only cell that is asked about afterwards */
} LwCavePathRequest;

void lw_cave_paths_init(LwCavePaths *paths, LwCaveSearch *search);
void lw_cave_paths_clear(LwCavePaths *paths);
void lw_cave_paths_find(LwCavePaths *paths, LwCavePathRequest request);
/* Sets @way to the directions that lead to @cell, which has been reached. */
void lw_cave_paths_trace(const LwCavePaths *paths, int cell, GByteArray *way);

static inline gboolean lw_cave_paths_reach(const LwCavePaths *paths, int cell) {
  return paths->marks[cell] == 1;
}

static inline gboolean lw_cave_paths_reach_freely(const LwCavePaths *paths, int cell) {
  return lw_cave_paths_reach(paths, cell) && paths->ends[cell].obstacles == 0;
}

static inline int lw_cave_opposite(int direction) {
  return (direction + 2) % LW_BD_N_DIRECTIONS;
}

/* Whether @element never moves and cannot be entered. */
static inline bool lw_cave_is_wall(int element) {
  return element >= LW_BD_BRICK && element < LW_BD_ROCK;
}

static inline bool lw_cave_is_way_out(int element) {
  return element == LW_BD_EXIT || element == LW_BD_OPEN_EXIT;
}
