/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Swims each fish along its route, to find those that cannot get to a waypoint. */
#pragma once

#include "engine/games/anemone/anemone.h"
#include "engine/games/anemone/world.h"

typedef struct {
  const LwLevel *level;
  const LwSeaLegend *entities;
  LwSeaExcerpt *excerpt; /* It follows the fish. */
  GPtrArray *problems;
} LwFishCheck;

/* @start is the state in which the level begins. */
void lw_sea_check_fish(const LwFishCheck *check, const LwSeaState *start);
