/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Wins that get round a designer's intent: they never enter a marked cell, or never use a marked
 * mechanic. They are looked for under the plain rules. A result never changes, and may go to any
 * thread. */
#pragma once

#include "engine/analysis/solving.h"
#include "engine/project/design.h"
#include "engine/search/solver.h"

typedef struct {
  GByteArray *inputs;      /* LwInput: the win, with the request's seed */
  LwMechanicSet mechanics; /* The marked ones that it does without. */
  GArray *cells;           /* LwPoint: the marked ones that it never enters. */
} LwShortcut;

typedef struct {
  LwDesign *design; /* This and the next are those of the request. */
  guint32 seed;
  GArray *found;   /* LwShortcut. No mark is listed by two of them. */
  guint undecided; /* The marks that were neither got round nor proved to be needed. */
} LwShortcuts;

/* It borrows all its members. */
typedef struct {
  const LwFileKind *kind;
  const LwLevel *level; /* It may be a variant that has no text. */
  const LwDesign *design;
  guint32 seed;
  const GByteArray *likely_win; /* Optional: it is played before any search, and need not win. */
  gboolean stops_at_first;
  LwBudget budget; /* Only its limits are read. */
} LwShortcutRequest;

/* If none is found and none is undecided, every win is proved to follow the intent. */
LwShortcuts *lw_find_shortcuts(const LwShortcutRequest *request);
LwShortcuts *lw_shortcuts_ref(const LwShortcuts *shortcuts);
void lw_shortcuts_unref(LwShortcuts *shortcuts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwShortcuts, lw_shortcuts_unref)

/* Whether the run of @usage enters every marked cell and uses every marked mechanic. */
gboolean lw_usage_follows_intent(const LwUsage *usage, const LwSolver *solver,
                                 const LwDesign *design);

/* A sentence that says what @shortcut gets round. */
char *lw_shortcut_describe(const LwShortcut *shortcut, const LwFileKind *kind);
