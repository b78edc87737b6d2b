/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The things in a level that it has no need of. Each is idle by itself: of two ladders that lead to
 * one place both are idle, though a win needs one of them. */
#pragma once

#include "engine/analysis/subject.h"

typedef struct {
  const LwThingKind *kind;
  GArray *cells;   /* LwPoint; the first is also the first in reading order */
  GByteArray *win; /* A run that never enters those cells, or NULL if nobody can reach them. */
} LwIdleThing;

typedef struct {
  GArray *things;  /* LwIdleThing, in reading order */
  guint undecided; /* The things that were neither got round nor proved to be needed. */
} LwIdle;

/* @wins is as in an LwQuestioning. If it is empty, only what is out of reach is looked for. */
LwIdle lw_find_idle(const LwSubject *subject, GPtrArray *wins, LwBudget budget);
