/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's terrain as a mend sees it: what may be changed, how well a change fits in, and what a
 * designer would call it. */
#pragma once

#include "engine/games/pyrunner/world/world.h"
#include "engine/search/mending.h"

static inline int lw_py_change_cell(LwCellChange change) {
  return change.y * LW_LEV_WIDTH + change.x;
}

static inline LwLevThing lw_py_real_thing(LwLevKind kind) {
  return (LwLevThing){kind, LW_LEV_REAL, true};
}

LwCellChange lw_py_change_to(const LwMendSite *site, int cell, LwLevThing thing);
LwLevThing lw_py_changed_thing(const LwMendSite *site, LwCellChange change);

/* Whether a mend may build over @thing. Gold, figures, markers, switches and exits stay. */
gboolean lw_py_is_terrain(LwLevThing thing);

/* These two are members of LwMending. */
int lw_py_oddness(const LwMendSite *site, LwCellChange change);
char *lw_py_describe_change(const LwMendSite *site, LwCellChange change, const char *place);
