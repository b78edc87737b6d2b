/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of a game that has adventures, in which score and lives go from one level to the next.
 */
#pragma once

#include "engine/play/game.h"

struct LwCampaign {
  const LwFormat *listing; /* the format of an adventure's own file */
  /* The score for collecting everything in @level and finishing it. */
  int (*count_points)(const LwLevel *level);
  int points_a_life;
};
