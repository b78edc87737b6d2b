/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The terrain of a `house` level, by binary space partition. The house is divided again and
 * again: long parts into wings by corridors, and shorter ones into rooms by walls. Where there
 * is a place for one, each dividing wall gets a door, and so does each room beside a corridor.
 * If the template has a chamber, one side of every division is kept large enough for it. At the
 * end, doors are broken through wherever a part is still cut off, so the house is one region.
 *
 * The rectangles here are insides, without their walls. */
#include "engine/games/hworld/generators/generators.h"

#define MIN_SIDE 3     /* of a room */
#define MIN_WING 7     /* on each side of a corridor */
#define WING_LENGTH 26 /* from which a part is divided by a corridor */
#define WIDE_LENGTH 48 /* and from which that is two squares wide */
#define ROOM_LENGTH 8  /* up to which a part is always one room */
#define HALL_LENGTH 15 /* and up to which it may be */
#define HALL_WIDTH 6   /* from which a room has columns */
#define HALL_ODDS 3

typedef struct {
  LwRect rect;
  LwPoint reserved; /* the size of the chamber with a way round it, if this part is to hold it */
} Part;

/* The strip of @rect that starts @from its left side, or from its top. */
static LwRect slice(LwRect rect, gboolean upright, int from, int length) {
  return upright ? (LwRect){rect.x + from, rect.y, length, rect.height}
                 : (LwRect){rect.x, rect.y + from, rect.width, length};
}

typedef enum { TO_ANY_FLOOR, TO_CORRIDOR } DoorKind;

/* Puts a door somewhere in @wall that has open squares on both sides. Returns FALSE if there is no
 * such place. */
static gboolean add_door(LwHwSite *site, LwRect wall, gboolean upright, DoorKind kind) {
  LwMap *map = site->map;
  int length = upright ? wall.height : wall.width;
  int first = lw_random_between(&site->random, MIN(1, length - 1), MAX(length - 2, 0));
  for (int i = 0; i < length; i++) {
    LwRect door = slice(wall, !upright, (first + i) % length, 1);
    LwPoint a = {door.x - upright, door.y - !upright};
    LwPoint b = {door.x + upright, door.y + !upright};
    if (lw_map_blocks(map, a.x, a.y) || lw_map_blocks(map, b.x, b.y))
      continue;

    if (kind == TO_ANY_FLOOR || *lw_map_square(map, a.x, a.y) == LW_HW_CORRIDOR ||
        *lw_map_square(map, b.x, b.y) == LW_HW_CORRIDOR) {
      lw_map_fill(map, door, LW_HW_DOOR);
      return TRUE;
    }
  }
  return FALSE;
}

static void open_to_corridor(LwHwSite *site, LwRect room) {
  int first = lw_random_below(&site->random, 4);
  for (int side = first; side < first + 4; side++) {
    gboolean upright = side % 2;
    int length = upright ? room.width : room.height;
    int from = side % 4 < 2 ? -1 : length;
    if (add_door(site, slice(room, upright, from, 1), upright, TO_CORRIDOR))
      return;
  }
}

/* Raises two rows of columns, the same from both ends, that keep clear of the walls and so of
 * the doors. */
static void raise_columns(LwMap *map, LwRect room) {
  gboolean upright = room.width >= room.height;
  int length = MAX(room.width, room.height);
  int breadth = MIN(room.width, room.height);
  int aisle = breadth / 4;
  int gap = length % 2 ? 2 : 3;
  for (int along = 1 + (length - 3) % gap / 2; 2 * along < length; along += gap)
    for (int corner = 0; corner < 4 && 2 * along + 2 != length; corner++) {
      LwRect row = slice(room, upright, corner % 2 ? along : length - 1 - along, 1);
      lw_map_fill(map, slice(row, !upright, corner / 2 ? aisle : breadth - 1 - aisle, 1),
                  LW_HW_COLUMN);
    }
}

static void make_room(LwHwSite *site, Part part) {
  LwRect room = part.rect;
  LwRect walls = lw_rect_inset(room, -1);
  lw_map_fill(site->map, room, LW_HW_FLOOR);
  open_to_corridor(site, room);
  g_array_append_val(site->map->rooms, walls);

  if (part.reserved.x)
    site->layout_corner = (LwPoint){room.x + (room.width - site->layout->width) / 2,
                                    room.y + (room.height - site->layout->height) / 2};
  else if (MIN(room.width, room.height) >= HALL_WIDTH && MAX(room.width, room.height) > ROOM_LENGTH)
    raise_columns(site->map, room);
}

/* Lays @corridor, and runs it on through the wall at each end if there is another corridor
 * behind that. */
static void lay_corridor(LwMap *map, LwRect corridor, gboolean upright) {
  int length = upright ? corridor.height : corridor.width;
  lw_map_fill(map, corridor, LW_HW_CORRIDOR);
  for (int end = 0; end < 2; end++) {
    LwRect behind = slice(corridor, !upright, end ? length + 1 : -2, 1);
    if (lw_map_contains(map, behind.x, behind.y) &&
        *lw_map_square(map, behind.x, behind.y) == LW_HW_CORRIDOR)
      lw_map_fill(map, slice(corridor, !upright, end ? length : -1, 1), LW_HW_CORRIDOR);
  }
}

static void divide(LwHwSite *site, Part part);

/* Divides @part in two by a wall, or by a @corridor of that width, and then divides each half.
 * Returns FALSE if it is too small. */
static gboolean try_to_split(LwHwSite *site, Part part, gboolean upright, int corridor) {
  LwRandom *random = &site->random;
  int length = upright ? part.rect.width : part.rect.height;
  int between = corridor ? corridor + 2 : 1;
  int least = MAX(corridor ? MIN_WING : MIN_SIDE, length / 4);
  int reserved = MAX(least, upright ? part.reserved.x : part.reserved.y);
  if (reserved + between + least > length)
    return FALSE;

  int kept = lw_random_between(random, reserved, length - between - least);
  gboolean keeps_first = lw_random_chance(random, 1, 2);
  int cut = keeps_first ? kept : length - between - kept;
  Part parts[] = {{.rect = slice(part.rect, upright, 0, cut)},
                  {.rect = slice(part.rect, upright, cut + between, length - cut - between)}};
  parts[!keeps_first].reserved = part.reserved;

  if (corridor)
    lay_corridor(site->map, slice(part.rect, upright, cut + 1, corridor), upright);
  divide(site, parts[0]);
  divide(site, parts[1]);

  if (!corridor)
    add_door(site, slice(part.rect, upright, cut, 1), upright, TO_ANY_FLOOR);
  return TRUE;
}

static void divide(LwHwSite *site, Part part) {
  gboolean upright = part.rect.width >= part.rect.height;
  int length = MAX(part.rect.width, part.rect.height);
  int breadth = MIN(part.rect.width, part.rect.height);
  int corridor = (length >= WING_LENGTH) + (length >= WIDE_LENGTH);
  gboolean is_whole = length <= ROOM_LENGTH || (length <= HALL_LENGTH && breadth >= HALL_WIDTH &&
                                                lw_random_chance(&site->random, 1, HALL_ODDS));

  gboolean was_split = !is_whole && ((corridor && try_to_split(site, part, upright, corridor)) ||
                                     try_to_split(site, part, upright, 0) ||
                                     (part.reserved.x && try_to_split(site, part, !upright, 0)));
  if (!was_split)
    make_room(site, part);
}

static guint8 break_through(G_GNUC_UNUSED guint8 square) {
  return LW_HW_DOOR;
}

static void lay_floor_pattern(LwMap *map, int side) {
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      if (*lw_map_square(map, x, y) == LW_HW_FLOOR)
        *lw_map_square(map, x, y) += y % side * side + x % side;
}

void lw_hw_build_house(LwHwSite *site) {
  LwMap *map = site->map;
  Part all = {.rect = lw_rect_inset(lw_map_bounds(map), 1)};
  if (site->layout)
    all.reserved = (LwPoint){site->layout->width + 2, site->layout->height + 2};

  lw_map_fill(map, lw_map_bounds(map), LW_HW_WALL);
  divide(site, all);
  if (site->layout)
    lw_hw_stamp_layout(site);

  lw_map_join_regions(map, break_through, &site->random);
  lay_floor_pattern(map, site->template->floors);
}
