/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading a PyRunner level into the world that its rules play in. */
#pragma once

#include "engine/games/pyrunner/rules/rules.h"
#include "engine/play/rules.h"
#include "formats/pyrunner/lev.h"
#include "formats/pyrunner/symbols.h"

extern const LwProperty lw_py_switches[];

/* Whether any enemy has appeared once @stages are finished. */
gboolean lw_py_has_enemies_after(const LwLevel *level, int stages);

static inline LwLevThing lw_py_thing_at(const LwLevel *level, int cell) {
  return lw_lev_thing(lw_grid_get(&level->grids[0], cell % LW_LEV_WIDTH, cell / LW_LEV_WIDTH));
}

static inline int lw_py_option(const LwLevel *level, const char *key) {
  return (int)lw_value_get(level->properties, key)->number;
}

LwPyWorld *lw_py_world_new(const LwLevel *level, const LwSetup *setup, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPyWorld, g_free)
