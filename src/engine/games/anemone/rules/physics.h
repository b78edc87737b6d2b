/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a JSON level plays; docs/anemone.md has it in words. These are the game's own rules, checked
 * against traces of it. Units are cells and seconds, and all arithmetic is in doubles. */
#pragma once

#include "engine/games/anemone/rules/world.h"

#define LW_SEA_FISH_BOX 0.9
#define LW_SEA_DAMPING 0.95
#define LW_SEA_SINK_FORCE 6.0
#define LW_SEA_FLOAT_FORCE (-3.5)
#define LW_SEA_ROOT_WEIGHT 1.8

enum { LW_SEA_RELEASE, LW_SEA_HOLD };
enum { LW_SEA_ROOT, LW_SEA_LOWER_STEM, LW_SEA_UPPER_STEM, LW_SEA_FIRST_FROND, LW_SEA_N_POINTS = 6 };
typedef enum { LW_SEA_ALIVE, LW_SEA_SPIKED, LW_SEA_BITTEN, LW_SEA_FLUNG } LwSeaDeath;

typedef struct {
  LwVector p;
  LwVector q; /* the position before */
  bool touches_x;
  bool touches_y;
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

bool lw_sea_touches_spike(const LwSeaWorld *world, LwVector place);

size_t lw_sea_state_size(const LwSeaWorld *world);
void lw_sea_start(const LwSeaWorld *world, LwSeaState *state);
void lw_sea_step(const LwSeaWorld *world, LwSeaState *state, bool held);
/* The parts of a step. Fish take no notice of the player, so they can be run by themselves. */
void lw_sea_step_fish(const LwSeaWorld *world, const LwSeaPatrol *patrol, LwSeaFish *fish,
                      int tick);
void lw_sea_step_player(const LwSeaWorld *world, LwSeaState *state, bool held);
void lw_sea_judge(const LwSeaWorld *world, LwSeaState *state, const LwSeaFish *fish);
