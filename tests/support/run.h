/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A run of any game with its world and state in the open, which a session keeps to itself. */
#pragma once

#include "engine/play/rules.h"
#include "engine/play/sounds.h"
#include "support/levels.h"

typedef struct {
  const LwFileKind *kind;
  gpointer world;
  gpointer state;
  LwStatus status;
} LwTestRun;

LwTestRun *lw_test_run_new(const LwSource *source, LwSetup setup);
void lw_test_run_free(LwTestRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTestRun, lw_test_run_free)

/* Any input but a restart after the run has ended fails the test, so none is silently unused. */
void lw_test_step(LwTestRun *run, LwInput input);
/* Moves as the command line takes them: `r12 z . restart l3`. */
void lw_test_play(LwTestRun *run, const char *moves);

/* The status counter with this key, such as "gold_left". */
int lw_test_counter(const LwTestRun *run, const char *key);

/* A move that takes a tick. It is usually @previous again, so that the player gets somewhere. */
LwInput lw_test_random_input(const LwFileKind *kind, GRand *random, LwInput previous);

/* A record for LwSetup's rules with one switch in it. */
LwValue *lw_test_rule(const char *key, gboolean on);
