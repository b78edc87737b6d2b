/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The parts of lw_layout_game. */
#pragma once

#include "engine/games/hworld/hworld.h"
#include "engine/play/object.h"
#include "engine/search/solver.h"

/* layout-objects.c */
void lw_layout_objects(const LwLevel *level, LwObjects *objects);
LwSymbol lw_layout_symbol_for(const LwLevel *level, const LwObject *object, LwCommand *command);
LwObject *lw_layout_define(int grid, LwSymbol symbol, const char *definition);

/* layout-checks.c */
void lw_layout_check(const LwLevel *level, GPtrArray *problems);
void lw_layout_solve(const LwSearchRequest *request, LwSolution *solution);
