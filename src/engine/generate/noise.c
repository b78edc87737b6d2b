/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Perlin noise from libtcod, which takes its coordinates as floats. Those lose their fractions
 * far from the origin, so a square's coordinates are first wrapped, as whole numbers, to the
 * period after which the noise repeats anyway. Each scale is also shifted by its own amount, so
 * that one LwNoise serves for several unrelated fields. */
#include "engine/generate/noise.h"

#include <libtcod/mersenne.h>
#include <libtcod/noise.h>

#define PERIOD 256 /* hills, after which libtcod's noise repeats */

LwNoise *lw_noise_new(guint32 seed) {
  TCOD_Random *random = TCOD_random_new_from_seed(TCOD_RNG_MT, seed);
  LwNoise *noise =
      TCOD_noise_new(2, TCOD_NOISE_DEFAULT_HURST, TCOD_NOISE_DEFAULT_LACUNARITY, random);
  if (!random || !noise)
    g_error("No memory for noise");
  return noise;
}

void lw_noise_free(LwNoise *noise) {
  TCOD_random_delete(noise->rand);
  TCOD_noise_delete(noise);
}

/* Wrapping whole numbers first keeps the float small, and so exact. */
static float in_hills(gint64 place, int scale) {
  int period = PERIOD * scale;
  int wrapped = (int)((place + scale * scale * 3 / 2) % period);
  return ((float)(wrapped < 0 ? wrapped + period : wrapped) + 0.5F) / (float)scale;
}

float lw_noise_at(LwNoise *noise, gint64 x, gint64 y, int scale) {
  const float place[] = {in_hills(x, scale), in_hills(y, scale)};
  return TCOD_noise_get_ex(noise, place, TCOD_NOISE_PERLIN);
}
