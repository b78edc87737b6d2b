/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level that is ready to be played, for its best run or its study. It borrows all its members. */
#pragma once

#include "engine/search/solver.h"

typedef struct {
  const LwFileKind *kind;
  const LwLevel *level;
  LwSetup setup; /* It has the plain rules. */
  gconstpointer world;
} LwSubject;
