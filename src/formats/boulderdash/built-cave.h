/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A cave as it starts to play, whether it comes from a `maps` file or from BDCFF. Everything after
 * reading works on this, and knows neither format. The game's rules include it, so it needs no
 * library and has no pointers. */
#pragma once

#include "formats/boulderdash/generators.h"

#define LW_CAVE_CYCLE_COLOURS 16
#define LW_CAVE_DIAMOND_PICTURES 10

/* Directions go clockwise from up, and each falling thing follows its resting form. */
typedef enum {
  LW_BD_EMPTY,
  LW_BD_DIRT,
  LW_BD_BRICK,
  LW_BD_STEEL,
  LW_BD_MAGIC_WALL,
  LW_BD_GROWING_WALL, /* sideways */
  LW_BD_VERTICAL_GROWING_WALL,
  LW_BD_TWO_WAY_GROWING_WALL,
  LW_BD_SLIME,
  LW_BD_VOODOO,
  LW_BD_DYING_VOODOO, /* until the end of the scan, when it costs time and becomes a gravestone */
  LW_BD_GRAVESTONE,
  LW_BD_LIMBO,
  LW_BD_BLACKNESS,
  LW_BD_ROCK,
  LW_BD_FALLING_ROCK,
  LW_BD_DIAMOND,
  LW_BD_FALLING_DIAMOND,
  LW_BD_MONOLITH,
  LW_BD_FALLING_MONOLITH,
  LW_BD_TNT,
  LW_BD_FALLING_TNT,
  LW_BD_FIREFLY, /* four: facing up, right, down and left */
  LW_BD_BUTTERFLY = LW_BD_FIREFLY + 4,
  LW_BD_AMOEBA = LW_BD_BUTTERFLY + 4,
  LW_BD_HIDDEN_EXIT, /* only in a starting grid: a state has an exit in its place */
  LW_BD_EXIT,
  LW_BD_OPEN_EXIT,
  LW_BD_START,
  LW_BD_BIRTH, /* three stages */
  LW_BD_PLAYER = LW_BD_BIRTH + 3,
  LW_BD_BLAST,                                 /* five stages */
  LW_BD_STEEL_BLAST = LW_BD_BLAST + 5,         /* four */
  LW_BD_DIAMOND_BLAST = LW_BD_STEEL_BLAST + 4, /* five */
  LW_BD_N_ELEMENTS = LW_BD_DIAMOND_BLAST + 5,
} LwElement;

typedef enum {
  LW_SCHEDULING_MS,
  LW_SCHEDULING_BD1,
  LW_SCHEDULING_BD2,
  LW_SCHEDULING_PLCK,
  LW_SCHEDULING_BD2_ATARI,
  LW_SCHEDULING_CRDR7,
  LW_SCHEDULING_BD1_ATARI,
} LwScheduling;

/* Times are in game seconds unless named otherwise, and chances in millionths. A field that
 * says yes or no holds 1 or 0. */
typedef struct {
  LwScheduling scheduling;
  int32_t frame_ms;
  int32_t cave_delay;
  int32_t pal_timing;
  int32_t intermission;
  int32_t hatching_ticks;
  int32_t hatching_time;
  int32_t time;

  int32_t diamonds_required;
  int32_t zero_needs_none; /* and not every diamond that the grid has */
  int32_t diamond_points;
  int32_t extra_diamond_points;
  int32_t second_points;

  int32_t push_chance;
  int32_t first_player_is_active;
  int32_t short_explosions;
  int32_t line_shift;
  int32_t scans_border;

  int32_t magic_wall_time;
  int32_t magic_wall_waits; /* for the start signal */
  int32_t magic_wall_converts_amoeba;
  int32_t magic_wall_breaks_scan;

  int32_t amoeba_time;
  int32_t amoeba_limit; /* cells */
  int32_t amoeba_slow_chance;
  int32_t amoeba_fast_chance;
  int32_t amoeba_timer_at_once;
  int32_t amoeba_waits;

  int32_t slime_is_random; /* or else it follows the C64 generator */
  int32_t slime_chance;
  int32_t slime_mask;

  int32_t growing_walls_swapped; /* sideways ones grow up and down, and vertical ones sideways */

  int32_t voodoo_collects;   /* the diamonds that fall on it */
  int32_t voodoo_is_crushed; /* by a falling rock */
  int32_t voodoo_vanishes;   /* in a blast, or else it leaves a gravestone */
  int32_t voodoo_hurt_kills; /* the player, and not only a fly's touch */
  int32_t voodoo_penalty;    /* the time that a gravestone costs */
} LwCaveRules;

typedef enum { LW_CYCLE_UP, LW_CYCLE_DOWN, LW_CYCLE_STOP } LwCycleDirection;

/* Colours are 12 bits, 0xRGB. */
typedef struct {
  uint16_t colours[LW_CAVE_CYCLE_COLOURS];
  int32_t window; /* 1, 2, 4, 8 or 16 */
  LwCycleDirection direction;
} LwColourCycle;

typedef struct {
  LwColourCycle butterflies;
  LwColourCycle diamonds;
  uint16_t dirt;
  int32_t diamond_picture;
} LwCaveLook;

typedef struct {
  int32_t width;
  int32_t height;
  LwCaveRules rules;
  LwCaveLook look;
  LwTwister random; /* both as building has left them */
  LwC64Random slime_random;
  uint8_t cells[]; /* LwElement, row after row */
} LwCave;
