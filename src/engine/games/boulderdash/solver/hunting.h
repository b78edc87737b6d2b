/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tactics that drop stones on things, and above all on flies. */
#pragma once

#include "engine/games/boulderdash/solver/tactics.h"

/* Digs a shaft up to a stone over the cell @target, which may be -1, and lets the stone go. */
void lw_cave_drop_on(const LwTactic *tactic, int target);

/* These two take on any fly if there is no butterfly, since its blast may open a way. */
void lw_cave_hunt_fly(const LwTactic *tactic);
void lw_cave_release_fly(const LwTactic *tactic);

/* Lures a fly to a wall that is in the way, and drops a stone on it there. */
void lw_cave_breach_wall(const LwTactic *tactic);
/* The cave must have some. */
void lw_cave_set_off_tnt(const LwTactic *tactic);
