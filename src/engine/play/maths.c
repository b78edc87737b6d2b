/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An angle is taken apart into whole quarter turns and a rest of at most an eighth of a turn, for
 * which eight terms of Taylor's series are more exact than a double. */
#include "engine/play/maths.h"

/* The first part has only 33 bits, so that its product with a count of turns is exact. */
#define QUARTER_TURN_HIGH 1.57079632673412561417
#define QUARTER_TURN_LOW 6.07710050650619224932e-11

static double sine_near_zero(double x) {
  double square = x * x;
  double sum = 1 / 355687428096000.0;
  sum = 1 / 1307674368000.0 - square * sum;
  sum = 1 / 6227020800.0 - square * sum;
  sum = 1 / 39916800.0 - square * sum;
  sum = 1 / 362880.0 - square * sum;
  sum = 1 / 5040.0 - square * sum;
  sum = 1 / 120.0 - square * sum;
  sum = 1 / 6.0 - square * sum;
  return x - x * square * sum;
}

static double cosine_near_zero(double x) {
  double square = x * x;
  double sum = 1 / 20922789888000.0;
  sum = 1 / 87178291200.0 - square * sum;
  sum = 1 / 479001600.0 - square * sum;
  sum = 1 / 3628800.0 - square * sum;
  sum = 1 / 40320.0 - square * sum;
  sum = 1 / 720.0 - square * sum;
  sum = 1 / 24.0 - square * sum;
  sum = 1 / 2.0 - square * sum;
  return 1 - square * sum;
}

static double sine_turned(double angle, int more_quarters) {
  int64_t quarters = lw_floor(angle * (2 / LW_PI) + 0.5);
  double rest = angle - (double)quarters * QUARTER_TURN_HIGH - (double)quarters * QUARTER_TURN_LOW;

  quarters += more_quarters;
  double size = quarters & 1 ? cosine_near_zero(rest) : sine_near_zero(rest);
  return quarters & 2 ? -size : size;
}

double lw_sin(double angle) {
  return sine_turned(angle, 0);
}

double lw_cos(double angle) {
  return sine_turned(angle, 1);
}
