/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A batch is one change to many files, open or not, which happens whole or not at all. It edits,
 * writes, moves and removes files. Fill one in, and hand it to lw_batches_apply() (batches.h),
 * which makes it one undo step.
 *
 * Every path is the file's from before the moves. Whether the change can be made, undone or redone
 * is judged by what the files hold, so nobody's work is ever written over. */
#pragma once

#include "editor/project/project.h"
#include "engine/files/output.h"

typedef struct LwBatch LwBatch;

/* @name is for the undo history. */
LwBatch *lw_batch_new(const char *name);
void lw_batch_free(LwBatch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwBatch, lw_batch_free)

const char *lw_batch_get_name(const LwBatch *batch);

/* Turns the text of a level file from @before, which is what a snapshot shows, into @after. An open
 * document takes that into its own history. The disk takes it too, in the file's encoding, unless
 * the document has unsaved edits: those stay unsaved. */
void lw_batch_edit(LwBatch *batch, const char *path, const char *before, const char *after);
/* The same for an open document, which need not have a file. */
void lw_batch_edit_document(LwBatch *batch, LwDocument *document, const char *before,
                            const char *after);
/* Works like lw_batch_edit() for an open document whose file is among the outputs. The texts may be
 * equal, where only the saved version changes. */
void lw_batch_edit_saved_too(LwBatch *batch, const char *path, const char *before,
                             const char *after);

/* The files to write as plain bytes, with their folders; add to them. Only one that is
 * LW_OUTPUT_IN_PLACE may replace another's work. A document with unsaved
 * edits may have both an edit and an output, so that its saved version changes too. */
LwOutputs *lw_batch_get_outputs(LwBatch *batch);

/* Moves a file or a folder, and never onto another. Open documents follow. */
void lw_batch_move(LwBatch *batch, const char *from, const char *to);
/* Removes a file that has no unsaved edits. Its bytes are kept only in memory. */
void lw_batch_remove(LwBatch *batch, const char *path);
/* The same, and the file goes to the desktop's trash, where it outlasts the session. A batch that
 * does this makes no other change. */
void lw_batch_trash(LwBatch *batch, const char *path);

typedef enum { LW_BEFORE, LW_AFTER } LwSide;

/* Where what is now at @path will be once the change has gone to @side. */
char *lw_batch_carry(const LwBatch *batch, const char *path, LwSide side);

/* The rest is for batches.c. */

/* Brings all of the files to that @side of the change, or fails with a message that names the file
 * in the way. It adds to @touched the open documents that have been edited or moved. */
gboolean lw_batch_go_to(LwBatch *batch, LwSide side, LwProject *project, GPtrArray *touched,
                        GError **error);
