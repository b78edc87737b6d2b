/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/boulderdash/generators.h"

#define TWISTER_SHIFT 397

void lw_twister_start(LwTwister *twister, guint32 seed) {
  twister->next = 0;
  for (guint32 i = 0; i < LW_TWISTER_WORDS; i++) {
    twister->words[i] = seed;
    seed = 1812433253U * (seed ^ seed >> 30) + i + 1;
  }
}

guint32 lw_twister_next(LwTwister *twister) {
  guint32 *words = twister->words;
  guint32 at = twister->next;
  twister->next = (at + 1) % LW_TWISTER_WORDS;
  guint32 joined = (words[at] & 0x80000000U) | (words[twister->next] & 0x7fffffffU);
  guint32 bits =
      words[(at + TWISTER_SHIFT) % LW_TWISTER_WORDS] ^ joined >> 1 ^ (joined & 1 ? 0x9908b0dfU : 0);
  words[at] = bits;
  bits ^= bits >> 11;
  bits ^= bits << 7 & 0x9d2c5680U;
  bits ^= bits << 15 & 0xefc60000U;
  return bits ^ bits >> 18;
}

guint32 lw_twister_below(LwTwister *twister, guint32 count) {
  guint64 limit = ((guint64)1 << 32) / count * count;
  guint32 output = lw_twister_next(twister);
  while (output >= limit)
    output = lw_twister_next(twister);
  return output % count;
}

LwC64Random lw_c64_random_start(int seed) {
  return (LwC64Random){(guint8)(seed / 256), (guint8)seed};
}

guint8 lw_c64_random_next(LwC64Random *random) {
  guint t = random->b + 128U * (random->b % 2);
  guint u = t % 256 + t / 256 + 19;
  guint v = random->a + 128U * (random->a % 2) + u / 256;
  *random = (LwC64Random){(guint8)(v % 256 + v / 256 + random->b / 2U), (guint8)u};
  return random->a;
}
