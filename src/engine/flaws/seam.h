/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The line that shows between copies of a floor whose opposite edges do not meet. */
#pragma once

#include "engine/render/pixels.h"

typedef enum {
  LW_SEAM_SIDES = 1 << 0, /* between the right edge and the left */
  LW_SEAM_ENDS = 1 << 1,  /* between the bottom edge and the top */
} LwSeams;

/* Returns a mask of the edges that do not meet and sets @seams, or returns NULL. */
guint8 *lw_seams_find(const LwPixels *floor, LwSeams *seams);
/* Brings those edges to the colours between them, and fades that change towards the middle. */
void lw_seams_blend(LwPixels *floor);
