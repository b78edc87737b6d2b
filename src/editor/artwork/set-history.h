/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The undo steps of an artwork set. A set has no unsaved state, so each step is written at once.
 * Everything in the window that changes a set's files does so through its history, which also tells
 * the user of a failure.
 *
 * Signal: "changed", after a step has been made, undone or redone, and the set has been read again.
 */
#pragma once

#include "editor/widgets/bar.h"
#include "editor/workspace/live-set.h"
#include "engine/render/artwork-change.h"

#define LW_TYPE_SET_HISTORY (lw_set_history_get_type())
G_DECLARE_FINAL_TYPE(LwSetHistory, lw_set_history, LW, SET_HISTORY, GObject)

/* Failures are shown in @bar. */
LwSetHistory *lw_set_history_new(LwLiveSet *set, LwBar *bar);
/* Lasts until the next change. */
const LwArtworkSet *lw_set_history_get_set(LwSetHistory *self);

/* Takes @change, and writes it as one step. @name is translated, such as "Assign Bitmap". */
gboolean lw_set_history_apply(LwSetHistory *self, const char *name, LwSetChange *change);
/* Tells of an @error that came up while a change was being put together. */
void lw_set_history_complain(LwSetHistory *self, const GError *error);

/* The name of the step that is next to be undone or redone, or NULL. */
const char *lw_set_history_peek_undo(LwSetHistory *self);
const char *lw_set_history_peek_redo(LwSetHistory *self);
void lw_set_history_undo(LwSetHistory *self);
void lw_set_history_redo(LwSetHistory *self);
