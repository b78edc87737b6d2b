/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The terrain of a `rooms` level. The map is cut into a grid with a cell for each room, so that
 * rooms never overlap. Corridors follow a random tree of neighbouring rooms, which makes the
 * level one region, and about half of the other pairs of neighbours get one too, for loops.
 * Doors are hung where a corridor passes through a wall, and some large rooms get a pool, which
 * keeps clear of their walls. */
#include "engine/games/hworld/generators/generators.h"
#include "engine/generate/corridors.h"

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

static int cell_of(const LwMap *map, LwRoomGrid grid, int room) {
  LwRect rect = g_array_index(map->rooms, LwRect, room);
  return (rect.y - (map->height - grid.rows * grid.side) / 2) / grid.side * grid.columns +
         (rect.x - (map->width - grid.columns * grid.side) / 2) / grid.side;
}

/* The pairs of rooms, in cells side by side, that @tree does not link. */
static GArray *find_shortcuts(const LwMap *map, LwRoomGrid grid, const GArray *tree) {
  typedef struct {
    gboolean has_room;
    int room;
    gboolean linked[2]; /* to the cell on its right, and to the one below */
  } Cell;

  g_autofree Cell *cells = g_new0(Cell, grid.columns * (grid.rows + 1));
  for (int i = 0; i < (int)map->rooms->len; i++)
    cells[cell_of(map, grid, i)] = (Cell){TRUE, .room = i};
  for (guint i = 0; i < tree->len; i++) {
    int a = cell_of(map, grid, g_array_index(tree, LwPoint, i).x);
    int b = cell_of(map, grid, g_array_index(tree, LwPoint, i).y);
    cells[MIN(a, b)].linked[a / grid.columns != b / grid.columns] = TRUE;
  }

  GArray *shortcuts = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  for (int i = 0; i < grid.columns * grid.rows; i++)
    for (int below = (i + 1) % grid.columns == 0; below < 2; below++) {
      const Cell *other = &cells[i + (below ? grid.columns : 1)];
      LwPoint pair = {cells[i].room, other->room};
      if (cells[i].has_room && other->has_room && !cells[i].linked[below])
        g_array_append_val(shortcuts, pair);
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

  g_autoptr(GArray) shortcuts = find_shortcuts(map, grid, tree);
  link_rooms(site, tree, 1);
  link_rooms(site, shortcuts, LOOP_ODDS);

  for (guint i = 0; i < rooms->len; i++) {
    hang_doors(map, g_array_index(map->rooms, LwRect, i));
    add_pool(site, g_array_index(map->rooms, LwRect, i));
  }
}
