/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ways from one cell to all others, if the cave stood still. It does not, so they are guesses.
 */
#pragma once

#include <glib.h>

#include "engine/games/boulderdash/rules/automaton.h"

#define LW_ROUTE_MAX_OBSTACLES 20
#define LW_ROUTE_REACHED G_MAXUINT8

typedef struct {
  guint steps : 22;
  guint obstacles : 8; /* on the way, the cell itself included; a wall counts as several */
  guint direction : 2; /* of the last step */
} LwRouteEnd;

typedef struct {
  const LwCaveWorld *world;
  guint8 *tolls;    /* for each cell: its obstacles, or LW_ROUTE_REACHED */
  LwRouteEnd *ends; /* for each cell that has been reached */
  int *order;       /* those cells: by obstacles, and then mostly by steps */
  int count;
  int n_clear; /* how many of them have no obstacle */
  int *later;  /* for each cell, the next that waits with as many obstacles */
} LwRoutes;

typedef enum {
  LW_ROUTES_WALKING,  /* stones are obstacles */
  LW_ROUTES_BLASTING, /* so are walls that can be blown up */
  LW_ROUTES_FLYING,   /* dirt is */
} LwRouteKind;

void lw_routes_init(LwRoutes *routes, const LwCaveWorld *world);
void lw_routes_clear(LwRoutes *routes);
/* @habit is any number, and picks among ways that are as short as each other. */
void lw_routes_find(LwRoutes *routes, const guint8 *cells, int from, LwRouteKind kind, guint habit);
/* Sets @way to the directions that lead to @cell, which has been reached. */
void lw_routes_trace(const LwRoutes *routes, int cell, GByteArray *way);

static inline gboolean lw_routes_reach(const LwRoutes *routes, int cell) {
  return routes->tolls[cell] == LW_ROUTE_REACHED;
}
