/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An open file: its source, its history and its name. Only commands and splices change its
 * text. The designs that the source carries are part of it: they are undone, saved and reloaded
 * with the text, and follow their levels.
 *
 * Signals: "changed" after the text or a design has changed, with the index of the level concerned,
 * "file-changed" after its name, its being saved or the state of its file has, and
 * "recovery-changed" after its recovery copy has begun or ceased to fail. */
#pragma once

#include <gio/gio.h>

#include "editor/document/history.h"

typedef enum {
  LW_DISK_SAME,       /* as it was last read or written, if there is a file at all */
  LW_DISK_CHANGED,    /* and so has the document: the designer must choose */
  LW_DISK_UNREADABLE, /* changed into something that does not parse, perhaps half written */
  LW_DISK_GONE,
} LwDiskState;

#define LW_TYPE_DOCUMENT (lw_document_get_type())
G_DECLARE_FINAL_TYPE(LwDocument, lw_document, LW, DOCUMENT, GObject)

/* Takes @source. The document has no file, and is called @name until it gets one. */
LwDocument *lw_document_new(LwSource *source, const char *name);

const LwSource *lw_document_get_source(LwDocument *self);
const LwHistory *lw_document_get_history(LwDocument *self);
const char *lw_document_get_name(LwDocument *self);
/* Absolute, or NULL. */
const char *lw_document_get_path(LwDocument *self);
LwDiskState lw_document_get_disk_state(LwDocument *self);
const char *lw_document_get_disk_sum(LwDocument *self);
/* Whether closing it would lose something. */
gboolean lw_document_is_modified(LwDocument *self);
/* Why there is no recovery copy of the unsaved changes, or NULL if all is well. */
const char *lw_document_get_recovery_failure(LwDocument *self);
void lw_document_set_recovery_failure(LwDocument *self, const char *failure);
void lw_document_set_encoding(LwDocument *self, LwEncoding encoding);
/* Not an edit, though it gives other levels. */
void lw_document_set_difficulty(LwDocument *self, int difficulty);

/* Changes that follow one another with the same @gesture, if that is not NULL, are one undo step
 * until lw_document_end_gesture(). Commands fail while the text does not parse. */
gboolean lw_document_run(LwDocument *self, guint level, const LwCommand *command,
                         gconstpointer gesture, GError **error);
/* Says which level is on show, for the changes that are not about any one. */
void lw_document_set_level(LwDocument *self, guint level);
guint lw_document_get_level(LwDocument *self);
/* These two change the text itself, whether or not it then parses. */
void lw_document_splice(LwDocument *self, const char *name, gsize offset, gsize removed,
                        const char *text, gssize length, gconstpointer gesture);
void lw_document_replace_text(LwDocument *self, const char *name, const char *text);
/* The same, and each level then gets the design that @designs have under its id. */
void lw_document_replace_all(LwDocument *self, const char *name, const char *text,
                             const LwDesigns *designs);

/* A new design for one level. */
typedef struct {
  const char *name; /* for the undo history */
  guint level;
  const LwDesign *design;
  gconstpointer gesture;
} LwDesignChange;

/* Fails while the text does not parse or NAME.design cannot be read, and past that file's limits.
 */
gboolean lw_document_set_design(LwDocument *self, LwDesignChange change, GError **error);

/* Ends any gesture, even the same one, and starts @gesture. */
void lw_document_begin_gesture(LwDocument *self, gconstpointer gesture);
gconstpointer lw_document_get_gesture(LwDocument *self);
void lw_document_end_gesture(LwDocument *self);
/* Takes back what @gesture has done so far; it may go on. */
void lw_document_cancel_gesture(LwDocument *self, gconstpointer gesture);

void lw_document_undo(LwDocument *self);
void lw_document_redo(LwDocument *self);
/* Undoes or redoes until @done steps are in effect. */
void lw_document_go_to(LwDocument *self, guint done);

/* The rest is in document-disk.c. */

LwDocument *lw_document_open(const char *path, GError **error);
/* Whether @path leads to this document's file, by whatever links. */
gboolean lw_document_is_at(LwDocument *self, const char *path);
/* @path may be NULL for the document's own. It fails rather than write over someone else's changes,
 * and on failure the document stays unsaved. */
gboolean lw_document_save(LwDocument *self, const char *path, GError **error);
/* For a file that has been moved by someone else. */
void lw_document_set_path(LwDocument *self, const char *path);
/* Catches up with the file, and reloads it as one undo step if that loses nothing. */
void lw_document_look_at_disk(LwDocument *self);
/* The two ways out of a conflict. The first can be undone; the second writes nothing yet. */
gboolean lw_document_use_disk(LwDocument *self, GError **error);
void lw_document_keep_own(LwDocument *self);
/* The path of the adventure that it was opened from, or NULL. */
const char *lw_document_get_adventure(LwDocument *self);
void lw_document_set_adventure(LwDocument *self, const char *path);
/* Makes it an unsaved document without a file. */
void lw_document_leave_file(LwDocument *self);
/* For recovery: the text was made from the file at @path, or none, when that had @disk_sum. */
void lw_document_resume(LwDocument *self, const char *path, const char *disk_sum);
