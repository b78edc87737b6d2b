/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Arithmetic that needs no library and gives the same bits on every platform. The sines of
 * different C libraries differ in their last bit, which is enough to make a replay go astray. */
#pragma once

#include "engine/play/freestanding.h"

#define LW_PI 3.14159265358979323846

static inline double lw_abs(double value) {
  return __builtin_fabs(value);
}

/* This is an instruction, which every processor must round in the same way. */
static inline double lw_sqrt(double value) {
  return __builtin_sqrt(value);
}

static inline int64_t lw_floor(double value) {
  int64_t whole = (int64_t)value;
  return whole - ((double)whole > value);
}

/* These are good to about the last bit, for angles of up to a million radians. */
double lw_sin(double angle);
double lw_cos(double angle);
