/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which runs the window lists for a level: every run of the designer's, and of the solver's the
 * best under the plain rules and the best for each seed. It may run on any thread. */
#pragma once

#include "engine/analysis/analysis.h"
#include "engine/analysis/named-runs.h"

/* It borrows its members. The lists hold LwProofs. */
typedef struct {
  const LwFileKind *kind;
  const LwLevel *level;
  const LwAnalysis *analysis; /* NULL while the level is being searched. */
  const GPtrArray *kept;      /* Those that the level's file has come first. */
  guint n_filed;
  const GPtrArray *remembered; /* Those that were listed before the last edit. */
} LwRunSources;

/* Returns LwNamedRuns: the designer's, then the solver's, then those of the seeds. */
GPtrArray *lw_gather_level_runs(const LwRunSources *sources);

/* Whether the designer has played or named @run, so that no other can take its place. */
static inline gboolean lw_named_run_is_own(const LwNamedRun *run) {
  return run->proof->played || run->proof->name;
}
