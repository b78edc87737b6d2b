/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Walled rooms in the rock, a tree of corridors between neighbours, and a few more for loops. */
#include "engine/generate/corridors.h"
#include "engine/hworld/generators/generators.h"

#define MIN_ROOM_SIDE 3 /* with its walls */
#define COSY_ROOM_SIDE 5
#define POOL_MARGIN 3
#define POOL_ODDS 4
#define LOOP_ODDS 2

LwRoomGrid lw_hw_fit_grid(LwRect space, int count, int min_side) {
  int side = MIN(space.width, space.height);
  while (side > min_side && (space.width / side) * (space.height / side) < count)
    side--;
  return (LwRoomGrid){space.width / side, space.height / side, side};
}

GArray *lw_hw_spread(GArray *rooms, LwRoomGrid grid, LwRect space, LwRandom *random) {
  GArray *links = lw_rooms_spread(rooms, grid, random);
  for (guint i = 0; i < rooms->len; i++) {
    LwRect *rect = &g_array_index(rooms, LwRoom, i).rect;
    rect->x += space.x + (space.width - grid.columns * grid.side) / 2;
    rect->y += space.y + (space.height - grid.rows * grid.side) / 2;
  }
  return links;
}

static int choose_side(int cell, LwRandom *random) {
  int least = MIN(cell, MAX(cell * 2 / 5, COSY_ROOM_SIDE));
  return lw_random_between(random, least, MAX(least, cell - 2));
}

static void build_room(LwHwSite *site, LwRect room) {
  lw_map_fill(site->map, room, LW_HW_WALL);
  lw_map_fill(site->map, lw_rect_inset(room, 1), LW_HW_FLOOR);
  g_array_append_val(site->map->rooms, room);
}

static void add_pool(LwHwSite *site, LwRect room) {
  LwRect pool = lw_rect_inset(room, MAX(POOL_MARGIN, MIN(room.width, room.height) / 3));
  if (MIN(pool.width, pool.height) > 1 && lw_random_chance(&site->random, 1, POOL_ODDS))
    lw_map_fill(site->map, pool, LW_HW_WATER);
}

static void hang_door(LwMap *map, int x, int y, LwPoint along) {
  if (*lw_map_square(map, x, y) == LW_HW_CORRIDOR && lw_map_blocks(map, x - along.x, y - along.y) &&
      lw_map_blocks(map, x + along.x, y + along.y))
    *lw_map_square(map, x, y) = LW_HW_DOOR;
}

static void hang_doors(LwMap *map, LwRect room) {
  for (int x = room.x + 1; x < room.x + room.width - 1; x++) {
    hang_door(map, x, room.y, (LwPoint){1, 0});
    hang_door(map, x, room.y + room.height - 1, (LwPoint){1, 0});
  }
  for (int y = room.y + 1; y < room.y + room.height - 1; y++) {
    hang_door(map, room.x, y, (LwPoint){0, 1});
    hang_door(map, room.x + room.width - 1, y, (LwPoint){0, 1});
  }
}

static void link_rooms(LwHwSite *site, const GArray *links, int odds) {
  const LwRect *rooms = (const LwRect *)site->map->rooms->data;
  for (guint i = 0; i < links->len; i++) {
    LwPoint link = g_array_index(links, LwPoint, i);
    if (lw_random_chance(&site->random, 1, odds))
      lw_map_join_rooms(site->map, rooms[link.x], rooms[link.y], LW_HW_CORRIDOR, &site->random);
  }
}

/* Pairs of rooms that @tree links by way of a third, and that are near each other. */
static GArray *find_shortcuts(const LwMap *map, const GArray *tree, int reach) {
  const LwRect *rooms = (const LwRect *)map->rooms->data;
  GArray *shortcuts = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  g_autofree int *last_neighbour = g_new0(int, map->rooms->len); /* from 1 */
  for (guint i = 0; i < tree->len; i++) {
    LwPoint link = g_array_index(tree, LwPoint, i);
    LwPoint pair = {last_neighbour[link.x] - 1, link.y};
    if (pair.x >= 0 &&
        lw_hw_steps_between(lw_hw_middle(rooms[pair.x]), lw_hw_middle(rooms[pair.y])) < reach)
      g_array_append_val(shortcuts, pair);
    last_neighbour[link.x] = link.y + 1;
    last_neighbour[link.y] = link.x + 1;
  }
  return shortcuts;
}

void lw_hw_dig_rooms(LwHwSite *site) {
  LwMap *map = site->map;
  LwRoomGrid grid = lw_hw_fit_grid(lw_map_bounds(map), site->template->rooms, MIN_ROOM_SIDE);
  g_autoptr(GArray) rooms = g_array_new(FALSE, FALSE, sizeof(LwRoom));
  for (int i = 0; i < CLAMP(site->template->rooms, 1, grid.columns * grid.rows); i++) {
    LwRoom room = {.rect.width = choose_side(grid.side, &site->random)};
    room.rect.height = choose_side(grid.side, &site->random);
    g_array_append_val(rooms, room);
  }
  g_autoptr(GArray) tree = lw_hw_spread(rooms, grid, lw_map_bounds(map), &site->random);
  for (guint i = 0; i < rooms->len; i++)
    build_room(site, g_array_index(rooms, LwRoom, i).rect);
  g_autoptr(GArray) shortcuts = find_shortcuts(map, tree, 2 * grid.side);
  link_rooms(site, tree, 1);
  link_rooms(site, shortcuts, LOOP_ODDS);
  for (guint i = 0; i < rooms->len; i++) {
    hang_doors(map, g_array_index(map->rooms, LwRect, i));
    add_pool(site, g_array_index(map->rooms, LwRect, i));
  }
}
