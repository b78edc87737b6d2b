/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The first half of a tick, in which things move. */
#pragma once

#include "engine/games/boulderdash/rules/automaton.h"

/* What the second half needs to know. */
typedef struct {
  int work;
  int amoeba_cells;
  bool amoeba_has_room;
  bool met_player;
  bool player_left;
  bool voodoo_is_hurt; /* in a way that kills the player */
  int new_gravestones;
} LwScanReport;

LwScanReport lw_cave_scan(const LwCaveWorld *world, LwCaveState *state, LwCaveDice *dice,
                          LwInput input, const LwCaveWatcher *watcher);
/* Sets which cells are awake, and the work, in a state that has just been given its cells. */
void lw_cave_wake_all(const LwCaveWorld *world, LwCaveState *state);
