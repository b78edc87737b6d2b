/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one way to find out about a level: its problems, its verdict, and how reliably it is won. The
 * status bar, an adventure's cards, Export and the command line all ask here, and so agree.
 *
 * A request owns all that it needs, and a result never changes, so both may go to any thread. */
#pragma once

#include "engine/analysis/shortcuts.h"
#include "engine/analysis/solving.h"
#include "engine/project/design.h"
#include "engine/project/level-file.h"

/* How far an analysis goes. Each depth includes those before it. */
typedef enum {
  LW_DEPTH_CHECKS,
  LW_DEPTH_VERDICT,
  /* If there is no plain win, one with the enemies' help is searched for. If there is one, so are
   * those that get round the designer's intent. */
  LW_DEPTH_HELP,
  LW_DEPTH_BEST_RUN, /* The win is made as short as best-run.h can make it. */
  LW_DEPTH_RELIABILITY,
} LwDepth;

/* The latest analyses, by the text that they are about. Through it, a level that one tab has
 * searched is not searched again by another, nor after an undo. Any thread may use it. */
typedef struct LwVerdictCache LwVerdictCache;

LwVerdictCache *lw_verdict_cache_new(void);
LwVerdictCache *lw_verdict_cache_ref(LwVerdictCache *cache);
void lw_verdict_cache_unref(LwVerdictCache *cache);

typedef struct {
  LwBudget budget; /* For the verdict, and as much again for each later depth. */
  guint32 seed;
  gboolean plain_only;      /* A win that needs the real rules does not count. */
  gboolean any_win_will_do; /* No depth looks for the best run. */
  LwVerdictCache *cache;    /* Optional. All who share one must have the same seed and rules. */
} LwSearchOptions;

#define LW_USUAL_SEARCH_SECONDS 2
#define LW_USUAL_SEARCH \
  ((LwSearchOptions){.budget = {.seconds = LW_USUAL_SEARCH_SECONDS, .own_time = TRUE}, .seed = 1})

typedef struct {
  LwDepth depth;      /* That was reached. It is the last one if there is nothing more to find. */
  GPtrArray *checked; /* The LwProblems that need no search and that no win overrules, sorted. */
  GPtrArray *found;   /* Those that the search adds, such as `unwinnable` and `needs-luck`. */

  /* These are set from LW_DEPTH_VERDICT on. standing.h sums them up for a person. */
  LwSolution *solution;
  LwProof *proof;        /* The win, or NULL. */
  gboolean stale;        /* The request had saved runs, and none of them wins. */
  double budget_seconds; /* That the searches behind it were given. */
  double seconds_taken;  /* To reach the verdict. */

  /* Until the win is the best run, its length is not shown, since it differs from place to place.
   */
  gboolean has_best_run;
  gboolean is_shortest; /* It is proved that no plain win is shorter. */

  LwSolution *refuted; /* Why there is no plain win, if that is certain; or NULL. */

  /* If the level has enemies and no plain win was found: the verdict with them, and that win. */
  LwSolution *with_enemies;
  LwProof *helped;
  double help_seconds; /* That the search for such a win was given. */

  /* NULL until they have been searched for, and in a level without intent or without a plain win.
   * Their seed is that of `proof`. */
  LwShortcuts *shortcuts;

  LwReliability *reliability; /* NULL if it was not tried, or nothing is left to chance. */
} LwAnalysis;

typedef struct {
  const LwFileKind *kind;
  LwLevel *level;
  GError *fault;        /* Why the level's text does not parse, or NULL. */
  LwDesign *design;     /* Of the level, as far as it lies inside it. It may be empty. */
  GError *design_fault; /* Why that could not be read, or NULL. */
  char *level_path;
  char *adventure_path;
  LwDepth depth;
  LwSearchOptions search;
  char *cache_key; /* NULL if the result is not to be cached. */
  LwRestrictions restrictions;

  /* The caller may fill these in, and the request then owns them. Each saves work. */
  GPtrArray *runs;      /* The LwProofs that are saved for the level. */
  LwProof *last_win;    /* Of the level before its last edit, which usually still holds. */
  GPtrArray *last_runs; /* The same for the runs of its seeds. */
  GPtrArray *checked;   /* The problems that need no search, if they are known already. */
  LwAnalysis *earlier;  /* Of this very text, in case the cache has none. */
} LwAnalysisRequest;

/* A request for the checks of @level, which is one of those of @source, perhaps linked. */
LwAnalysisRequest *lw_analysis_request_new(const LwSource *source, const LwLevel *level,
                                           LwLevelHome home);
/* Makes it go on to @depth. @source is the same as before. */
void lw_analysis_request_search(LwAnalysisRequest *request, const LwSource *source, LwDepth depth,
                                LwSearchOptions options);
/* Makes the verdict be about plain wins that obey @restrictions, which are copied. This is the last
 * thing to do to a request: it forgets the runs and verdicts that were known without them. */
void lw_analysis_request_restrict(LwAnalysisRequest *request, const LwRestrictions *restrictions);
void lw_analysis_request_free(LwAnalysisRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwAnalysisRequest, lw_analysis_request_free)

LwAnalysis *lw_analyse(const LwAnalysisRequest *request);
LwAnalysis *lw_analysis_ref(const LwAnalysis *analysis);
void lw_analysis_unref(LwAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwAnalysis, lw_analysis_unref)

/* Runs only the checks, at once, and returns what lw_analyse() would put in `checked`. */
GPtrArray *lw_analyse_checks(const LwSource *source, const LwLevel *level, LwLevelHome home);

/* Returns both lists of problems in one new, sorted array. */
GPtrArray *lw_analysis_list_problems(const LwAnalysis *analysis);

/* The run that @problem warns of, or NULL if that is no `shortcut` of this analysis. */
const LwShortcut *lw_analysis_get_shortcut(const LwAnalysis *analysis, const LwProblem *problem);

static inline gboolean lw_analysis_needs_luck(const LwAnalysis *analysis) {
  return analysis->reliability && lw_reliability_count_lost(analysis->reliability) > 0;
}
