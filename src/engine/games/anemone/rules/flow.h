/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The water: currents, the ambient flow between them, and the noise that fish swim with. */
#pragma once

#include "engine/games/anemone/rules/world.h"

/* Works out the ambient flow from the seed, unless the water is calm. */
void lw_sea_prepare(LwSeaWorld *world);

/* Returns false if the cell has no current. */
bool lw_sea_current_force(const LwSeaWorld *world, int x, int y, LwVector *force);
LwVector lw_sea_water_force(const LwSeaWorld *world, LwVector place, int tick);
LwVector lw_sea_fish_noise(const LwSeaWorld *world, LwVector place, int tick);
