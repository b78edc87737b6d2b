/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two random generators that caves are built and played with. Recorded games depend on every
 * number, and a game's state must hold its generator without pointers, which a GRand cannot do.
 * The game's rules use them, so they need no library. */
#pragma once

#include <stdint.h>

#define LW_TWISTER_WORDS 624
#define LW_CERTAIN 1000000 /* chances are in millionths */

/* MT19937. It renews one word for each output, so that no draw costs more than another. */
typedef struct {
  uint32_t next;
  uint32_t words[LW_TWISTER_WORDS];
} LwTwister;

void lw_twister_start(LwTwister *twister, uint32_t seed);
uint32_t lw_twister_next(LwTwister *twister);
uint32_t lw_twister_below(LwTwister *twister, uint32_t count);

typedef struct {
  uint8_t a;
  uint8_t b;
} LwC64Random;

LwC64Random lw_c64_random_start(int seed);
uint8_t lw_c64_random_next(LwC64Random *random);
