/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Places the start and the exits that no layout has given. For each, it draws a few free squares
 * and takes the best: one in the open, and far from the start and from the latest exits. An exit
 * is drawn only from the squares that can be walked to from the start, and a layout's own exit
 * that cannot be is an error. So on any map that is returned, every exit can be reached. */
#include <glib/gi18n.h>

#include "engine/games/hworld/generators/generators.h"

#define CANDIDATES 24
#define EXITS_AVOIDED 8 /* the latest ones, so that a long list costs no more for each */
#define ROOMY_WEIGHT 4

static gboolean is_roomy(const LwMap *map, LwPoint square) {
  for (int y = square.y - 1; y <= square.y + 1; y++)
    for (int x = square.x - 1; x <= square.x + 1; x++)
      if (lw_map_blocks(map, x, y) || *lw_map_square(map, x, y) == LW_HW_DOOR)
        return FALSE;
  return TRUE;
}

/* Returns how good @square is for the start or an exit. @distances are from the start, or NULL
 * while there is none. */
static int rate(const LwHwSite *site, const int *distances, LwPoint square) {
  const LwMap *map = site->map;
  guint exits = map->placed[LW_PLACED_EXIT]->len;
  int apart = distances ? distances[square.y * map->width + square.x] : map->width + map->height;
  for (guint i = exits - MIN(exits, EXITS_AVOIDED); i < exits; i++)
    apart = MIN(apart, lw_point_distance(lw_map_placed(map, LW_PLACED_EXIT, i)->place, square));

  if (*lw_map_square(map, square.x, square.y) == LW_HW_DOOR || lw_hw_chain_at(site, square))
    return 0;
  return is_roomy(map, square) ? ROOMY_WEIGHT * apart : apart;
}

static LwPoint take_best(LwHwSite *site, GArray *squares, const int *distances) {
  int best = 0;
  int best_rating = -1;
  for (int i = 0; i < CANDIDATES; i++) {
    int index = lw_random_below(&site->random, (int)squares->len);
    int rating = rate(site, distances, g_array_index(squares, LwPoint, index));
    if (rating > best_rating) {
      best = index;
      best_rating = rating;
    }
  }

  LwPoint square = g_array_index(squares, LwPoint, best);
  g_array_remove_index_fast(squares, best);
  return square;
}

/* Returns the free squares that @distances reach, or all of them if that is NULL. */
static GArray *reached_squares(const LwMap *map, const int *distances) {
  GArray *squares = lw_map_free_squares(map, lw_map_bounds(map));
  guint kept = 0;
  for (guint i = 0; i < squares->len; i++) {
    LwPoint square = g_array_index(squares, LwPoint, i);
    if (!distances || distances[square.y * map->width + square.x] != LW_UNREACHED)
      g_array_index(squares, LwPoint, kept++) = square;
  }
  return g_array_set_size(squares, kept);
}

static gboolean choose_start(LwHwSite *site, GError **error) {
  LwMap *map = site->map;
  g_autofree int *distances =
      map->placed[LW_PLACED_EXIT]->len
          ? lw_map_distances(map, lw_map_placed(map, LW_PLACED_EXIT, 0)->place)
          : NULL;
  g_autoptr(GArray) squares = reached_squares(map, distances);
  if (squares->len == 0)
    return lw_fail(error, LW_ERROR_INVALID, _("The layout has no floor to start on"));
  map->start = take_best(site, squares, NULL);
  return TRUE;
}

static gboolean touches_floor(const LwMap *map, int x, int y) {
  return !lw_map_blocks(map, x - 1, y) || !lw_map_blocks(map, x + 1, y) ||
         !lw_map_blocks(map, x, y - 1) || !lw_map_blocks(map, x, y + 1);
}

/* Opens squares beside the floor, for a cramped level with many exits. */
static void make_space(LwHwSite *site, int wanted) {
  LwMap *map = site->map;
  int missing = wanted - lw_hw_count_rolled_squares(map);
  for (int before = G_MAXINT; missing > 0 && missing < before;) {
    before = missing;
    for (int y = 1; y < map->height - 1; y++)
      for (int x = 1; x < map->width - 1 && missing > 0; x++)
        if (lw_map_blocks(map, x, y) && touches_floor(map, x, y)) {
          *lw_map_square(map, x, y) =
              site->template->type == LW_HW_FOREST ? LW_HW_GRASS : LW_HW_FLOOR;
          missing--;
        }
  }
}

static int compare_exits(gconstpointer a, gconstpointer b) {
  return ((const LwPlaced *)a)->index - ((const LwPlaced *)b)->index;
}

gboolean lw_hw_place_exits(LwHwSite *site, GError **error) {
  LwMap *map = site->map;
  const GArray *exits = site->template->exits;
  if (site->template->type != LW_HW_FILE)
    make_space(site, (int)(exits->len + map->placed[LW_PLACED_EXIT]->len) + 1);
  if (lw_point_equal(map->start, LW_HW_NOWHERE) && !choose_start(site, error))
    return FALSE;

  g_autofree int *distances = lw_map_distances(map, map->start);
  g_autofree gboolean *drawn = g_new0(gboolean, exits->len + 1);
  for (guint i = 0; i < map->placed[LW_PLACED_EXIT]->len; i++) {
    const LwPlaced *exit = lw_map_placed(map, LW_PLACED_EXIT, i);
    drawn[exit->index] = TRUE;
    if (distances[exit->place.y * map->width + exit->place.x] == LW_UNREACHED)
      return lw_fail(error, LW_ERROR_INVALID,
                     _("Exit %d of the layout, at %d,%d, cannot be reached from the start"),
                     exit->index, exit->place.x - site->layout_corner.x,
                     exit->place.y - site->layout_corner.y);
  }

  g_autoptr(GArray) squares = reached_squares(map, distances);
  for (guint i = 0; i < exits->len; i++) {
    if (drawn[i] || lw_hw_exit_is_vacant(site->template, (int)i))
      continue;
    if (squares->len == 0)
      return lw_fail(error, LW_ERROR_INVALID, _("The level has no square left for exit %u"), i);
    lw_map_place(map, LW_PLACED_EXIT, take_best(site, squares, distances),
                 g_array_index(exits, LwHwExit, i).level.text, (int)i);
  }

  g_array_sort(map->placed[LW_PLACED_EXIT], compare_exits);
  return TRUE;
}
