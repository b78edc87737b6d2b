/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The winning runs of a document's levels. A run stays with its level when that is renamed, moved,
 * copied, removed and brought back, or saved under another name.
 *
 * NAME.proof is about the level file as it is on disk. So it is written only while the document
 * has no unsaved changes, and a new run goes into it only once it wins the saved level. Until then
 * the run waits here, as does one that has left the file, in case an undo makes it win again. */
#pragma once

#include "editor/document/document.h"
#include "engine/analysis/proof.h"

typedef struct LwKeptRuns LwKeptRuns;

/* @document must outlive it. */
LwKeptRuns *lw_kept_runs_new(LwDocument *document);
void lw_kept_runs_free(LwKeptRuns *self);

/* To be called after every change to the document's text, before anything else here. */
void lw_kept_runs_follow(LwKeptRuns *self);

/* Copies of the runs that may win level @index at the difficulty on show. *@expects_win says
 * whether one of them was kept for this very level, so that it is news if none wins. */
GPtrArray *lw_kept_runs_list(LwKeptRuns *self, guint index, gboolean *expects_win);
/* How many of those, from the first, the file has for the level. */
guint lw_kept_runs_count_filed(LwKeptRuns *self, guint index);
void lw_kept_runs_add(LwKeptRuns *self, guint index, const LwProof *proof);
/* Adds @proof if it is new, and otherwise gives its name to the run that is kept already. */
void lw_kept_runs_name(LwKeptRuns *self, guint index, const LwProof *proof);
void lw_kept_runs_delete(LwKeptRuns *self, guint index, const LwProof *proof);
/* Takes over the runs of @original, whose document has the same levels. */
void lw_kept_runs_copy(LwKeptRuns *self, const LwKeptRuns *original);

/* Whether a run has been added or deleted since the file was last written. */
gboolean lw_kept_runs_are_waiting(const LwKeptRuns *self);
/* Brings NAME.proof up to date, unless the document has unsaved changes or no file. After a
 * failure nothing is forgotten, and the next call tries again. */
gboolean lw_kept_runs_write(LwKeptRuns *self, GError **error);
