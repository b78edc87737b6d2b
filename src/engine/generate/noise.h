/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Smooth noise over an endless plane of squares: libtcod's Perlin noise, as exact far from the
 * origin as near it. */
#pragma once

#include <glib.h>

typedef struct TCOD_Noise LwNoise;

LwNoise *lw_noise_new(guint32 seed);
void lw_noise_free(LwNoise *noise);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwNoise, lw_noise_free)

/* Between -1 and 1, and mostly within 0.4 of 0. Its hills are about @scale squares across, and
 * those of two scales have nothing to do with each other. */
float lw_noise_at(LwNoise *noise, gint64 x, gint64 y, int scale);
