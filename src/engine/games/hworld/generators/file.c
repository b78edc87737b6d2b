/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Copies a drawn layout onto the map: the whole of a `file` level, or the chamber of a house.
 * Walls, doors and floor are copied as they are. The first start symbol becomes the start, and a
 * digit becomes the template's exit of that number. Nothing is left to chance here: the layout's
 * chains are rolled later, by populate.c. */
#include "engine/games/hworld/generators/generators.h"

static guint8 square_of(LwSymbol symbol) {
  if (symbol == LW_LAYOUT_WALL)
    return LW_HW_WALL;
  return symbol == LW_LAYOUT_DOOR ? LW_HW_DOOR : LW_HW_FLOOR;
}

const LwHwChain *lw_hw_chain_at(const LwHwSite *site, LwPoint square) {
  int x = square.x - site->layout_corner.x;
  int y = square.y - site->layout_corner.y;
  if (!site->layout || !lw_level_contains(site->layout, x, y))
    return NULL;
  return lw_hw_layout_chain(lw_hw_layout(site->layout), lw_grid_get(&site->layout->grids[0], x, y));
}

void lw_hw_stamp_layout(LwHwSite *site) {
  LwMap *map = site->map;
  const GArray *exits = site->template->exits;
  for (int y = 0; y < site->layout->height; y++)
    for (int x = 0; x < site->layout->width; x++) {
      LwSymbol symbol = lw_grid_get(&site->layout->grids[0], x, y);
      LwPoint place = {site->layout_corner.x + x, site->layout_corner.y + y};
      *lw_map_square(map, place.x, place.y) = square_of(symbol);

      int exit = symbol - '0';
      if (symbol == LW_LAYOUT_START && lw_point_equal(map->start, LW_HW_NOWHERE))
        map->start = place;
      else if (symbol >= '0' && symbol <= '9' && exit < (int)exits->len &&
               !lw_hw_exit_is_vacant(site->template, exit))
        lw_map_place(map, LW_PLACED_EXIT, place, g_array_index(exits, LwHwExit, exit).level.text,
                     exit);
    }
}
