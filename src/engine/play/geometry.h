/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cells and blocks of cells. x grows to the right and y down, from 0 at the top left. */
#pragma once

#include "engine/play/freestanding.h"

typedef struct {
  int32_t x;
  int32_t y;
} LwPoint;

/* A place or a way that need not be whole cells. */
typedef struct {
  double x;
  double y;
} LwVector;

typedef struct {
  int x;
  int y;
  int width;
  int height;
} LwRect;

/* A rotation or reflection: x becomes xx * x + xy * y, and y becomes yx * x + yy * y. */
typedef struct {
  double xx;
  double xy;
  double yx;
  double yy;
} LwTurn;

static inline bool lw_point_equal(LwPoint a, LwPoint b) {
  return a.x == b.x && a.y == b.y;
}

#define LW_N_DIRECTIONS 4

/* Returns the cell next to @point. @direction counts from 0: left, right, up and down. */
static inline LwPoint lw_point_beside(LwPoint point, int direction) {
  static const LwPoint steps[LW_N_DIRECTIONS] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  return (LwPoint){point.x + steps[direction].x, point.y + steps[direction].y};
}

/* The steps from @a to @b along rows and columns. */
static inline int lw_point_distance(LwPoint a, LwPoint b) {
  return ABS(a.x - b.x) + ABS(a.y - b.y);
}

static inline bool lw_rect_contains(LwRect rect, LwPoint point) {
  return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width &&
         point.y < rect.y + rect.height;
}
