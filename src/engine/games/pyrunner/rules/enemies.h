/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's enemies: moving, falling into holes, carrying gold and coming back. */
#pragma once

#include "engine/games/pyrunner/rules/rules.h"

void lw_py_add_enemy(LwPyState *state, int cell);
/* @cache may be NULL. */
void lw_py_move_enemies(const LwPyWorld *world, LwPyState *state, LwPyChaseCache *cache);
void lw_py_kill_enemy_at(const LwPyWorld *world, LwPyState *state, int cell);
