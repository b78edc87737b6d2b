/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The smallest edits that make a level winnable under the plain rules, or that close a shortcut in
 * it, for any game. Each comes with a win that was played in the edited level.
 *
 * A request owns all that it needs, and a result never changes, so both may go to any thread. */
#pragma once

#include "engine/analysis/analysis.h"

#define LW_USUAL_MEND_COUNT 4
#define LW_USUAL_MEND_SECONDS 5
/* Where one budget covers both, the verdict gets at most this share of it. */
#define LW_MEND_VERDICT_SHARE 0.3
/* A larger level is not mended. */
#define LW_MEND_MAX_CELLS (256 * 256)

/* From the one that respects the design most to the last resort. */
typedef enum { LW_MEND_TERRAIN, LW_MEND_OPTION, LW_MEND_OBJECT } LwMendKind;

const char *lw_mend_kind_name(LwMendKind kind);

typedef struct {
  LwMendKind kind;
  char *words;        /* An order to the designer, such as "Extend the ladder at 33,5". */
  LwCommand *command; /* It makes the edit, and is named by the words. */
  GArray *cells;      /* The LwCellEdits in the command, in reading order. An option has none. */
  LwLevel *level;     /* The level with the edit. */
  LwProof *proof;     /* A win of that level. */
} LwMend;

typedef struct {
  const LwFileKind *kind;
  LwSource *source;
  guint index;
  LwDesign *design;
  LwSolution *verdict; /* Of the level as it stands. If it is a win, it is the shortcut to close. */
  LwProof *own_run;    /* A saved run that must still win once that is closed, or NULL. */

  /* The caller may change these. */
  GArray *kept;        /* The LwRects to keep off; at first those of the level's design. */
  guint locked_layers; /* It has a bit for each. */
  gboolean has_last_edit;
  LwPoint last_edit; /* Of equal mends, those near it come first. */
  guint count;       /* The most that are wanted. */
  guint32 seed;
  LwBudget budget;
} LwMendRequest;

/* Whether the level has no known win under the plain rules, or has a shortcut. */
gboolean lw_needs_mending(const LwAnalysis *analysis);

/* A request for level @index of @source, whose @analysis needs mending. @runs are its saved
 * LwProofs, or NULL. It copies what it is given, and fails if such a level cannot be mended. */
LwMendRequest *lw_mend_request_new(const LwSource *source, guint index, const LwAnalysis *analysis,
                                   const GPtrArray *runs, GError **error);
void lw_mend_request_free(LwMendRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwMendRequest, lw_mend_request_free)

static inline gboolean lw_mend_request_closes_shortcut(const LwMendRequest *request) {
  return request->verdict->verdict == LW_VERDICT_WINNABLE;
}

/* Returns the LwMends that were found, the best first. No two are alike. */
GPtrArray *lw_find_mends(const LwMendRequest *request);
