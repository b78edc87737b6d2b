/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The run that a call gives with --moves or --replay, and the level to play it on. */
#pragma once

#include "cli/cli.h"
#include "engine/analysis/replay.h"

/* The texts of the options. Exactly one of the first two is set. */
typedef struct {
  const char *moves;
  const char *replay; /* The path of a file with moves, proofs, or a run from the web page. */
  const char *seed;
  const char *run; /* The name or the number of one of the proofs. */
} LwRunOptions;

#define LW_RUN_NEEDS_PROOFS \
  _("--run picks one of the runs in a .proof file; name that with --replay")

/* Opens the call's file, as lw_input_level_open() does, at the level that --level or else the run
 * names. The call's seed and rules come before the run's own. NULL after a complaint. */
LwReplay *lw_input_run_open(LwInputFile *file, LwFiledLevel *level, const LwCall *call,
                            LwRunOptions options);
