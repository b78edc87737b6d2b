/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two random generators that caves are built and played with. Recorded games depend on every
 * number, and a game's state must hold its generator without pointers, which a GRand cannot do. */
#pragma once

#include <glib.h>

#define LW_TWISTER_WORDS 624
#define LW_CERTAIN 1000000 /* chances are in millionths */

/* MT19937. It renews one word for each output, so that no draw costs more than another. */
typedef struct {
  guint32 next;
  guint32 words[LW_TWISTER_WORDS];
} LwTwister;

void lw_twister_start(LwTwister *twister, guint32 seed);
guint32 lw_twister_next(LwTwister *twister);
guint32 lw_twister_below(LwTwister *twister, guint32 count);

typedef struct {
  guint8 a;
  guint8 b;
} LwC64Random;

LwC64Random lw_c64_random_start(int seed);
guint8 lw_c64_random_next(LwC64Random *random);
