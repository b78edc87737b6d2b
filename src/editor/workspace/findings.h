/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the search has found out about the level on show. */
#pragma once

#include "engine/analysis/analysis.h"
#include "engine/analysis/story.h"
#include "engine/mend/mend.h"
#include "engine/study/study.h"

typedef struct {
  gboolean searching;   /* the rest is about the level before the last edit */
  double seconds;       /* that the search is given */
  LwAnalysis *analysis; /* NULL until the first verdict */
  gboolean stale;       /* the proof that is kept for this level no longer wins */
  LwStory *route;       /* of the win or of the best attempt */
  LwSurvey *survey;
  gboolean may_get_help; /* the level has enemies that could help to win it */
  gboolean replaying;    /* the runs are about to be replaced */
  GPtrArray *runs;       /* LwNamedRun; NULL until they have first been replayed */

  /* The mender fills these in. */
  gboolean mending;    /* mends are being looked for */
  GPtrArray *mends;    /* LwMend, the best first; NULL unless they have been looked for */
  const LwMend *ghost; /* the one of them that the canvas shows, or NULL */
  /* The one of the workspace's problems that they would solve, or NULL. */
  const LwProblem *mended;

  LwStudy *study; /* As far as the studier has got; NULL if it has not begun. */
} LwFindings;

/* Whether the verdict is in, and the analysis is still to go deeper. */
static inline gboolean lw_findings_are_trying(const LwFindings *findings) {
  return !findings->searching && findings->analysis &&
         findings->analysis->depth < LW_DEPTH_RELIABILITY;
}

/* Which of the findings are drawn on the canvas. */
typedef struct {
  gboolean route;
  gboolean one_ways;
  gboolean idle;
  int reachable; /* 0 for none, or 1 more than the number of stages finished */
} LwOverlays;

static inline void lw_findings_clear(LwFindings *findings) {
  g_clear_pointer(&findings->analysis, lw_analysis_unref);
  g_clear_pointer(&findings->route, lw_story_unref);
  g_clear_pointer(&findings->survey, lw_survey_free);
  g_clear_pointer(&findings->runs, g_ptr_array_unref);
  g_clear_pointer(&findings->mends, g_ptr_array_unref);
  findings->ghost = NULL;
  g_clear_pointer(&findings->study, lw_study_unref);
}
