/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The terrain of a `forest` level, which is a window on one endless forest. Noise for wetness
 * and for growth decides between water, swamp, trees, earth and grass. Villages and their roads
 * are added if the template asks for towns, and last, trees and water are cleared where that is
 * needed to join all open squares.
 *
 * What is on the level's edge depends only on the seed and on its place in that forest, and
 * nothing changes it later. That is why neighbouring levels match. */
#include "engine/games/hworld/generators/generators.h"
#include "engine/generate/noise.h"

/* The scales of the noise. */
enum { WOODS = 29, WETLANDS = 23, MEADOWS = 13, COPSES = 7, SHORES = 5 };

#define POND_WETNESS 0.46F
#define SWAMP_WETNESS 0.28F
#define EARTH_WETNESS (-0.36F)
#define PLAIN_TREES 1 /* percent */
#define WOOD_TREES 72
#define WOOD_EDGE 420 /* how fast the one becomes the other */
#define N_GATES 4

typedef struct {
  LwNoise *noise;
  guint32 seed;
  gint64 left; /* of the level, in the forest */
  gint64 top;
} Forest;

static LwRandom random_at(const Forest *forest, gint64 x, gint64 y) {
  return lw_mix(lw_mix(lw_mix(forest->seed) + (guint64)x) + (guint64)y);
}

static guint8 terrain_at(const Forest *forest, gint64 x, gint64 y) {
  LwNoise *noise = forest->noise;
  float shore = lw_noise_at(noise, x, y, SHORES);
  float wetness = lw_noise_at(noise, x, y, WETLANDS) + 0.25F * shore;
  if (wetness > SWAMP_WETNESS)
    return wetness > POND_WETNESS ? LW_HW_WATER : LW_HW_SWAMP;

  float growth = lw_noise_at(noise, x, y, WOODS) + 0.35F * lw_noise_at(noise, x, y, COPSES);
  LwRandom random = random_at(forest, x, y);
  if (lw_random_chance(&random, CLAMP((int)(growth * WOOD_EDGE), PLAIN_TREES, WOOD_TREES), 100))
    return LW_HW_TREE;

  if (wetness < EARTH_WETNESS)
    return LW_HW_EARTH;
  float roughness = growth + 0.6F * lw_noise_at(noise, x, y, MEADOWS) - 0.2F * shore;
  return roughness > 0 ? LW_HW_ROUGH_GRASS : LW_HW_GRASS;
}

static guint8 clear(guint8 square) {
  if (square == LW_HW_WATER)
    return LW_HW_SWAMP;
  return square == LW_HW_TREE ? LW_HW_ROUGH_GRASS : square;
}

static void clear_at(LwMap *map, int x, int y) {
  *lw_map_square(map, x, y) = clear(*lw_map_square(map, x, y));
}

/* Clears two by two squares at each corner. A corner could not be reached if the edge were
 * blocked on both sides of it. */
static void clear_corners(LwMap *map) {
  for (int corner = 0; corner < 4; corner++)
    for (int i = 0; i < 4; i++)
      clear_at(map, corner % 2 ? i % 2 : map->width - 1 - i % 2,
               corner / 2 ? i / 2 : map->height - 1 - i / 2);
}

/* Where a road crosses the edge of @length that starts at @x, @y. */
static int gate_along(const Forest *forest, gint64 x, gint64 y, int length) {
  LwRandom random = random_at(forest, x, y);
  return lw_random_between(&random, length / 4, length * 3 / 4 - 1);
}

void lw_hw_grow_forest(LwHwSite *site) {
  LwMap *map = site->map;
  int width = map->width;
  int height = map->height;
  g_autoptr(LwNoise) noise = lw_noise_new((guint32)lw_random_next(&site->random));
  Forest forest = {noise, map->seed, (gint64)site->template->offset_x * width,
                   (gint64)site->template->offset_y * height};

  /* The last column and row are the first of the next level. */
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      *lw_map_square(map, x, y) = terrain_at(&forest, forest.left + x + (x == width - 1),
                                             forest.top + y + (y == height - 1));
  clear_corners(map);

  const LwPoint gates[N_GATES] = {
      {0, gate_along(&forest, forest.left, forest.top + 1, height)},
      {width - 1, gate_along(&forest, forest.left + width, forest.top + 1, height)},
      {gate_along(&forest, forest.left + 1, forest.top, width), 0},
      {gate_along(&forest, forest.left + 1, forest.top + height, width), height - 1},
  };
  for (int i = 0; i < N_GATES; i++)
    *lw_map_square(map, gates[i].x, gates[i].y) = LW_HW_EARTH;

  site->random ^= random_at(&forest, forest.left, forest.top);
  if (site->template->towns > 0)
    lw_hw_found_villages(site, gates, N_GATES);
  lw_map_join_regions(map, clear, &site->random);
}
