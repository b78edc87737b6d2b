/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of a kind of file whose levels can be proved winnable or not. A solver only proposes:
 * engine/analysis plays whatever it calls a win through the rules before anyone is told. */
#pragma once

#include "engine/play/rules.h"
#include "engine/search/restrictions.h"
#include "engine/search/solution.h"

typedef struct LwMending LwMending; /* engine/search/mending.h */

typedef struct {
  const LwLevel *level;
  gconstpointer world; /* of the level, with the plain rules */
  LwRestrictions restrictions;
  LwBudget *budget; /* started */
} LwSearchRequest;

/* One input of a game, with the states on either side of it. */
typedef struct {
  gconstpointer world;
  gconstpointer before;
  gconstpointer after;
  LwInput input;
} LwTick;

/* Something on the map that a level may have no need of: a ladder, say. */
typedef struct {
  const char *name;  /* in the command line's JSON */
  const char *title; /* marked for translation */
  guint least_cells; /* A smaller one is not worth telling of. */
} LwThingKind;

/* A stretch of plain floor, water or cave. */
extern const LwThingKind lw_region_kind;

/* What one cell is a part of. Neighbours with the same kind and group are one thing. */
typedef struct {
  const LwThingKind *kind; /* or NULL */
  int group;
  gboolean is_on_the_way; /* Passing here does not use the thing, as at the foot of a ladder. */
} LwThingPart;

typedef struct {
  const GByteArray *inputs;
  guint32 seed;
} LwSeededWin;

struct LwSolver {
  /* Looks for a win that obeys the restrictions, or for a refutation that there is none. A solver
   * that ignores them is weak but never wrong, since a win that breaks them is thrown away. It must
   * be safe on any thread, and end soon after the budget does. */
  void (*solve)(const LwSearchRequest *request, LwSolution *solution);

  /* Optional: what a win may be asked to do without, ending with a NULL name; which of them a world
   * has; and which a tick has used. */
  const LwMechanic *mechanics;
  LwMechanicSet (*mechanics_present)(gconstpointer world);
  LwMechanicSet (*mechanics_used)(const LwTick *tick);
  /* Optional, for any @cell of the level. */
  LwThingPart (*thing_part)(gconstpointer world, LwPoint cell);
  /* Optional: puts the shortest win that it can find in the place of @win, and returns whether it
   * has proved that none is shorter. */
  gboolean (*find_shortest)(const LwSearchRequest *request, GByteArray *win);

  /* Optional: whether the real rules leave anything in @level to chance, and if so a search for a
   * win in a @world that has them. If it fails, its inputs lead to where it came to grief. */
  gboolean (*has_chance)(const LwLevel *level);
  void (*survive)(const LwLevel *level, gconstpointer world, LwSeededWin plain_win,
                  LwBudget *budget, LwSolution *solution);
  const char *plain_title;  /* ends a sentence: "without enemies" */
  const char *chance_title; /* starts one: "With the enemies on" */
  /* Optional: fills in @survey, without searching. */
  void (*survey)(const LwLevel *level, LwSurvey *survey);
  gboolean surveys_one_ways;
  const char *one_ways_help; /* optional: what exactly they claim */

  const LwMending *mending; /* optional */
};

/* @solver may be NULL. */
int lw_solver_count_mechanics(const LwSolver *solver);
/* The index of the mechanic called @name, or -1. */
int lw_solver_find_mechanic(const LwSolver *solver, const char *name);
/* Their names, with commas between, for a message. */
char *lw_solver_name_mechanics(const LwSolver *solver);

/* What a run has made use of: all that restrictions are judged by. */
typedef struct {
  gboolean wins;
  guint n_inputs; /* that were played before it ended */
  LwMechanicSet mechanics;
  GArray *cells; /* LwPoint: the start, and then each cell as the player enters it */
} LwUsage;

/* Plays @inputs in @world, up to a win, a death or a restart. */
LwUsage *lw_usage_new(const LwFileKind *kind, gconstpointer world, const GByteArray *inputs);
void lw_usage_free(LwUsage *usage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwUsage, lw_usage_free)

gboolean lw_usage_obeys(const LwUsage *usage, const LwRestrictions *restrictions);
