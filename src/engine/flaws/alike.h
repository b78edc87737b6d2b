/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether two pictures look the same, to full colour vision or to the common colour blindnesses. */
#pragma once

#include "engine/render/pixels.h"

typedef enum {
  LW_VISION_FULL,
  LW_VISION_NO_GREEN, /* deuteranopia */
  LW_VISION_NO_RED,   /* protanopia */
  LW_VISION_NO_BLUE,  /* tritanopia */
  LW_N_VISIONS,
} LwVision;

/* A picture as a player takes it in: small, on its background, and in each kind of vision. */
typedef struct LwGlance LwGlance;

LwGlance *lw_glance_new(const LwPixels *picture, const LwPixels *background);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwGlance, g_free)
/* Sets @vision to the first in which they do. */
gboolean lw_glances_are_alike(const LwGlance *first, const LwGlance *second, LwVision *vision);

/* Gives @picture the colours that it has in @vision. */
void lw_pixels_see_with(LwPixels *picture, LwVision vision);
/* Moves each colour that share of the way to white, or if @share is negative to black. */
void lw_pixels_lighten(LwPixels *picture, double share);
