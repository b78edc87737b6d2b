/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What can be seen from a square of a generated map: libtcod's FOV_BASIC, with the walls lit. Only
 * the squares within the radius are looked at, so the size of the map costs nothing. */
#pragma once

#include "engine/generate/map.h"

typedef struct {
  LwRect window;   /* nothing outside it is seen */
  guint8 *visible; /* for each of its squares, row after row */
} LwSight;

/* @sight is zeroed or has been used before. A @radius of 0 has no limit. */
void lw_sight_look(LwSight *sight, const LwMap *map, LwPoint eye, int radius);
void lw_sight_clear(LwSight *sight);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwSight, lw_sight_clear)

static inline gboolean lw_sight_sees(const LwSight *sight, LwPoint square) {
  LwRect window = sight->window;
  return lw_rect_contains(window, square) &&
         sight->visible[(gsize)(square.y - window.y) * window.width + square.x - window.x];
}
