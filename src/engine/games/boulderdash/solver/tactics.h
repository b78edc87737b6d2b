/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Short scripts for the things that a person would try in a cave. */
#pragma once

#include "engine/games/boulderdash/solver/heuristic.h"
#include "engine/games/boulderdash/solver/route.h"

/* What tactics work with. The walker is at the position that `paths` and `counts` are about. */
typedef struct {
  const LwCaveWorld *world;
  LwWalker *walker;
  const LwCavePaths *paths;
  LwCaveCounts counts;
  LwCaveJudge *judge;       /* whose workspace a tactic may overwrite */
  const LwCaveRoute *route; /* to rejoin; or NULL */
} LwTactic;

/* Heads for the nearest diamond, or for the exit once that is open. */
void lw_cave_play_greedy_tactic(const LwTactic *tactic);
/* Goes on with the route, for about @count moves. */
void lw_cave_play_route(const LwTactic *tactic, int count);
/* Makes a move or two. */
void lw_cave_play_twitch(const LwTactic *tactic);
void lw_cave_play_random_tactic(const LwTactic *tactic);
