/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps the list of a level's runs up with its edits. It replays them on a thread of its
 * own, so a broken run is known at once, however long the search for a new one takes. */
#pragma once

#include "editor/document/kept-runs.h"
#include "engine/analysis/analysis.h"

typedef struct LwRunTracker LwRunTracker;

/* @runs holds LwNamedRuns, and never changes. */
typedef void (*LwReplayedFunc)(gpointer owner, GPtrArray *runs);

/* @kept must outlive it. */
LwRunTracker *lw_run_tracker_new(const LwFileKind *kind, LwKeptRuns *kept, LwReplayedFunc replayed,
                                 gpointer owner);
void lw_run_tracker_free(LwRunTracker *self);

/* To be called when the level has changed, or another is on show. */
void lw_run_tracker_note_edit(LwRunTracker *self, const LwLevel *level);
/* Replays the kept runs, those listed before the last edit, and those of @analysis, which may be
 * NULL. @level is at @index in its document. */
void lw_run_tracker_replay(LwRunTracker *self, const LwLevel *level, guint index,
                           const LwAnalysis *analysis);
/* For when the designer has won anew, which takes the place of runs that no longer win. */
void lw_run_tracker_forget_broken(LwRunTracker *self);

/* A new reference to the LwProofs that were listed before the last edit. It never changes. */
GPtrArray *lw_run_tracker_list_earlier(LwRunTracker *self);
