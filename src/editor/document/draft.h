/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Recovery. While a document has unsaved changes, a copy of its text is kept in the user's state
 * folder, never more than a second behind. The real file is not touched. While the copy cannot be
 * written, the document has a recovery failure, and the copy is tried again every few seconds.
 *
 * A draft is a line `levelwright-recovery VERSION`, a line of JSON about the document, and the text
 * in UTF-8. From version 2 on, that line also holds the designs. It is whole by itself, so that it
 * survives the file being changed or lost. */
#pragma once

#include "editor/document/document.h"

#define LW_DRAFT_VERSION 2

/* From now on, and until the document is forgotten. Doing it twice does no harm. */
void lw_drafts_watch(LwDocument *document);
/* For a document that is closed on purpose. */
void lw_drafts_forget(LwDocument *document);
/* Waits until all that is due is on disk. */
void lw_drafts_flush(void);

/* The documents that an editor which is no longer running left behind, with their changes unsaved
 * and watched again. A draft that cannot be read is left alone, with a line added to @complaints.
 */
GPtrArray *lw_drafts_recover(GString *complaints);
