/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A breadth-first flood fill over a map's open squares, in steps along rows and columns. It
 * gives the exact walking distance to every square, and so also tells which squares are sealed
 * off. Generators use it to keep the start, the exits and the monsters within reach of each
 * other. */
#include "engine/generate/flood-fill.h"

int *lw_map_distances(const LwMap *map, LwPoint from) {
  int count = map->width * map->height;
  int *distances = g_new0(int, count);
  for (int i = 0; i < count; i++)
    distances[i] = LW_UNREACHED;
  distances[from.y * map->width + from.x] = 0;

  g_autofree LwPoint *queue = g_new(LwPoint, count);
  queue[0] = from;
  for (int next = 0, end = 1; next < end; next++) {
    LwPoint here = queue[next];
    for (int direction = 0; direction < LW_N_DIRECTIONS; direction++) {
      LwPoint there = lw_point_beside(here, direction);
      if (lw_map_blocks(map, there.x, there.y) ||
          distances[there.y * map->width + there.x] != LW_UNREACHED)
        continue;
      distances[there.y * map->width + there.x] = distances[here.y * map->width + here.x] + 1;
      queue[end++] = there;
    }
  }
  return distances;
}

static gboolean is_sealed(const LwMap *map, const int *distances, int square) {
  return distances[square] == LW_UNREACHED && !(map->squares[square] & LW_SQUARE_BLOCKS);
}

int lw_map_count_sealed(const LwMap *map, LwPoint from) {
  g_autofree int *distances = lw_map_distances(map, from);
  int count = 0;
  for (int i = 0; i < map->width * map->height; i++)
    count += is_sealed(map, distances, i);
  return count;
}

void lw_map_fill_pockets(LwMap *map, LwPoint from, guint8 filling) {
  g_autofree int *distances = lw_map_distances(map, from);
  for (int i = 0; i < map->width * map->height; i++)
    if (is_sealed(map, distances, i))
      map->squares[i] = filling;
}

static void mark(guint8 *taken, LwRect within, LwPoint square) {
  if (lw_rect_contains(within, square))
    taken[(square.y - within.y) * within.width + square.x - within.x] = TRUE;
}

GArray *lw_map_free_squares(const LwMap *map, LwRect within) {
  g_autofree guint8 *taken = g_malloc0((gsize)within.width * within.height);
  mark(taken, within, map->start);
  for (int kind = 0; kind < LW_N_PLACED_KINDS; kind++)
    for (guint i = 0; i < map->placed[kind]->len; i++)
      mark(taken, within, lw_map_placed(map, kind, i)->place);

  GArray *squares = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  g_array_set_size(squares, within.width * within.height);
  guint count = 0;
  for (int y = 0; y < within.height; y++)
    for (int x = 0; x < within.width; x++)
      if (!lw_map_blocks(map, within.x + x, within.y + y) && !taken[y * within.width + x])
        g_array_index(squares, LwPoint, count++) = (LwPoint){within.x + x, within.y + y};
  return g_array_set_size(squares, count);
}

LwPoint lw_squares_take(GArray *squares, LwRandom *random) {
  guint index = lw_random_below(random, (int)squares->len);
  LwPoint square = g_array_index(squares, LwPoint, index);
  g_array_remove_index_fast(squares, index);
  return square;
}
