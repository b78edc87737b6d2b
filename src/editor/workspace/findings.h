/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the search has found out about the level on show. */
#pragma once

#include "engine/analysis/solving.h"

typedef struct {
  gboolean searching;   /* the rest is about the level before the last edit */
  gboolean trying;      /* the verdict is in, and the seeds are being tried */
  double seconds;       /* that the search is given */
  LwSolution *solution; /* NULL until the first verdict */
  LwProof *proof;       /* of a win */
  gboolean stale;       /* the proof that is kept for this level no longer wins */
  GArray *route;        /* LwTrailPoint, of the win or of the best attempt */
  LwSurvey *survey;
  LwReliability *reliability;
} LwFindings;

/* Which of the findings are drawn on the canvas. */
typedef struct {
  gboolean route;
  gboolean one_ways;
  int reachable; /* 0 for none, or 1 more than the number of stages finished */
} LwOverlays;

static inline void lw_findings_clear(LwFindings *findings) {
  g_clear_pointer(&findings->solution, lw_solution_free);
  g_clear_pointer(&findings->proof, lw_proof_free);
  g_clear_pointer(&findings->route, g_array_unref);
  g_clear_pointer(&findings->survey, lw_survey_free);
  g_clear_pointer(&findings->reliability, lw_reliability_free);
}
