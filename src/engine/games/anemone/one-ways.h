/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The points of no return of a JSON level. */
#pragma once

#include "engine/games/anemone/world.h"
#include "engine/search/solution.h"

/* Adds them to @survey, whose `reachable` has the open water that is joined to the start. */
void lw_sea_find_one_ways(const LwSeaWorld *world, LwSurvey *survey);
