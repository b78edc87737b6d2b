/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The draws that generators make. */
#pragma once

#include <glib.h>

#include "engine/play/random.h"

/* Draws a number from @least to @most, both included. */
static inline int lw_random_between(LwRandom *random, int least, int most) {
  return least + lw_random_below(random, most - least + 1);
}

static inline gboolean lw_random_chance(LwRandom *random, int chances, int out_of) {
  return lw_random_below(random, out_of) < chances;
}

static inline void lw_random_shuffle(LwRandom *random, int *numbers, int count) {
  for (int i = count - 1; i > 0; i--) {
    int other = lw_random_below(random, i + 1);
    int number = numbers[i];
    numbers[i] = numbers[other];
    numbers[other] = number;
  }
}
