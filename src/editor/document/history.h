/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Unlimited undo, as the patches that lead from each state of the text to its neighbour. A step
 * also holds the designs of the state on its other side.
 *
 * The newest step stays open until it is sealed, so that a drag or a run of typing can grow into
 * one step, or be taken back without a trace: even what could be redone is then still there. */
#pragma once

#include "engine/project/design.h"

typedef struct {
  char *name;
  guint level;        /* that it changed */
  GPtrArray *patches; /* that undo it if it is done, and redo it if it is not */
  LwDesigns *designs; /* likewise */
} LwStep;

typedef struct {
  GPtrArray *steps; /* sealed ones */
  guint done;       /* how many of them are in effect */
  LwStep *open;     /* or NULL */
  gssize saved_at;  /* the `done` at which the text is the file's; -1 if there is none */
} LwHistory;

void lw_history_init(LwHistory *history);
void lw_history_clear(LwHistory *history);

/* Takes @patches, from lw_source_run(), into the open step, or opens one. @designs are those
 * from before the change. */
void lw_history_add(LwHistory *history, const char *name, guint level, GPtrArray *patches,
                    const LwDesigns *designs);
void lw_history_seal(LwHistory *history);
/* Undoes and forgets the open step. FALSE if there is none. */
gboolean lw_history_retract(LwHistory *history, LwSource *source);

/* The step that would be undone or redone, or NULL. */
const LwStep *lw_history_peek_undo(const LwHistory *history);
const LwStep *lw_history_peek_redo(const LwHistory *history);
/* Undoes or redoes until @done steps are in effect, and returns the last step that it took. */
const LwStep *lw_history_go_to(LwHistory *history, LwSource *source, guint done);

gboolean lw_history_is_saved(const LwHistory *history);
