/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The owner of the open documents. It keeps each up with its file, says what is in any file now,
 * saved or not, and holds what all tabs share: the watcher, and the solver's time and results. The
 * application has one. It has no widgets, and is for the main thread.
 *
 * Property: "solver-seconds", how long the solver may search each level. */
#pragma once

#include "editor/document/document.h"
#include "editor/project/watcher.h"
#include "engine/analysis/analysis.h"
#include "engine/files/snapshot.h"

#define LW_TYPE_PROJECT (lw_project_get_type())
G_DECLARE_FINAL_TYPE(LwProject, lw_project, LW, PROJECT, GObject)

LwProject *lw_project_new(void);

/* The project keeps a reference to a document from the one call to the other. */
void lw_project_add(LwProject *self, LwDocument *document);
void lw_project_close(LwProject *self, LwDocument *document);
gboolean lw_project_has(LwProject *self, LwDocument *document);
/* NULL past the last. */
LwDocument *lw_project_get_document(LwProject *self, guint index);
/* The document that has this file open, by whatever links, or NULL. */
LwDocument *lw_project_find(LwProject *self, const char *path);

/* A new snapshot, with the unsaved changes of this moment. */
LwSnapshot *lw_project_snapshot(LwProject *self);
/* The levels that @document holds or lists at this moment, as a new copy. */
LwLevelFile *lw_project_copy_file(LwProject *self, LwDocument *document);
LwWatcher *lw_project_get_watcher(LwProject *self);
/* How every tab and dialog has levels searched, so that they all come to the same verdict. */
LwSearchOptions lw_project_get_search_options(LwProject *self);
