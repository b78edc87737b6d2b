/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The best runs through each adventure. They are Levelwright's own, and kept in its state. */
#pragma once

#include "editor/project/batch.h"

#define LW_MOST_SCORES 10

typedef struct {
  int score;
  int first_level; /* from 1 */
  int last_level;
  gboolean finished;
  gboolean assisted; /* by rewinding, slow motion, single steps or easier rules */
  gint64 time;       /* Unix time */
} LwScore;

/* LwScores, the highest first. */
GArray *lw_scores_load(const char *adventure_path);
/* *@place is where it went in, from 0; -1 if it is too low. */
gboolean lw_scores_add(const char *adventure_path, const LwScore *score, int *place,
                       GError **error);
/* Takes the scores of any adventure that @batch has moved along to that @side. */
gboolean lw_scores_follow(const LwBatch *batch, LwSide side, GError **error);
