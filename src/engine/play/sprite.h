/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How one tile looks: a picture from the artwork set or a drawing, and what is done to it. A
 * drawing renders each distinct sprite once for each tile size. */
#pragma once

#include "engine/play/geometry.h"

#define LW_SPRITE_INKS 2
#define LW_INK_COLOURS 16
/* Animation goes in beats. Inks move on with each, and frames with every other. */
#define LW_BEATS_A_SECOND 15

/* Colours that take the place of key colours in a picture. A key's red is 1 for the sprite's first
 * ink and 2 for its second. Its blue, divided by 16, is a place in the ink's window. Its green is
 * how light it is: 0 is black, 128 the colour itself and 255 white. */
typedef struct {
  uint16_t colours[LW_INK_COLOURS]; /* 0xRGB */
  uint8_t window; /* how many of them show before the pattern repeats; 0 for no ink */
  int8_t step;    /* how far the window slides along them with each beat */
} LwInk;

typedef struct LwDrawing LwDrawing; /* engine/play/drawing.h */
typedef struct LwSprite LwSprite;

struct LwSprite {
  const char *picture; /* a static name, or NULL */
  /* Draws paths and text on top of the picture, in a square from 0,0 to 1,1. */
  void (*paint)(LwDrawing *drawing, const LwSprite *sprite);
  float amount; /* for `paint` */
  float angle;  /* clockwise, in radians */
  bool mirrored;
  char badge; /* an editor's mark: the picture fades, and gets a frame and this character */
  const char *const *frames; /* static pictures that take turns, up to a NULL; or NULL */
  LwInk inks[LW_SPRITE_INKS];
  unsigned beat; /* how far ahead of the painter its animation is */
  /* For a frame of a loop: which turn it is, from 1 and without end. A set that has more frames
   * than the game knows of picks its own by that. It is 0 for any other picture. */
  unsigned turn;
  uint32_t character; /* this and the next two are for `paint` too */
  uint32_t rgb;
  uint8_t sides;
  bool is_glyph; /* it is `character` on a dark square, coloured `rgb` with a weight of `amount` */
  void *image; /* a user's own picture, between `picture` and `paint`, as the drawing holds those */
};

/* Pictures for the sides of a block that face something else; both are drawn facing up. */
typedef struct {
  const char *top;
  const char *side;
} LwEdges;

bool lw_sprite_equal(const LwSprite *a, const LwSprite *b);
unsigned lw_sprite_hash(const LwSprite *sprite);
bool lw_sprite_moves(const LwSprite *sprite);
/* How it looks at @beat, as a sprite that does not move. */
LwSprite lw_sprite_at(const LwSprite *sprite, unsigned beat);

bool lw_sprite_has_inks(const LwSprite *sprite);
/* What the sprite's inks make of one pixel of its picture. Both are 0xAARRGGBB. */
uint32_t lw_sprite_ink_pixel(const LwSprite *sprite, uint32_t key);
