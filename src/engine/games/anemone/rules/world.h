/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What stays fixed while a JSON level is played. Units are cells and seconds. */
#pragma once

#include "engine/play/maths.h"
#include "engine/play/world.h"

#define LW_SEA_DT (1.0 / 30)
/* A body this far out is lost, and cell numbers would soon overflow. */
#define LW_SEA_FAR 1e6
/* Currents that are stronger than this all look alike. */
#define LW_SEA_STRONGEST_PICTURE 10.0

/* The bits of a header's switches. */
enum { LW_SEA_CALM = 1 };

typedef struct {
  double dx;
  double dy;
  float angle; /* this and the next are for its picture */
  float strength;
} LwSeaCurrent;

/* A fixture is a spike or grass, in one number: its look, times four, plus its direction. */
typedef enum { LW_SEA_LOOK_NONE, LW_SEA_LOOK_SPIKE, LW_SEA_LOOK_GRASS /* three sizes */ } LwSeaLook;
#define LW_SEA_FIXTURES_A_LOOK 4

/* A fixture whose legend entry puts it somewhere other than its cell. */
typedef struct {
  LwVector place;
  int32_t fixture;
} LwSeaStray;

/* The way that one fish swims. */
typedef struct {
  LwWorldArray waypoints; /* LwVector, in reading order */
  uint16_t symbol;
  bool harmful;
} LwSeaPatrol;

typedef struct {
  float x;
  float y;
} LwSeaFlow;

/* It is flat. A layer has a uint16_t for each cell of `extent`, or none if they would all be 0. */
typedef struct {
  LwWorldHeader header;
  int32_t width;
  int32_t height;
  bool has_start;
  bool has_goal;
  bool has_ambient_flow; /* this follows from the header */
  LwPoint start;
  LwPoint goal;
  LwWorldArray title;
  double strongest_current; /* of those that are written in a cell */

  LwRect extent; /* the whole level, unless the world is only for looking at a part of it */
  LwWorldArray wall_layer;    /* 1 for a wall */
  LwWorldArray current_layer; /* numbers of currents, from 1 */
  LwWorldArray spike_layer;   /* fixtures, as has the next */
  LwWorldArray grass_layer;
  LwWorldArray currents;     /* LwSeaCurrent */
  LwWorldArray strays;       /* LwSeaStray */
  LwWorldArray outer_spikes; /* LwPoint: those in rows that are longer, or more, than the level's */
  LwWorldArray patrols;      /* LwSeaPatrol */

  /* These follow from the header. A world that is only drawn has no room for them. */
  LwWorldArray ambient;   /* LwSeaFlow, for each cell */
  LwWorldArray flow_rows; /* LwVector: three rows, on which the ambient flow is worked out */
} LwSeaWorld;

static inline int lw_sea_cell(double position) {
  int cell = (int)position;
  return cell - (cell > position);
}

static inline bool lw_sea_contains(const LwSeaWorld *world, int x, int y) {
  return (uint32_t)x < (uint32_t)world->width && (uint32_t)y < (uint32_t)world->height;
}

/* It is 0 outside the world's extent. */
static inline int lw_sea_layer_at(const LwSeaWorld *world, LwWorldArray layer, int x, int y) {
  const uint16_t *cells = lw_world_items(world, layer);
  uint32_t column = (uint32_t)x - (uint32_t)world->extent.x;
  uint32_t row = (uint32_t)y - (uint32_t)world->extent.y;
  bool is_inside = column < (uint32_t)world->extent.width && row < (uint32_t)world->extent.height;
  return layer.count > 0 && is_inside ? cells[row * world->extent.width + column] : 0;
}

static inline bool lw_sea_is_solid(const LwSeaWorld *world, int x, int y) {
  return !lw_sea_contains(world, x, y) || lw_sea_layer_at(world, world->wall_layer, x, y);
}

/* NULL if the cell has none. */
static inline const LwSeaCurrent *lw_sea_current_at(const LwSeaWorld *world, int x, int y) {
  const LwSeaCurrent *currents = lw_world_items(world, world->currents);
  int number = lw_sea_layer_at(world, world->current_layer, x, y);
  return number ? &currents[number - 1] : NULL;
}

static inline const LwSeaStray *lw_sea_stray(const LwSeaWorld *world, uint32_t index) {
  return (const LwSeaStray *)lw_world_items(world, world->strays) + index;
}

static inline const LwSeaPatrol *lw_sea_patrol(const LwSeaWorld *world, uint32_t index) {
  return (const LwSeaPatrol *)lw_world_items(world, world->patrols) + index;
}

static inline LwVector lw_sea_waypoint(const LwSeaWorld *world, const LwSeaPatrol *patrol,
                                       int index) {
  return ((const LwVector *)lw_world_items(world, patrol->waypoints))[index];
}
