/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The project's history of changes to many files (batch.h).
 *
 * Undo in a document takes back a whole change if that is the last thing to have happened to the
 * document. Undo in a tab without one takes back the latest change.
 *
 * Signals: "changed", after a change has been made, undone or redone; and just before that "went",
 * with the LwBatch and the LwSide that it has gone to, for whatever has to follow a moved file. */
#pragma once

#include "editor/project/batch.h"

#define LW_TYPE_BATCHES (lw_batches_get_type())
G_DECLARE_FINAL_TYPE(LwBatches, lw_batches, LW, BATCHES, GObject)

/* It lasts as long as @project does. */
LwBatches *lw_batches_of(LwProject *project);

/* Takes @change, and makes it. Errors name their file. @origin is the document in whose tab it was
 * asked for, where Undo then takes it back; or NULL. */
gboolean lw_batches_apply(LwBatches *self, LwBatch *batch, LwDocument *origin, GError **error);

/* The change that Undo (LW_BEFORE) or Redo (LW_AFTER) would take to that @side in @document, which
 * may be NULL. If there is none, the document's own history is next. */
const LwBatch *lw_batches_peek(LwBatches *self, LwSide side, LwDocument *document);
/* Takes that change there. It fails, and touches nothing, if a file has changed since; @document's
 * own history is then no longer held up by the change. */
gboolean lw_batches_go_to(LwBatches *self, LwSide side, LwDocument *document, GError **error);
