/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cheapest changes of terrain that would let a tour pass one more target. */
#pragma once

#include "engine/games/pyrunner/mend/tour.h"
#include "engine/search/mending.h"

/* Returns up to @most sets of changes. @tour misses something, and is the last that was planned in
 * @sketch. If it misses any of the LwPoints in @suspects, the ways are for one of those. */
GPtrArray *lw_py_list_ways(const LwMendSite *site, const LwPySketch *sketch, const LwPyTour *tour,
                           const GArray *suspects, guint most);
