/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A win without enemies, as a route that a runner can leave and join again. The route knows the
 * order of the gold and the chains of digs; the distance table knows the ways back to it. Its
 * moments are counted in ticks of that win, and a leg is the stretch that ends at a piece of gold
 * or the exit.
 */
#pragma once

#include "engine/games/pyrunner/survive/distance-table.h"

#define LW_PY_NO_LEG (-1)

/* A hole that is open at some moment, and what the rest of the route asks of it. */
typedef struct {
  int cell;
  int open_until; /* the last moment that needs it open, or 0 */
  int closed_by;  /* the first moment that needs its floor back, or G_MAXINT */
} LwPyRouteHole;

typedef struct {
  guint16 spot;
  guint8 needs_open_hole;
  guint8 n_holes;
  guint first_hole;
} LwPyMoment;

typedef struct {
  int stage; /* how many are done */
  int end;   /* its last moment */
} LwPyLeg;

typedef struct {
  LwPyDistanceTable *table; /* NULL for a stage that ends as soon as it begins */
  int first_moment;
  int first_leg;
  int last_leg;
  int leg_to[LW_PY_CELLS]; /* the leg that ends with the gold in this cell, or LW_PY_NO_LEG */
} LwPyRouteStage;

typedef struct {
  const LwPyWorld *world;
  GArray *moments; /* LwPyMoment */
  GArray *holes;   /* LwPyRouteHole */
  GArray *legs;    /* LwPyLeg */
  GArray *exits;   /* int: the last leg may end at any of these cells */
  LwPyRouteStage stages[LW_PY_MAX_STAGES + 1];
} LwPyRoute;

/* NULL unless @plain_win wins in @world once its enemies are taken out, and in a sane time. */
LwPyRoute *lw_py_route_new(const LwPyWorld *world, const GByteArray *plain_win);
void lw_py_route_free(LwPyRoute *route);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPyRoute, lw_py_route_free)

static inline const LwPyMoment *lw_py_route_moment(const LwPyRoute *route, int moment) {
  return &g_array_index(route->moments, LwPyMoment, moment);
}

static inline const LwPyLeg *lw_py_route_leg(const LwPyRoute *route, int leg) {
  return &g_array_index(route->legs, LwPyLeg, leg);
}

/* The ticks from @spot to the end of @leg, or LW_PY_TOO_FAR, with the holes that are open in
 * @state, or none if that is NULL. *@joined, unless NULL, is set to where that way meets the route.
 */
int lw_py_route_distance(const LwPyRoute *route, const LwPyState *state, int spot, int leg,
                         int *joined);
