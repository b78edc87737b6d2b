/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A cave as it starts to play, whether it comes from a `maps` file or from BDCFF. Everything after
 * reading works on this, and knows neither format. */
#pragma once

#include "formats/boulderdash/generators.h"
#include "formats/model/level.h"

#define LW_CAVE_CYCLE_COLOURS 16
#define LW_CAVE_DIAMOND_PICTURES 10

/* Directions go clockwise from up, and each falling thing follows its resting form. */
typedef enum {
  LW_BD_EMPTY,
  LW_BD_DIRT,
  LW_BD_BRICK,
  LW_BD_STEEL,
  LW_BD_MAGIC_WALL,
  LW_BD_GROWING_WALL,
  LW_BD_SLIME,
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
  LW_BD_EXIT,
  LW_BD_OPEN_EXIT,
  LW_BD_START,
  LW_BD_BIRTH, /* three stages */
  LW_BD_PLAYER = LW_BD_BIRTH + 3,
  LW_BD_BLAST, /* five stages, as has the next */
  LW_BD_DIAMOND_BLAST = LW_BD_BLAST + 5,
  LW_BD_N_ELEMENTS = LW_BD_DIAMOND_BLAST + 5,
} LwElement;

/* The two formats spell some elements with other letters. */
typedef enum { LW_DIALECT_MAPS, LW_DIALECT_BDCFF } LwDialect;

/* -1 if @symbol means nothing in a starting grid. */
int lw_element_for_symbol(LwDialect dialect, LwSymbol symbol);
/* 0 if the dialect's files cannot hold it. */
char lw_element_symbol(LwDialect dialect, LwElement element);
/* A letter for every element: BDCFF's, with others for what only play or a `maps` file has. */
char lw_element_letter(LwElement element);

typedef enum {
  LW_SCHEDULING_MS,
  LW_SCHEDULING_BD1,
  LW_SCHEDULING_BD2,
  LW_SCHEDULING_PLCK,
  LW_SCHEDULING_BD2_ATARI,
  LW_SCHEDULING_CRDR7,
  LW_SCHEDULING_BD1_ATARI,
} LwScheduling;

/* Times are in game seconds unless named otherwise, and chances in millionths. */
typedef struct {
  LwScheduling scheduling;
  int frame_ms;
  int cave_delay;
  gboolean pal_timing;
  gboolean intermission;
  int hatching_ticks;
  int hatching_time;
  int time;

  int diamonds_required;
  gboolean zero_needs_none; /* and not every diamond that the grid has */
  int diamond_points;
  int extra_diamond_points;
  int second_points;

  int push_chance;
  gboolean first_player_is_active;
  gboolean short_explosions;
  gboolean line_shift;
  gboolean scans_border;

  int magic_wall_time;
  gboolean magic_wall_waits; /* for the start signal */
  gboolean magic_wall_converts_amoeba;
  gboolean magic_wall_breaks_scan;

  int amoeba_time;
  int amoeba_limit; /* cells */
  int amoeba_slow_chance;
  int amoeba_fast_chance;
  gboolean amoeba_timer_at_once;
  gboolean amoeba_waits;

  gboolean slime_is_random; /* or else it follows the C64 generator */
  int slime_chance;
  int slime_mask;
} LwCaveRules;

typedef enum { LW_CYCLE_UP, LW_CYCLE_DOWN, LW_CYCLE_STOP } LwCycleDirection;

/* Colours are 12 bits, 0xRGB. */
typedef struct {
  guint16 colours[LW_CAVE_CYCLE_COLOURS];
  int window; /* 1, 2, 4, 8 or 16 */
  LwCycleDirection direction;
} LwColourCycle;

typedef struct {
  LwColourCycle butterflies;
  LwColourCycle diamonds;
  guint16 dirt;
  int diamond_picture;
} LwCaveLook;

typedef struct {
  int width;
  int height;
  LwCaveRules rules;
  LwCaveLook look;
  LwTwister random; /* both as building has left them */
  LwC64Random slime_random;
  guint8 cells[]; /* LwElement, row after row */
} LwCave;

/* All of it zero but the size and `random`. Free it with g_free(). */
LwCave *lw_cave_new(int width, int height, guint32 seed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCave, g_free)
