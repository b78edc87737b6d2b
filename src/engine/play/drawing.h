/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What games draw on. Its unit is one cell. Every argument is plain data, so that anything that can
 * copy pictures and fill paths can implement it: engine/render does with SDL and cairo. */
#pragma once

#include "engine/play/maths.h"
#include "engine/play/sprite.h"

/* Each part runs from 0 to 1. */
typedef struct {
  double red;
  double green;
  double blue;
  double alpha;
} LwColour;

typedef enum {
  LW_SEGMENT_MOVE,  /* to x, y, with the pen lifted */
  LW_SEGMENT_LINE,  /* to x, y */
  LW_SEGMENT_CURVE, /* to x, y: a cubic one, with both control points at the next two numbers */
  LW_SEGMENT_ARC,   /* round x, y: its radius, and the angles that it runs clockwise from and to */
  LW_SEGMENT_BOX,   /* with its top left corner at x, y: its width and height */
} LwSegmentKind;

typedef struct {
  LwSegmentKind kind;
  double x;
  double y;
  double more[3];
} LwSegment;

/* A path is filled first and outlined second. A colour with no alpha leaves that out. */
typedef struct {
  LwColour fill;
  LwColour line;
  double line_width;
  bool has_round_ends;
  bool has_round_corners;
  bool fades; /* the line goes from `tail` at its first point to its own colour at its last */
  LwColour tail;
} LwPen;

/* One line in bold letters. */
typedef struct {
  const char *text;
  LwVector centre;
  double size; /* the font's height */
  LwColour colour;
} LwLettering;

struct LwDrawing {
  double tile; /* the side of a cell, in pixels */
  LwRect view; /* the cells that the picture touches, which may reach beyond the level */

  /* The sprite's top left corner goes to @x, @y, which need not be whole cells. */
  void (*sprite)(LwDrawing *drawing, const LwSprite *sprite, double x, double y, double opacity);
  /* Puts @picture on each of @cells. */
  void (*fill)(LwDrawing *drawing, const char *picture, LwRect cells);
  void (*path)(LwDrawing *drawing, const LwSegment *segments, int count, const LwPen *pen);
  void (*text)(LwDrawing *drawing, const LwLettering *lettering);
  /* Lays @colour over the picture, as thickly as @depths says for each of @cells, row after row and
   * out of 255. Its edges are soft. */
  void (*veil)(LwDrawing *drawing, LwRect cells, const uint8_t *depths, LwColour colour);
};

static inline LwColour lw_colour_from_rgb(uint32_t rgb) {
  return (LwColour){(rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0, 1};
}

static inline LwSegment lw_segment_move(double x, double y) {
  return (LwSegment){LW_SEGMENT_MOVE, x, y, {0}};
}

static inline LwSegment lw_segment_line(double x, double y) {
  return (LwSegment){LW_SEGMENT_LINE, x, y, {0}};
}

static inline LwSegment lw_segment_box(double x, double y, double width, double height) {
  return (LwSegment){LW_SEGMENT_BOX, x, y, {width, height}};
}

static inline LwSegment lw_segment_circle(double x, double y, double radius) {
  return (LwSegment){LW_SEGMENT_ARC, x, y, {radius, 0, 2 * LW_PI}};
}

/* The cells of a @width by @height level that the picture shows. */
static inline LwRect lw_drawing_visible(const LwDrawing *drawing, int width, int height) {
  LwRect view = drawing->view;
  int left = MAX(view.x, 0);
  int top = MAX(view.y, 0);
  int right = MIN(view.x + view.width, width);
  int bottom = MIN(view.y + view.height, height);
  return (LwRect){left, top, MAX(right - left, 0), MAX(bottom - top, 0)};
}

static inline void lw_draw_picture(LwDrawing *drawing, const char *picture, double x, double y) {
  drawing->sprite(drawing, &(LwSprite){.picture = picture}, x, y, 1);
}

/* Puts @picture behind all that shows of a @width by @height level. */
static inline void lw_draw_background(LwDrawing *drawing, const char *picture, int width,
                                      int height) {
  drawing->fill(drawing, picture, lw_drawing_visible(drawing, width, height));
}

/* Draws the edge of @cell on one @side; those go clockwise from 0, the top. */
static inline void lw_draw_edge(LwDrawing *drawing, const LwEdges *edges, int side, LwPoint cell,
                                double opacity) {
  LwSprite edge = {side == 0 ? edges->top : edges->side, .angle = (float)(side * LW_PI / 2)};
  drawing->sprite(drawing, &edge, cell.x, cell.y, opacity);
}

/* Draws a path that is only a box or a circle. */
static inline void lw_draw_shape(LwDrawing *drawing, LwSegment shape, LwPen pen) {
  drawing->path(drawing, &shape, 1, &pen);
}
