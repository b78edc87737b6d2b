/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a game's solver is given, and what it hands back. */
#pragma once

#include <gio/gio.h>

#include "engine/play/geometry.h"

/* No search may hold more memory than this. */
#define LW_SOLVER_MAX_BYTES ((gsize)384 << 20)

/* A limit in time, in nodes, or both. With nodes alone a search gives the same answer every time.
 */
typedef struct {
  double seconds;            /* 0 for no limit */
  guint64 nodes;             /* 0 for no limit */
  GCancellable *cancellable; /* or NULL */
  /* Whether to count this thread's processor time, so that a busy machine changes nothing. */
  gboolean own_time;
  guint64 spent;
  gint64 deadline;
  guint64 look_at; /* the `spent` at which to look at the clock next */
  gboolean exhausted;
} LwBudget;

/* Sets the clock going, and `spent` to 0. */
void lw_budget_start(LwBudget *budget);
double lw_budget_seconds_left(const LwBudget *budget);
/* The limits of a new budget that has @fraction of what is left of @budget, which is started. Add
 * what the new one has spent to @budget with lw_budget_spend(). */
LwBudget lw_budget_share(const LwBudget *budget, double fraction);
gboolean lw_budget_look(LwBudget *budget);

/* Charges @nodes to @budget. Returns FALSE from the moment that it has run out or is cancelled.
 * The clock is read once in 64 nodes, so a node should be no more than about 20 microseconds of
 * work. */
static inline gboolean lw_budget_spend(LwBudget *budget, guint nodes) {
  budget->spent += nodes;
  return budget->spent < budget->look_at || lw_budget_look(budget);
}

typedef enum { LW_VERDICT_UNKNOWN, LW_VERDICT_WINNABLE, LW_VERDICT_UNWINNABLE } LwVerdict;

typedef struct {
  LwVerdict verdict;
  GByteArray *inputs;  /* LwInput: the win, or else the attempt that got furthest */
  double play_seconds; /* how long a win from lw_analyse() takes to play */
  const char
      *refutation; /* if unwinnable, the kind of refutation, such as "exhausted-search"; static */
  char *reason;    /* unless winnable: the cause, or how far it got, in a designer's words */
  GArray *cells;   /* LwPoint: what the reason is about */
  gboolean
      has_no_goal; /* The verdict is unknown only because such a level is not there to be won. */
} LwSolution;

/* Returns a solution with an unknown verdict and empty arrays. */
LwSolution *lw_solution_new(void);
LwSolution *lw_solution_copy(const LwSolution *solution);
void lw_solution_free(LwSolution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSolution, lw_solution_free)

/* Sets the verdict and the reason. @refutation is NULL unless the verdict is unwinnable. */
void lw_solution_conclude(LwSolution *solution, LwVerdict verdict, const char *refutation,
                          const char *format, ...) G_GNUC_PRINTF(4, 5);

const char *lw_verdict_name(LwVerdict verdict);

/* A move from one cell to its neighbour after which there is no way back. */
typedef struct {
  LwPoint from;
  LwPoint to;
  gboolean fatal; /* and no way to win either, whatever has been collected by then */
} LwOneWay;

/* The lie of a level, for the editor's overlays. */
typedef struct {
  int width;
  int height;
  guint8 *reachable; /* for each cell, bit N if the player may get there with N stages finished */
  GArray *one_ways;  /* LwOneWay */
} LwSurvey;

LwSurvey *lw_survey_new(int width, int height);
void lw_survey_free(LwSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSurvey, lw_survey_free)
