/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds villages to a forest. They are spread over a grid as rooms are, and each is a round
 * clearing with a paved square in its middle. Roads join the villages as a tree, and lead from
 * each gate to the nearest village; a road winds because its midpoint is pushed aside again and
 * again. Huts are then tried at random places, and built where there is grass with a way round
 * it.
 *
 * None of this touches the level's edge, so neighbouring levels still match. */
#include "engine/games/hworld/generators/generators.h"

#define MIN_SIDE 12 /* of the ground that a village has to itself */
#define MAX_SIDE 23
#define MAX_HUTS 7
#define HUT_TRIES 120
#define MIN_HUT_SIDE 4
#define MAX_HUT_SIDE 6
#define STRAIGHT 5 /* steps, up to which a road does not wind */

static LwRect inside_of(const LwMap *map) {
  return lw_rect_inset(lw_map_bounds(map), 1);
}

static LwPoint keep_inside(const LwMap *map, LwPoint point) {
  return (LwPoint){CLAMP(point.x, 1, map->width - 2), CLAMP(point.y, 1, map->height - 2)};
}

static void lay_road(LwHwSite *site, LwPoint from, LwPoint to) {
  int length = lw_point_distance(from, to);
  if (length <= STRAIGHT) {
    lw_map_fill(site->map, (LwRect){MIN(from.x, to.x), from.y, ABS(from.x - to.x) + 1, 1},
                LW_HW_ROAD);
    lw_map_fill(site->map, (LwRect){to.x, MIN(from.y, to.y), 1, ABS(from.y - to.y) + 1},
                LW_HW_ROAD);
    return;
  }

  int sway = lw_random_between(&site->random, -length / 7, length / 7);
  LwPoint bend =
      keep_inside(site->map, (LwPoint){(from.x + to.x) / 2 + sway * (to.y - from.y) / length,
                                       (from.y + to.y) / 2 - sway * (to.x - from.x) / length});
  lay_road(site, from, bend);
  lay_road(site, bend, to);
}

static void make_clearing(LwHwSite *site, LwRect ground) {
  LwPoint middle = lw_hw_middle(ground);
  for (int y = ground.y; y < ground.y + ground.height; y++)
    for (int x = ground.x; x < ground.x + ground.width; x++) {
      int radius = ground.width / 2 - lw_random_below(&site->random, 2);
      int far = (x - middle.x) * (x - middle.x) + (y - middle.y) * (y - middle.y);
      if (far <= radius * radius)
        *lw_map_square(site->map, x, y) = LW_HW_GRASS;
    }

  int paved = ground.width < MIN_SIDE ? 0 : 1;
  lw_map_fill(site->map, lw_rect_inset((LwRect){middle.x, middle.y, 1, 1}, -paved), LW_HW_ROAD);
}

/* Whether @hut would stand on grass, with a way round it. */
static gboolean is_building_land(const LwMap *map, LwRect hut) {
  LwRect plot = lw_rect_inset(hut, -1);
  for (int y = plot.y; y < plot.y + plot.height; y++)
    for (int x = plot.x; x < plot.x + plot.width; x++) {
      LwPoint place = {x, y};
      if (!lw_rect_contains(inside_of(map), place))
        return FALSE;
      guint8 square = *lw_map_square(map, x, y);
      if (square == LW_HW_HUT_WALL || (square != LW_HW_GRASS && lw_rect_contains(hut, place)))
        return FALSE;
    }
  return TRUE;
}

/* Builds @hut with its door facing the village's @square, and a trodden path that sets out that
 * way. */
static void build_hut(LwMap *map, LwRect hut, LwPoint square) {
  LwPoint door = lw_hw_middle(hut);
  LwPoint step = {0};
  if (ABS(square.x - door.x) > ABS(square.y - door.y))
    step.x = square.x > door.x ? 1 : -1;
  else
    step.y = square.y > door.y ? 1 : -1;
  while (lw_rect_contains(lw_rect_inset(hut, 1), door))
    door = (LwPoint){door.x + step.x, door.y + step.y};

  lw_map_fill(map, hut, LW_HW_HUT_WALL);
  lw_map_fill(map, lw_rect_inset(hut, 1), LW_HW_BOARDS);
  *lw_map_square(map, door.x, door.y) = LW_HW_DOOR;
  g_array_append_val(map->rooms, hut);

  LwPoint path = {door.x + step.x, door.y + step.y};
  while (*lw_map_square(map, path.x, path.y) != LW_HW_ROAD) {
    guint8 *ground = lw_map_square(map, path.x, path.y);
    if (*ground == LW_HW_HUT_WALL || *ground == LW_HW_DOOR)
      break;
    *ground = LW_HW_EARTH;
    if ((square.x - path.x) * step.x + (square.y - path.y) * step.y <= 0)
      break;
    path = (LwPoint){path.x + step.x, path.y + step.y};
  }
}

static void build_huts(LwHwSite *site, LwRect ground) {
  for (int tried = 0, built = 0; tried < HUT_TRIES && built < MAX_HUTS; tried++) {
    /* The last tries are for a shed, in a village that has no room for more. */
    gboolean is_shed = built == 0 && tried > HUT_TRIES / 2;
    LwPoint corner = lw_rect_random_point(ground, &site->random);
    LwRect hut = {corner.x, corner.y, MIN_HUT_SIDE - 1, MIN_HUT_SIDE - 1};
    if (!is_shed) {
      hut.width = lw_random_between(&site->random, MIN_HUT_SIDE, MAX_HUT_SIDE);
      hut.height = lw_random_between(&site->random, MIN_HUT_SIDE, MAX_HUT_SIDE - 1);
    }

    if (is_building_land(site->map, hut)) {
      build_hut(site->map, hut, lw_hw_middle(ground));
      built++;
    }
  }
}

static LwPoint square_of(const GArray *villages, guint index) {
  return lw_hw_middle(g_array_index(villages, LwRoom, index).rect);
}

static void lead_to_gate(LwHwSite *site, const GArray *villages, LwPoint gate) {
  LwPoint nearest = square_of(villages, 0);
  for (guint i = 1; i < villages->len; i++)
    if (lw_point_distance(square_of(villages, i), gate) < lw_point_distance(nearest, gate))
      nearest = square_of(villages, i);
  lay_road(site, nearest, keep_inside(site->map, gate));
}

void lw_hw_found_villages(LwHwSite *site, const LwPoint *gates, int n_gates) {
  LwRect space = inside_of(site->map);
  LwRoomGrid grid = lw_hw_fit_grid(space, site->template->towns, MIN_SIDE);
  g_autoptr(GArray) villages = g_array_new(FALSE, FALSE, sizeof(LwRoom));
  LwRoom village = {.rect = {0, 0, MIN(grid.side, MAX_SIDE), MIN(grid.side, MAX_SIDE)}};
  for (int i = 0; i < MIN(site->template->towns, grid.columns * grid.rows); i++)
    g_array_append_val(villages, village);

  g_autoptr(GArray) roads = lw_hw_spread(villages, grid, space, &site->random);
  for (guint i = 0; i < villages->len; i++)
    make_clearing(site, g_array_index(villages, LwRoom, i).rect);

  for (guint i = 0; i < roads->len; i++) {
    LwPoint ends = g_array_index(roads, LwPoint, i);
    lay_road(site, square_of(villages, ends.x), square_of(villages, ends.y));
  }
  for (int i = 0; i < n_gates; i++)
    lead_to_gate(site, villages, gates[i]);

  for (guint i = 0; i < villages->len; i++)
    build_huts(site, g_array_index(villages, LwRoom, i).rect);
  site->map->start = square_of(villages, 0);
}
