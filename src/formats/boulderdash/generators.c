/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/boulderdash/generators.h"

#define TWISTER_SHIFT 397

void lw_twister_start(LwTwister *twister, uint32_t seed) {
  twister->next = 0;
  for (uint32_t i = 0; i < LW_TWISTER_WORDS; i++) {
    twister->words[i] = seed;
    seed = 1812433253U * (seed ^ seed >> 30) + i + 1;
  }
}

uint32_t lw_twister_next(LwTwister *twister) {
  uint32_t *words = twister->words;
  uint32_t at = twister->next;
  twister->next = (at + 1) % LW_TWISTER_WORDS;
  uint32_t joined = (words[at] & 0x80000000U) | (words[twister->next] & 0x7fffffffU);
  uint32_t bits =
      words[(at + TWISTER_SHIFT) % LW_TWISTER_WORDS] ^ joined >> 1 ^ (joined & 1 ? 0x9908b0dfU : 0);
  words[at] = bits;
  bits ^= bits >> 11;
  bits ^= bits << 7 & 0x9d2c5680U;
  bits ^= bits << 15 & 0xefc60000U;
  return bits ^ bits >> 18;
}

uint32_t lw_twister_below(LwTwister *twister, uint32_t count) {
  uint64_t limit = ((uint64_t)1 << 32) / count * count;
  uint32_t output = lw_twister_next(twister);
  while (output >= limit)
    output = lw_twister_next(twister);
  return output % count;
}

LwC64Random lw_c64_random_start(int seed) {
  return (LwC64Random){(uint8_t)(seed / 256), (uint8_t)seed};
}

uint8_t lw_c64_random_next(LwC64Random *random) {
  unsigned t = random->b + 128U * (random->b % 2);
  unsigned u = t % 256 + t / 256 + 19;
  unsigned v = random->a + 128U * (random->a % 2) + u / 256;
  *random = (LwC64Random){(uint8_t)(v % 256 + v / 256 + random->b / 2U), (uint8_t)u};
  return random->a;
}
