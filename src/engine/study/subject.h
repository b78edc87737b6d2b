/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The level that one stage of a study works on, ready to be played. It borrows all its members. */
#pragma once

#include "engine/search/solver.h"

typedef struct {
  const LwFileKind *kind;
  const LwLevel *level;
  LwSetup setup; /* It has the plain rules. */
  gconstpointer world;
} LwSubject;
