/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of a game that has adventures, in which score and lives go from one level to the next.
 */
#pragma once

#include "engine/play/game.h"

/* What one perfect run through an adventure collects. */
typedef struct {
  int levels;
  gint64 points;
  int extra_lives;
} LwCampaignTotals;

struct LwCampaign {
  const LwFormat *listing; /* the format of an adventure's own file */
  /* The score for collecting everything in @level and finishing it. */
  int (*count_points)(const LwLevel *level);
  const char *points_help; /* says what that score is for */
  int points_a_life;
  /* A sentence on why the adventure earns too few extra lives, or NULL if it earns enough. */
  char *(*describe_shortage)(LwCampaignTotals totals);

  const char *default_file;     /* the adventure that the game starts with */
  const char *scores_extension; /* of the game's high scores, which lie beside each adventure */
};

/* The path that the high scores of the adventure at @adventure_path should have. */
char *lw_campaign_name_scores(const LwCampaign *campaign, const char *adventure_path);
/* The path that they do have, in any letter case, or NULL if there are none. */
char *lw_campaign_find_scores(const LwCampaign *campaign, const char *adventure_path);
