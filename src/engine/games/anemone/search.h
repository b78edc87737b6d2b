/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Looking for a win in a JSON level, and the one thing that can be proved against one. */
#pragma once

#include "engine/games/anemone/world.h"
#include "engine/search/solver.h"

void lw_sea_solve(const LwSearchRequest *request, LwSolution *solution);
void lw_sea_survey(const LwLevel *level, LwSurvey *survey);

/* Whether walls and spikes are sure to keep the player from the goal. */
gboolean lw_sea_goal_is_sealed(const LwSeaWorld *world);

/* The water that restrictions leave to the player. */
typedef struct {
  const LwSeaWorld *world;
  guint8 *avoided; /* from lw_restrictions_mask(), or NULL */
  gboolean avoids_currents;
  gboolean only_floats;
  const LwSeaExcerpt *excerpt; /* that the world belongs to, if any; then nothing is restricted */
} LwSeaWaters;

/* Whether the restrictions keep the player out of @cell. */
gboolean lw_sea_waters_forbid(const LwSeaWaters *waters, LwPoint cell);
/* Whether they, with the walls and spikes, are sure to keep him from the goal. */
gboolean lw_sea_waters_are_sealed(const LwSeaWaters *waters);

/* For each cell, the steps through open water to the goal, or LW_SEA_NO_WAY. */
#define LW_SEA_NO_WAY G_MAXUINT16
guint16 *lw_sea_distances(const LwSeaWaters *waters, LwBudget *budget);
