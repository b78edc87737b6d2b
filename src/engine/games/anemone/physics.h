/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a JSON level plays; docs/anemone.md has it in words. These are the game's own rules, checked
 * against traces of it. Units are cells and seconds, and all arithmetic is in doubles. */
#pragma once

#include <math.h>

#include "engine/play/game.h"
#include "engine/play/rules.h"
#include "formats/anemone/legend.h"

#define LW_SEA_DT (1.0 / 30)
#define LW_SEA_FISH_BOX 0.9
/* A body this far out is lost, and cell numbers would soon overflow. */
#define LW_SEA_FAR 1e6

enum { LW_SEA_RELEASE, LW_SEA_HOLD };
enum { LW_SEA_ROOT, LW_SEA_LOWER_STEM, LW_SEA_UPPER_STEM, LW_SEA_FIRST_FROND, LW_SEA_N_POINTS = 6 };
typedef enum { LW_SEA_ALIVE, LW_SEA_SPIKED, LW_SEA_BITTEN, LW_SEA_FLUNG } LwSeaDeath;

typedef struct {
  double x;
  double y;
} LwVector;

typedef struct {
  const LwSeaEntry *entry;
  GArray *waypoints; /* LwVector, in reading order */
} LwSeaRoute;

/* Something whose legend entry puts it somewhere other than its cell. */
typedef struct {
  const LwSeaEntry *entry;
  LwVector place;
} LwSeaStray;

/* It reads the level's own rows, so making one costs little more than finding the fish. */
typedef struct {
  LwLevel *level;
  LwSeaLegend legends[LW_SEA_N_GRIDS];
  gboolean has_start;
  gboolean has_goal;
  LwPoint start;
  LwPoint goal;
  GArray *routes;
  GArray *strays;             /* spikes and grass */
  GHashTable *moved_currents; /* cell + 1 -> LwSeaEntry, for all currents if any has x or y */
  float (*ambient)[2];        /* for each cell; NULL in calm water */
  guint32 seed;
} LwSeaWorld;

typedef struct {
  LwVector p;
  LwVector q; /* the position before */
  gboolean touches_x;
  gboolean touches_y;
} LwSeaBody;

typedef struct {
  LwSeaBody body;
  int target;
  int heading; /* 1 or -1 along its waypoints */
} LwSeaFish;

typedef struct {
  int tick;
  int woke_at; /* 0 while the player is pinned */
  LwOutcome outcome;
  LwSeaDeath death;
  LwSeaBody points[LW_SEA_N_POINTS];
  LwSeaFish fish[];
} LwSeaState;

static inline int lw_sea_cell(double position) {
  int cell = (int)position;
  return cell - (cell > position);
}

static inline gboolean lw_sea_is_solid(const LwSeaWorld *world, int x, int y) {
  return !lw_level_contains(world->level, x, y) ||
         lw_grid_get(&world->level->grids[LW_SEA_LAYOUT], x, y) == LW_SEA_WALL;
}

static inline gboolean lw_sea_is_stray(const LwSeaEntry *entry) {
  return !isnan(entry->x) || !isnan(entry->y);
}

/* The entry of the character written in a cell, which may lie outside the level; or NULL. */
static inline const LwSeaEntry *lw_sea_entry_at(const LwSeaWorld *world, LwSeaGrid grid, int x,
                                                int y) {
  const LwRow *row = lw_grid_row(&world->level->grids[grid], y);
  return row && (guint)x < (guint)row->length
             ? lw_sea_legend_find(&world->legends[grid], row->cells[x])
             : NULL;
}

static inline const LwSeaRoute *lw_sea_route(const LwSeaWorld *world, guint index) {
  return &g_array_index(world->routes, LwSeaRoute, index);
}

/* world.c */
LwSeaWorld *lw_sea_world_new(const LwLevel *level, const LwSetup *setup, GError **error);
void lw_sea_world_free(LwSeaWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSeaWorld, lw_sea_world_free)
/* An LwSeaRoute for each fish of @legend that is in use. */
GArray *lw_sea_find_routes(const LwLevel *level, const LwSeaLegend *legend);
gboolean lw_sea_touches_spike(const LwSeaWorld *world, LwVector place);

/* flow.c */
const LwSeaEntry *lw_sea_current_at(const LwSeaWorld *world, int x, int y);
/* FALSE if the cell has no current. */
gboolean lw_sea_current_force(const LwSeaWorld *world, int x, int y, LwVector *force);
void lw_sea_make_ambient_flow(LwSeaWorld *world);
LwVector lw_sea_water_force(const LwSeaWorld *world, LwVector place, int tick);
LwVector lw_sea_fish_noise(const LwSeaWorld *world, LwVector place, int tick);

/* physics.c */
gsize lw_sea_state_size(const LwSeaWorld *world);
void lw_sea_start(const LwSeaWorld *world, LwSeaState *state);
void lw_sea_step(const LwSeaWorld *world, LwSeaState *state, gboolean held);
/* The parts of a step. Fish take no notice of the player, so they can be run by themselves. */
void lw_sea_step_fish(const LwSeaWorld *world, const LwSeaRoute *route, LwSeaFish *fish, int tick);
void lw_sea_step_player(const LwSeaWorld *world, LwSeaState *state, gboolean held);
void lw_sea_judge(const LwSeaWorld *world, LwSeaState *state, const LwSeaFish *fish);
