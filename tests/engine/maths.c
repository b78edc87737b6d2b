/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules' own sine and cosine. */
#include "support/test.h"

#include <float.h>
#include <math.h>

#include "engine/play/maths.h"

LW_TEST(they_are_within_the_last_bit_of_the_librarys) {
  for (int i = -100000; i <= 100000; i++) {
    double angle = i * (i % 2 ? 0.0001 : 9.87);
    g_assert_cmpfloat(fabs(lw_sin(angle) - sin(angle)), <=, DBL_EPSILON);
    g_assert_cmpfloat(fabs(lw_cos(angle) - cos(angle)), <=, DBL_EPSILON);
  }
}

LW_TEST(they_are_exact_at_no_turn_and_at_half_a_turn) {
  g_assert_cmpfloat(lw_sin(0), ==, 0);
  g_assert_cmpfloat(lw_cos(0), ==, 1);
  g_assert_cmpfloat(lw_cos(LW_PI), ==, -1);
}
