/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How one tile looks: a picture from the artwork set or a drawing, and what is done to it. A
 * painter renders each distinct sprite once for each tile size. */
#pragma once

#include <cairo.h>
#include <glib.h>

#define LW_SPRITE_INKS 2
#define LW_INK_COLOURS 16
/* Animation goes in beats. Inks move on with each, and frames with every other. */
#define LW_BEATS_A_SECOND 15

/* Colours that take the place of key colours in a picture. A key's red is 1 for the sprite's first
 * ink and 2 for its second. Its blue, divided by 16, is a place in the ink's window. Its green is
 * how light it is: 0 is black, 128 the colour itself and 255 white. */
typedef struct {
  guint16 colours[LW_INK_COLOURS]; /* 0xRGB */
  guint8 window; /* how many of them show before the pattern repeats; 0 for no ink */
  gint8 step;    /* how far the window slides along them with each beat */
} LwInk;

typedef struct LwSprite LwSprite;

struct LwSprite {
  const char *picture; /* a static name, or NULL */
  /* Draws on top of the picture, in a square from 0,0 to 1,1. */
  void (*paint)(cairo_t *cr, const LwSprite *sprite);
  float amount; /* for `paint` */
  float angle;  /* clockwise, in radians */
  gboolean mirrored;
  char badge; /* an editor's mark: the picture fades, and gets a frame and this character */
  const char *const *frames; /* static pictures that take turns, up to a NULL; or NULL */
  LwInk inks[LW_SPRITE_INKS];
  guint beat;     /* how far ahead of the painter its animation is */
  gunichar glyph; /* this and its colour are for `paint` */
  guint32 rgb;
  cairo_surface_t *image; /* a user's own picture, between `picture` and `paint`; or NULL */
};

gboolean lw_sprite_equal(const LwSprite *a, const LwSprite *b);
gboolean lw_sprite_moves(const LwSprite *sprite);
/* How it looks at @beat, as a sprite that does not move. */
LwSprite lw_sprite_at(const LwSprite *sprite, guint beat);
