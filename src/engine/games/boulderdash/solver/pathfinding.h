/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The paths from one cell to all others, if the cave stood still. It does not, so they are
 * guesses. */
#pragma once

#include <glib.h>

#include "engine/games/boulderdash/rules/automaton.h"

#define LW_CAVE_PATH_MAX_OBSTACLES 20
#define LW_CAVE_PATH_REACHED G_MAXUINT8

typedef struct {
  guint steps : 22;
  guint obstacles : 8; /* on the way, the cell itself included; a wall counts as several */
  guint direction : 2; /* of the last step */
} LwCavePathEnd;

typedef struct {
  const LwCaveWorld *world;
  guint8 *tolls;       /* for each cell: its obstacles, or LW_CAVE_PATH_REACHED */
  LwCavePathEnd *ends; /* for each cell that has been reached */
  int *order;          /* those cells: by obstacles, and then mostly by steps */
  int count;
  int n_clear; /* how many of them have no obstacle */
  int *later;  /* for each cell, the next that waits with as many obstacles */
} LwCavePaths;

typedef enum {
  LW_CAVE_PATHS_WALKING,  /* Stones are obstacles, and walls bar the way. */
  LW_CAVE_PATHS_BLASTING, /* Walls that can be blown up are obstacles too. */
  LW_CAVE_PATHS_FLYING,   /* For a fly, dirt and diamonds are obstacles too. */
} LwCavePathKind;

void lw_cave_paths_init(LwCavePaths *paths, const LwCaveWorld *world);
void lw_cave_paths_clear(LwCavePaths *paths);
/* @habit is any number, and picks among ways that are as short as each other. */
void lw_cave_paths_find(LwCavePaths *paths, const guint8 *cells, int from, LwCavePathKind kind,
                        guint habit);
/* Sets @way to the directions that lead to @cell, which has been reached. */
void lw_cave_paths_trace(const LwCavePaths *paths, int cell, GByteArray *way);

static inline gboolean lw_cave_paths_reach(const LwCavePaths *paths, int cell) {
  return paths->tolls[cell] == LW_CAVE_PATH_REACHED;
}
