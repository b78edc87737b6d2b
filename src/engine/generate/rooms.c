/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Places rooms in a fixed space without overlap, in one of two ways. Scattering lists every free
 * place for each room, the biggest first, and draws one. Packing takes the first free place,
 * tries a few orders and uses no seed, so it can say for all seeds that the rooms fit; it is a
 * heuristic, and may miss a packing that exists. Loosening then makes a packed arrangement look
 * random, by moves that are each kept only if the room stays clear of the others. */
#include "engine/generate/rooms.h"

#include <string.h>

#define LOOSENING_ROUNDS 24
#define PACKING_TRIES 24

void lw_map_fill(LwMap *map, LwRect rect, guint8 square) {
  for (int y = rect.y; rect.width > 0 && y < rect.y + rect.height; y++)
    memset(lw_map_square(map, rect.x, y), square, rect.width);
}

static LwRoom *room_at(const GArray *rooms, guint index) {
  return &g_array_index(rooms, LwRoom, index);
}

static void swap_rooms(GArray *rooms, guint a, guint b) {
  LwRoom room = *room_at(rooms, a);
  *room_at(rooms, a) = *room_at(rooms, b);
  *room_at(rooms, b) = room;
}

gint64 lw_rooms_area(const GArray *rooms, int margin) {
  gint64 area = 0;
  for (guint i = 0; i < rooms->len; i++) {
    LwRect rect = lw_rect_inset(room_at(rooms, i)->rect, margin);
    area += (gint64)MAX(rect.width, 0) * MAX(rect.height, 0);
  }
  return area;
}

static int compare_sizes(gconstpointer a, gconstpointer b) {
  const LwRect *first = &((const LwRoom *)a)->rect;
  const LwRect *second = &((const LwRoom *)b)->rect;
  return second->width + second->height - first->width - first->height;
}

/* Lists, row after row, where the corner of room @index can go, given the rooms before it. */
static int list_places(const GArray *rooms, guint index, LwPoint size, LwPoint *places) {
  LwRect own = room_at(rooms, index)->rect;
  int columns = size.x - own.width + 1;
  int rows = size.y - own.height + 1;
  if (columns <= 0 || rows <= 0)
    return 0;

  g_autofree guint8 *taken = g_malloc0((gsize)columns * rows);
  for (guint i = 0; i < index; i++) {
    LwRect other = room_at(rooms, i)->rect;
    int left = MAX(other.x - own.width + 1, 0);
    int right = MIN(other.x + other.width, columns);
    for (int y = MAX(other.y - own.height + 1, 0); y < MIN(other.y + other.height, rows); y++)
      memset(taken + (gsize)y * columns + left, TRUE, MAX(right - left, 0));
  }

  int count = 0;
  for (int y = 0; y < rows; y++)
    for (int x = 0; x < columns; x++)
      if (!taken[y * columns + x])
        places[count++] = (LwPoint){x, y};
  return count;
}

static gboolean shrink(LwRoom *room) {
  int *side = room->rect.width > room->rect.height ? &room->rect.width : &room->rect.height;
  if (*side <= room->min_side)
    return FALSE;
  --*side;
  return TRUE;
}

static void move_room(LwRoom *room, LwPoint place) {
  room->rect.x = place.x;
  room->rect.y = place.y;
}

guint lw_rooms_scatter(GArray *rooms, LwPoint size, LwRandom *random) {
  g_autofree LwPoint *places = g_new0(LwPoint, (gsize)size.x * size.y);
  g_array_sort(rooms, compare_sizes);
  for (guint i = 0; i < rooms->len; i++) {
    int count = 0;
    while ((count = list_places(rooms, i, size, places)) == 0)
      if (!shrink(room_at(rooms, i)))
        return i;
    move_room(room_at(rooms, i), places[lw_random_below(random, count)]);
  }
  return rooms->len;
}

static gboolean pack_in_order(GArray *rooms, LwPoint size, gboolean by_columns) {
  g_autofree LwPoint *places = g_new0(LwPoint, (gsize)size.x * size.y);
  for (guint i = 0; i < rooms->len; i++) {
    int count = list_places(rooms, i, size, places);
    if (count == 0)
      return FALSE;

    LwPoint first = places[0];
    for (int other = 1; by_columns && other < count; other++)
      if (places[other].x < first.x)
        first = places[other];
    move_room(room_at(rooms, i), first);
  }
  return TRUE;
}

/* Packing the biggest rooms first is usually best. If that fails, a fixed series of nearby
 * orders is tried. */
gboolean lw_rooms_pack(GArray *rooms, LwPoint size) {
  if (lw_rooms_area(rooms, 0) > (gint64)size.x * size.y)
    return FALSE;

  LwRandom series = 0;
  for (int tried = 0; tried < PACKING_TRIES; tried++) {
    g_array_sort(rooms, compare_sizes);
    for (int swaps = tried / 2; swaps > 0; swaps--) {
      guint one = lw_random_below(&series, (int)rooms->len);
      swap_rooms(rooms, one, lw_random_below(&series, (int)rooms->len));
    }

    if (pack_in_order(rooms, size, tried % 2))
      return TRUE;
    if (compare_sizes(room_at(rooms, 0), room_at(rooms, rooms->len - 1)) == 0 && tried == 0)
      break; /* they are all alike, so the order makes no difference */
  }
  return FALSE;
}

static gboolean is_free(const GArray *rooms, guint index, LwRect rect, LwPoint size) {
  if (rect.x < 0 || rect.y < 0 || rect.x + rect.width > size.x || rect.y + rect.height > size.y)
    return FALSE;
  for (guint i = 0; i < rooms->len; i++) {
    LwRect other = room_at(rooms, i)->rect;
    if (i != index && rect.x < other.x + other.width && other.x < rect.x + rect.width &&
        rect.y < other.y + other.height && other.y < rect.y + rect.height)
      return FALSE;
  }
  return TRUE;
}

/* Returns a changed rectangle for @room to try. The first rounds jump, the next ones slide, and
 * the last ones grow. */
static LwRect disturb(const LwRoom *room, int round, LwPoint size, LwRandom *random) {
  LwRect rect = room->rect;
  if (round < LOOSENING_ROUNDS / 3) {
    rect.x = lw_random_between(random, 0, size.x - rect.width);
    rect.y = lw_random_between(random, 0, size.y - rect.height);
    return rect;
  }

  gboolean across = lw_random_chance(random, 1, 2);
  int *place = across ? &rect.x : &rect.y;
  int *side = across ? &rect.width : &rect.height;
  if (round < LOOSENING_ROUNDS * 3 / 4) {
    *place += lw_random_between(random, -2, 2);
  } else if (*side < room->max_side) {
    ++*side;
    *place -= lw_random_below(random, 2);
  }
  return rect;
}

void lw_rooms_loosen(GArray *rooms, LwPoint size, LwRandom *random) {
  gboolean mirrored = lw_random_chance(random, 1, 2);
  gboolean flipped = lw_random_chance(random, 1, 2);
  for (guint i = 0; i < rooms->len; i++) {
    LwRect *rect = &room_at(rooms, i)->rect;
    rect->x = mirrored ? size.x - rect->x - rect->width : rect->x;
    rect->y = flipped ? size.y - rect->y - rect->height : rect->y;
  }

  for (int round = 0; round < LOOSENING_ROUNDS; round++)
    for (guint i = 0; i < rooms->len; i++) {
      LwRect rect = disturb(room_at(rooms, i), round, size, random);
      if (is_free(rooms, i, rect, size))
        room_at(rooms, i)->rect = rect;
    }
}

/* Returns twice the walk between the middles of two rooms. */
static int distance(const GArray *rooms, guint from, guint to) {
  LwRect a = room_at(rooms, from)->rect;
  LwRect b = room_at(rooms, to)->rect;
  return ABS(2 * (a.x - b.x) + a.width - b.width) + ABS(2 * (a.y - b.y) + a.height - b.height);
}

/* Turns round each stretch of the tour that is shorter backwards (2-opt). */
static gboolean shorten_tour(GArray *rooms) {
  gboolean shortened = FALSE;
  for (guint first = 1; first < rooms->len; first++)
    for (guint last = first + 1; last < rooms->len; last++) {
      int gain = distance(rooms, first - 1, first) - distance(rooms, first - 1, last);
      if (last + 1 < rooms->len)
        gain += distance(rooms, last, last + 1) - distance(rooms, first, last + 1);
      for (guint a = first, b = last; gain > 0 && a < b; a++, b--)
        swap_rooms(rooms, a, b);
      shortened |= gain > 0;
    }
  return shortened;
}

void lw_rooms_make_tour(GArray *rooms, LwRandom *random) {
  if (rooms->len > 0)
    swap_rooms(rooms, 0, lw_random_below(random, (int)rooms->len));
  for (gboolean shortened = TRUE; shortened;)
    shortened = shorten_tour(rooms);
}
