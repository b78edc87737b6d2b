/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the currents can take a player, found by trying. It proves nothing either way. */
#pragma once

#include "engine/games/anemone/world.h"
#include "engine/search/solution.h"

/* Returns a byte for each cell, which is 1 if the foot has been there. Fish are left out. */
guint8 *lw_sea_drift(const LwSeaWorld *world, LwBudget *budget);
