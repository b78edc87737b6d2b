/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How one tile looks: a picture from the artwork set or a drawing, and what is done to it. A
 * painter renders each distinct sprite once for each tile size. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct LwSprite LwSprite;

struct LwSprite {
  const char *picture; /* a static name, or NULL */
  /* Draws on top of the picture, in a square from 0,0 to 1,1. */
  void (*paint)(cairo_t *cr, const LwSprite *sprite);
  float amount; /* for `paint` */
  float angle;  /* clockwise, in radians */
  gboolean mirrored;
  char badge; /* an editor's mark: the picture fades, and gets a frame and this character */
};
