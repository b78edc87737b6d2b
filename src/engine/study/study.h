/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The study of a level under its game's plain rules: the shortest win found, what every win needs,
 * and what none needs. Every run in it has been played to a win with the request's seed.
 *
 * A request owns all that it needs, and a result never changes, so both may go to any thread. With
 * a budget in nodes alone the result is the same every time, whether it is had in stages or not. */
#pragma once

#include "engine/study/idle.h"
#include "engine/study/measures.h"

/* Each stage includes those before it. */
typedef enum {
  LW_STUDY_VERDICT,
  LW_STUDY_MEASURES, /* and the shortest win */
  LW_STUDY_MECHANICS,
  LW_STUDY_IDLE,
  LW_STUDY_COMPLETE = LW_STUDY_IDLE,
} LwStudyStage;

typedef enum { LW_NEED_UNKNOWN, LW_NEED_NEEDED, LW_NEED_AVOIDABLE } LwNeed;

typedef struct {
  const LwMechanic *mechanic;
  LwNeed need;     /* It is unknown in a level that has not been won. */
  GByteArray *win; /* If it is avoidable: a run that does without it. */
} LwMechanicNeed;

typedef struct {
  LwStudyStage stage;
  /* From the stage of the measures on, its inputs are the level's best run. */
  LwSolution *solution;
  gboolean is_shortest; /* This has been proved. */
  /* NULL, or a win that a later stage has come upon, and that is shorter still. It does not take
   * the place of the best run, which is the same with and without a study. */
  GByteArray *shorter;
  LwMeasures measures; /* It has none unless the level was won. */
  GArray *mechanics;   /* LwMechanicNeed, for those that the level has; empty before their stage */
  LwIdle idle;         /* It has no things before its stage. */

  GPtrArray *wins; /* Private: all that were found, the shortest first. */
} LwStudy;

#define LW_USUAL_STUDY_SECONDS 4

typedef struct {
  const LwFileKind *kind;
  LwLevel *level;
  guint32 seed;
  LwBudget budget; /* For the verdict, and as much again for all the rest. */
  /* The caller may fill this in to save the first search, and the request then owns it. It is the
   * verdict under the plain rules. Its win is ignored unless it wins with this seed. */
  LwSolution *solution;
  gboolean keeps_win;   /* That win is studied as it is, with no search for the best run. */
  gboolean is_shortest; /* This has been proved of the win that is kept. */
} LwStudyRequest;

LwStudyRequest *lw_study_request_new(const LwFileKind *kind, const LwLevel *level, guint32 seed,
                                     LwBudget budget);
void lw_study_request_free(LwStudyRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwStudyRequest, lw_study_request_free)

/* Returns a new study that is one stage further than @earlier, which is of the same request and not
 * complete; or the first stage if that is NULL. If it is cancelled, it is true but knows less. */
LwStudy *lw_study_advance(const LwStudyRequest *request, const LwStudy *earlier);
/* Goes through all the stages up to @last. */
LwStudy *lw_study(const LwStudyRequest *request, LwStudyStage last);

LwStudy *lw_study_ref(const LwStudy *study);
void lw_study_unref(LwStudy *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwStudy, lw_study_unref)

/* For the command line's JSON. */
const char *lw_need_name(LwNeed need);
