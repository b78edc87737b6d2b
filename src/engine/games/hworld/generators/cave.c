/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The terrain of a `cave` level. Several scales of noise give each square a hardness, which
 * rises towards the edge. The softest squares are hollowed out, as many as the template's
 * density asks for, and tunnels then join the hollows into one region. The hardness does not
 * depend on the density, so a higher density hollows out only part of the same squares. */
#include <math.h>

#include "engine/games/hworld/generators/generators.h"
#include "engine/generate/noise.h"

#define USUAL_DENSITY 8000.0 /* at which half of the rock is hollowed out */
#define LEAST_OPEN 12        /* squares */
#define GRADES 4096          /* of hardness */
#define HARDEST 3.0F
#define RIM 4 /* squares from the edge, within which the rock hardens */

/* The scales of the noise. */
enum { GALLERIES = 13, CAVERNS = 9, BAYS = 4, CRAGS = 2 };

static int grade_at(LwNoise *noise, const LwMap *map, int x, int y) {
  int from_edge = MIN(MIN(x, map->width - 1 - x), MIN(y, map->height - 1 - y));
  /* Noise is near 0 along winding lines, which become the galleries between the caverns. */
  float hardness = 1.9F * fabsf(lw_noise_at(noise, x, y, GALLERIES)) +
                   0.7F * lw_noise_at(noise, x, y, CAVERNS) +
                   0.7F * lw_noise_at(noise, x, y, BAYS) + 0.15F * lw_noise_at(noise, x, y, CRAGS) +
                   0.2F * (float)MAX(RIM - from_edge, 0);
  int grade = (int)((hardness + HARDEST) / (2 * HARDEST) * GRADES);
  return CLAMP(grade, 0, GRADES - 1);
}

static int count_open_squares(int density, int squares) {
  double relative = density / USUAL_DENSITY;
  return MAX((int)(squares / (1 + relative * relative)), LEAST_OPEN);
}

static guint8 tunnel(G_GNUC_UNUSED guint8 square) {
  return LW_HW_FLOOR;
}

void lw_hw_hollow_cave(LwHwSite *site) {
  LwMap *map = site->map;
  LwRect inside = lw_rect_inset(lw_map_bounds(map), 1);
  int squares = inside.width * inside.height;

  g_autoptr(LwNoise) noise = lw_noise_new((guint32)lw_random_next(&site->random));
  g_autofree guint16 *grades = g_new0(guint16, squares);
  g_autofree int *counts = g_new0(int, GRADES);
  for (int i = 0; i < squares; i++) {
    grades[i] = grade_at(noise, map, 1 + i % inside.width, 1 + i / inside.width);
    counts[grades[i]]++;
  }

  /* The limit is the lowest grade below which there are enough squares. */
  int limit = 0;
  for (int wanted = count_open_squares(site->template->density, squares); wanted > 0; limit++)
    wanted -= counts[limit];

  for (int i = 0; i < squares; i++)
    if (grades[i] < limit)
      *lw_map_square(map, 1 + i % inside.width, 1 + i / inside.width) = LW_HW_FLOOR;
  lw_map_join_regions(map, tunnel, &site->random);
}
