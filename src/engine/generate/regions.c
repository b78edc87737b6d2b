/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Joins all the open regions of a map into one, with little digging. Each region is labelled by
 * a flood fill. Then all regions grow into the rock at one pace, breadth first, and each square
 * remembers the step that led to it. Where two regions meet that are not yet joined, the way
 * back to each is dug, and a union-find structure notes that they are now one.
 *
 * Regions meet first where the rock between them is thinnest. The growth goes on until one
 * region is left, or until no more rock can be dug. */
#include "engine/generate/regions.h"

#define N_STEPS 4
#define NO_REGION 0
#define OPEN N_STEPS /* as a way back: there is nothing to dig */

static const LwPoint steps[N_STEPS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

typedef struct {
  LwMap *map;
  LwDigFunc dig;
  int *regions;    /* for each square */
  guint8 *arrival; /* for each square, the step that led to it, or OPEN */
  int *groups;     /* for each region, one that it has been joined to, or itself */
  int apart;       /* how many groups there are */
  LwPoint *queue;
  int end;
} Growth;

static int index_of(const Growth *growth, LwPoint square) {
  return square.y * growth->map->width + square.x;
}

static LwPoint beside(LwPoint square, int step) {
  return (LwPoint){square.x + steps[step].x, square.y + steps[step].y};
}

static void claim(Growth *growth, LwPoint square, int region, int arrival) {
  growth->regions[index_of(growth, square)] = region;
  growth->arrival[index_of(growth, square)] = arrival;
  growth->queue[growth->end++] = square;
}

static gboolean is_new_floor(const Growth *growth, LwPoint square) {
  return !lw_map_blocks(growth->map, square.x, square.y) &&
         growth->regions[index_of(growth, square)] == NO_REGION;
}

static void add_region(Growth *growth, LwPoint from) {
  int region = ++growth->apart;
  growth->groups[region] = region;
  claim(growth, from, region, OPEN);
  for (int next = growth->end - 1; next < growth->end; next++)
    for (int step = 0; step < N_STEPS; step++)
      if (is_new_floor(growth, beside(growth->queue[next], step)))
        claim(growth, beside(growth->queue[next], step), region, OPEN);
}

/* Returns the region that stands for all those joined to the one at @square. */
static int group_at(Growth *growth, LwPoint square) {
  int region = growth->regions[index_of(growth, square)];
  while (growth->groups[region] != region)
    region = growth->groups[region] = growth->groups[growth->groups[region]];
  return region;
}

static void dig_back(Growth *growth, LwPoint from) {
  while (lw_map_blocks(growth->map, from.x, from.y)) {
    guint8 *square = lw_map_square(growth->map, from.x, from.y);
    *square = growth->dig(*square);
    from = beside(from, (growth->arrival[index_of(growth, from)] + N_STEPS / 2) % N_STEPS);
  }
}

static void grow(Growth *growth, LwPoint here, int step) {
  const LwMap *map = growth->map;
  LwPoint there = beside(here, step);
  if (!lw_map_contains(map, there.x, there.y))
    return;

  int region = growth->regions[index_of(growth, here)];
  int other = growth->regions[index_of(growth, there)];
  if (other == NO_REGION) {
    if (lw_rect_contains((LwRect){1, 1, map->width - 2, map->height - 2}, there) &&
        !(growth->dig(*lw_map_square(map, there.x, there.y)) & LW_SQUARE_BLOCKS))
      claim(growth, there, region, step);
  } else if (other != region && group_at(growth, here) != group_at(growth, there)) {
    int group = group_at(growth, here);
    growth->groups[group] = group_at(growth, there);
    growth->apart--;
    dig_back(growth, here);
    dig_back(growth, there);
  }
}

void lw_map_join_regions(LwMap *map, LwDigFunc dig, LwRandom *random) {
  int count = map->width * map->height;
  g_autofree int *regions = g_new0(int, count);
  g_autofree guint8 *arrival = g_malloc0(count);
  g_autofree int *groups = g_new(int, count + 1);
  g_autofree LwPoint *queue = g_new(LwPoint, count);
  Growth growth = {map, dig, regions, arrival, groups, .queue = queue};

  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      if (is_new_floor(&growth, (LwPoint){x, y}))
        add_region(&growth, (LwPoint){x, y});

  for (int next = 0; next < growth.end && growth.apart > 1; next++) {
    int first = lw_random_below(random, N_STEPS);
    for (int i = 0; i < N_STEPS; i++)
      grow(&growth, queue[next], (first + i) % N_STEPS);
  }
}
