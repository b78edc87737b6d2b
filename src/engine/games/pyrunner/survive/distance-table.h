/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How many ticks the runner needs from one spot to another during one stage, with no enemy in his
 * way, digging through single floors only. A spot is a cell and a setting of the gates. Distances
 * are worked out when they are first asked for. */
#pragma once

#include "engine/games/pyrunner/solver/cells.h"

#define LW_PY_SPOTS (2 * LW_PY_CELLS)
#define LW_PY_TOO_FAR G_MAXUINT16

typedef struct LwPyDistanceTable LwPyDistanceTable;

/* For the stage that @state is in. */
LwPyDistanceTable *lw_py_distance_table_new(const LwPyWorld *world, const LwPyState *state);
/* The same, with longer ways over the heads of enemies in the cells of @heads, and down through
 * thick floors. */
LwPyDistanceTable *lw_py_distance_table_new_with_help(const LwPyWorld *world,
                                                      const LwPyState *state,
                                                      const LwPyCells *heads);
void lw_py_distance_table_free(LwPyDistanceTable *table);

int lw_py_distance_table_spot(const LwPyDistanceTable *table, int cell, gboolean switch_thrown);
/* The distance to each of the LW_PY_SPOTS, or LW_PY_TOO_FAR. */
const guint16 *lw_py_distance_table_from(LwPyDistanceTable *table, int spot);
