/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The runs of a level, each with a name, replayed on the level as it is now. The window's list of
 * runs and the command line both tell of them through this, and so agree. */
#pragma once

#include "engine/analysis/proof.h"
#include "engine/analysis/story.h"

typedef struct {
  char *name;
  LwProof *proof; /* If it wins, its `path` is up to date. */
  LwRoute route;  /* It has no story if the level cannot start or the moves cannot be read. */
  /* The tick at which an edit broke the run whose place this one has taken, or 0. */
  int earlier_break;
} LwNamedRun;

/* Replays a copy of @proof under its own rules. The name is left to lw_named_runs_give_names(). */
LwNamedRun *lw_named_run_new(const LwProof *proof, const LwFileKind *kind, const LwLevel *level);
void lw_named_run_free(LwNamedRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwNamedRun, lw_named_run_free)

/* Gives each of @runs the name that the designer chose, or else one that says whose it is. */
void lw_named_runs_give_names(GPtrArray *runs);
/* Returns a named LwNamedRun for each of the LwProofs in @proofs, in the same order. */
GPtrArray *lw_replay_runs(const GPtrArray *proofs, const LwFileKind *kind, const LwLevel *level);

gboolean lw_named_run_wins(const LwNamedRun *run);
/* For a run that does not win: where it leaves the way that it used to go, or else where it ends.
 * It is NULL for one that wins, and for one without a story. */
const LwStoryStep *lw_named_run_find_break(const LwNamedRun *run);
/* A sentence without its full stop, such as "Wins in 0:08 (85 ticks)". */
char *lw_named_run_describe(const LwNamedRun *run);
