/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Field of view, by libtcod's ray casting. Only the window of squares within the radius is
 * copied into a libtcod map, and the answer is copied back, so a look costs the same on any size
 * of map. */
#include "engine/generate/sight.h"

#include <libtcod/fov.h>

void lw_sight_look(LwSight *sight, const LwMap *map, LwPoint eye, int radius) {
  if (radius <= 0 || radius > map->width + map->height)
    radius = map->width + map->height;
  LwRect window = {.x = MAX(eye.x - radius, 0), .y = MAX(eye.y - radius, 0)};
  window.width = MIN(eye.x + radius + 1, map->width) - window.x;
  window.height = MIN(eye.y + radius + 1, map->height) - window.y;

  TCOD_Map *field = TCOD_map_new(window.width, window.height);
  for (int y = 0; y < window.height; y++)
    for (int x = 0; x < window.width; x++)
      TCOD_map_set_properties(
          field, x, y, !(*lw_map_square(map, window.x + x, window.y + y) & LW_SQUARE_OPAQUE), TRUE);
  TCOD_map_compute_fov(field, eye.x - window.x, eye.y - window.y, radius, TRUE, FOV_BASIC);

  sight->window = window;
  sight->visible = g_realloc(sight->visible, (gsize)window.width * window.height);
  for (int y = 0; y < window.height; y++)
    for (int x = 0; x < window.width; x++)
      sight->visible[(gsize)y * window.width + x] = TCOD_map_is_in_fov(field, x, y);
  TCOD_map_delete(field);
}

void lw_sight_clear(LwSight *sight) {
  g_free(sight->visible);
  *sight = (LwSight){0};
}
