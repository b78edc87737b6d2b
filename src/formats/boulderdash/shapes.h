/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The shapes that a BDCFF cave is drawn with, once their names and numbers have been read. Drawing
 * needs no library, so that a web page can draw a cave anew for each seed. */
#pragma once

#include <stdbool.h>

#include "formats/boulderdash/built-cave.h"

#define LW_BDCFF_FILL_PAIRS 4
#define LW_BDCFF_SHAPE_NUMBERS 6

/* An LwElement, NONE, or after that an element which Levelwright does not have. */
typedef uint32_t LwBdcffElement;
#define LW_BDCFF_NONE ((LwBdcffElement)LW_BD_N_ELEMENTS)

typedef struct {
  int width;
  int height;
  bool writes_wrap;
  bool line_shift;
  LwBdcffElement *cells;
  uint32_t *spare;    /* room for as many numbers as there are cells */
  uint8_t *marks;     /* and for as many bytes */
  int64_t steps_left; /* how many more cells the shapes may go over */
} LwBdcffGrid;

/* A random byte stands for the last element whose threshold it is below, or else the fallback. */
typedef struct {
  LwBdcffElement fallback;
  LwBdcffElement elements[LW_BDCFF_FILL_PAIRS];
  int32_t thresholds[LW_BDCFF_FILL_PAIRS];
} LwBdcffChoice;

typedef enum {
  LW_SHAPE_GROUND, /* the random fill of a cave without a map, in a border of `first` */
  LW_SHAPE_CROP,   /* `first` from a column and from a row onwards */
  LW_SHAPE_POINT,
  LW_SHAPE_LINE,
  LW_SHAPE_RECTANGLE,
  LW_SHAPE_FILLED_RECTANGLE,
  LW_SHAPE_RASTER,
  LW_SHAPE_JOIN,
  LW_SHAPE_JOIN_BACKWARD,
  LW_SHAPE_FLOOD_FILL,
  LW_SHAPE_BOUNDARY_FILL,
  LW_SHAPE_COPY,
  LW_SHAPE_RANDOM_FILL,
  LW_SHAPE_RANDOM_FILL_C64,
} LwBdcffShapeKind;

/* It has no pointers and no padding. */
typedef struct {
  LwBdcffShapeKind kind;
  int32_t numbers[LW_BDCFF_SHAPE_NUMBERS];
  LwBdcffElement first;
  LwBdcffElement second; /* the first again if there is none */

  int32_t mirrors; /* this and the next are for a copy */
  int32_t flips;

  LwBdcffChoice choice; /* this and the rest are for a random fill */
  int32_t seed;         /* -1 leaves it to the cave's main generator */
  int32_t is_picky;     /* it replaces nothing but `second` */
} LwBdcffShape;

void lw_bdcff_put(LwBdcffGrid *grid, int64_t x, int64_t y, LwBdcffElement element);

/* Draws with the generators of @cave. It returns false, and draws nothing, if @grid has too few
 * steps left. */
bool lw_bdcff_draw_shape(LwBdcffGrid *grid, const LwBdcffShape *shape, LwCave *cave);
