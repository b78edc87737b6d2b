/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a designer is told of a level. A verdict is about the plain rules alone; the standing also
 * allows for the enemies' help. Whatever shows a verdict to a person asks here. */
#pragma once

#include "engine/analysis/analysis.h"

typedef enum {
  LW_STANDING_UNKNOWN,
  LW_STANDING_NO_GOAL, /* It is a part of other levels, such as a room. */
  LW_STANDING_WINNABLE,
  LW_STANDING_NEEDS_ENEMIES, /* There is no win without them, and one with them is known. */
  LW_STANDING_NO_PLAIN_WIN,  /* There is no win without them, and none with them is known yet. */
  LW_STANDING_UNWINNABLE,    /* Not even the enemies could help. */
} LwStanding;

/* For these, @analysis must have reached LW_DEPTH_VERDICT. */
LwStanding lw_analysis_get_standing(const LwAnalysis *analysis);
/* Returns the standing in a few words, such as "Winnable · best run 0:04". */
char *lw_analysis_describe_standing(const LwAnalysis *analysis);
/* The solution whose reason and cells explain the standing. A winnable level has no reason. */
const LwSolution *lw_analysis_get_cause(const LwAnalysis *analysis);

/* The best win that is known, with the enemies' help if need be, or NULL. */
static inline const LwProof *lw_analysis_get_win(const LwAnalysis *analysis) {
  return analysis->proof ? analysis->proof : analysis->helped;
}

/* The solution whose inputs are that win, or else the attempt that got furthest. */
static inline const LwSolution *lw_analysis_get_best(const LwAnalysis *analysis) {
  return analysis->helped && !analysis->proof ? analysis->with_enemies : analysis->solution;
}
