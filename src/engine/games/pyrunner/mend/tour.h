/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The best that a runner can do in a sketch: the one trip from the start that passes the most
 * targets. The targets are the gold that each stage needs, and the way out. */
#pragma once

#include "engine/games/pyrunner/mend/sketch.h"

typedef struct {
  int n_missed;    /* The targets that the tour does not pass. */
  int n_unreached; /* Of those, the ones that no trip at all gets to. */
  /* For each spot, its district, or 0 if it is out of reach. A runner can go to and fro within a
   * district, and from it only to districts with lower numbers. */
  guint16 districts[LW_PY_N_SPOTS];
  guint8 is_toured[LW_PY_N_SPOTS + 1]; /* For each district. */
} LwPyTour;

/* Also leaves @sketch set to @daring, with its gates turning if a switch is in reach. */
void lw_py_plan_tour(LwPySketch *sketch, LwPyDaring daring, LwPyTour *tour);

static inline gboolean lw_py_tour_passes(const LwPyTour *tour, int spot) {
  return tour->is_toured[tour->districts[spot]];
}

/* Returns the spots of the targets, stage by stage, with the way out last. */
GArray *lw_py_list_targets(const LwPySketch *sketch);
