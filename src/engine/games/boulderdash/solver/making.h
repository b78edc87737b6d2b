/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tactics that make diamonds, with magic walls and amoeba. */
#pragma once

#include "engine/games/boulderdash/solver/tactics.h"

void lw_cave_feed_magic_wall(const LwTactic *tactic);
void lw_cave_tend_amoeba(const LwTactic *tactic);
