/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's entry in the game table, and the parts that it is put together from. */
#pragma once

#include "engine/play/game.h"
#include "engine/play/object.h"

extern const LwGame lw_pyrunner_game;
extern const LwFileKind lw_lev_file_kind;

enum { LW_PY_LAYER_TERRAIN, LW_PY_LAYER_HAZARDS, LW_PY_LAYER_ENTITIES };

void lw_py_objects(const LwLevel *level, LwObjects *objects);
LwObject *lw_py_transform(const LwObjects *objects, const LwObject *object, LwTurn turn);
char *lw_py_summarise(const LwLevel *level);
int lw_py_count_points(const LwLevel *level);
void lw_py_check(const LwLevel *level, GPtrArray *problems);
