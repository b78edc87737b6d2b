/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The least that a game needs: a walker goes left and right along a corridor to its goal. A file is
 * the line "toy" and then the corridor. Only the tests build it, to show that a game needs nothing
 * but its own folder and one line in the catalogue. */
#pragma once

#include "engine/play/game.h"

enum { LW_TOY_FLOOR = '.', LW_TOY_WALL = '#', LW_TOY_WALKER = '@', LW_TOY_GOAL = 'X' };

extern const LwFormat lw_toy_format;
extern const LwRules lw_toy_rules;
extern const LwGame lw_toy_game;

/* The first column that has @symbol, or -1. */
int lw_toy_find(const LwLevel *level, LwSymbol symbol);
