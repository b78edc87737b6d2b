/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The things that a player sets out to do: fetch a diamond, drop a rock on a butterfly, wait. */
#pragma once

#include "engine/games/boulderdash/solver/heuristic.h"
#include "engine/games/boulderdash/solver/walker.h"

/* Walks to the nearest diamond, or to the exit once it is open. @paths are from where @walker
 * stands. */
void lw_cave_play_greedy_tactic(LwWalker *walker, const LwCavePaths *paths);
/* Plays a tactic that is drawn at random from those that suit the cave. */
void lw_cave_play_random_tactic(LwWalker *walker, const LwCavePaths *paths,
                                const LwCaveCounts *counts);
