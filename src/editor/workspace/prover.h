/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps a workspace's findings up with its level, on a thread that yields to the editor, and looks
 * after the level's proofs. Every edit cancels the search under way, and starts by replaying the
 * last win, which usually still holds. That is the answer at once; a shorter win may follow it. */
#pragma once

#include "editor/playtest/run.h"
#include "editor/workspace/workspace.h"
#include "engine/analysis/named-runs.h"

#define LW_TYPE_PROVER (lw_prover_get_type())
G_DECLARE_FINAL_TYPE(LwProver, lw_prover, LW, PROVER, GObject)

/* It does nothing until it is made active. */
LwProver *lw_prover_new(LwWorkspace *workspace);
void lw_prover_set_active(LwProver *self, gboolean active);
void lw_prover_search_longer(LwProver *self);

/* If @run is a win of the whole level by the designer, it is kept as a proof, and this returns
 * TRUE. */
gboolean lw_prover_take_win(LwProver *self, const LwRun *run);
/* Makes @win the first run to be tried after the next edit. */
void lw_prover_expect_win(LwProver *self, const LwProof *win);
/* Keeps the win on show as a proof, and those of the seeds. Proofs are written whenever the level
 * on disk is the level here. */
void lw_prover_keep_proof(LwProver *self);
/* Keeps @run, one of those in the findings, under @name. An empty one takes its name away. */
void lw_prover_name_run(LwProver *self, const LwNamedRun *run, const char *name);
void lw_prover_delete_run(LwProver *self, const LwProof *run);
/* Copies of the LwProofs that are kept for level @index. */
GPtrArray *lw_prover_list_runs(LwProver *self, guint index);
/* For a document that has just been made as a copy of that of @original. */
void lw_prover_copy_runs(LwProver *self, LwProver *original);
