/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An open file: its source, its history and its name. Only commands change it.
 *
 * Signals: "changed" after the text has changed, with the index of the level concerned, and
 * "renamed" after its name or its being saved has. */
#pragma once

#include <gio/gio.h>

#include "editor/document/history.h"

#define LW_TYPE_DOCUMENT (lw_document_get_type())
G_DECLARE_FINAL_TYPE(LwDocument, lw_document, LW, DOCUMENT, GObject)

LwDocument *lw_document_open(const char *path, GError **error);
/* Takes @source. The document has no file, and is called @name until it gets one. */
LwDocument *lw_document_new(LwSource *source, const char *name);

const LwSource *lw_document_get_source(LwDocument *self);
const LwHistory *lw_document_get_history(LwDocument *self);
const char *lw_document_get_name(LwDocument *self);
/* Absolute, or NULL. */
const char *lw_document_get_path(LwDocument *self);
/* Whether @path leads to this document's file, by whatever links. */
gboolean lw_document_is_at(LwDocument *self, const char *path);
gboolean lw_document_is_modified(LwDocument *self);

/* Commands that follow one another with the same @gesture, if that is not NULL, are one undo step
 * until lw_document_end_gesture(). */
gboolean lw_document_run(LwDocument *self, guint level, const LwCommand *command,
                         gconstpointer gesture, GError **error);
void lw_document_end_gesture(LwDocument *self);
/* Takes back what @gesture has done so far. */
void lw_document_cancel_gesture(LwDocument *self, gconstpointer gesture);

void lw_document_undo(LwDocument *self);
void lw_document_redo(LwDocument *self);

/* @path may be NULL for the document's own. On failure nothing about the document changes. */
gboolean lw_document_save(LwDocument *self, const char *path, GError **error);
