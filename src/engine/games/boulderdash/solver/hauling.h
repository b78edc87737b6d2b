/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The digging and pushing that carry out a plan of haulage.h. */
#pragma once

#include "engine/games/boulderdash/solver/tactics.h"

#define LW_CAVE_MAX_HAUL_STAGES 4

/* Brings a rock nearer to the goal of the judge's haulage, by up to @stages falls and pushes. */
void lw_cave_haul_rock(const LwTactic *tactic, int stages);
