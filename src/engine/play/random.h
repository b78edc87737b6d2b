/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Random numbers whose whole state is one word, so that it can live inside a game's state and be
 * copied and rewound with it, which a GRand cannot. The generator is SplitMix64. */
#pragma once

#include <stdint.h>

typedef uint64_t LwRandom;

static inline uint64_t lw_mix(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31);
}

static inline uint64_t lw_random_next(LwRandom *random) {
  return lw_mix(*random += 0x9e3779b97f4a7c15U);
}

/* Draws a number from 0 to @count - 1. */
static inline int lw_random_below(LwRandom *random, int count) {
  return (int)(((lw_random_next(random) >> 32) * (uint64_t)count) >> 32);
}
