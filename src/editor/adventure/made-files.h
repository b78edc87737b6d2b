/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The level files that an adventure's tab has made since the adventure was last saved. Undoing the
 * step that made one takes its file away again, unless someone has worked on it; redoing brings it
 * back. They are kept as a table of each file's GBytes by its path. */
#pragma once

#include "editor/project/project.h"

/* Makes the file's folder too, if need be. */
gboolean lw_made_files_write(const char *path, GBytes *bytes, GError **error);

/* Brings the files of @made into line with @adventure, which has just been read from @document.
 * Returns whether a listed file has come back, so that the adventure has to be read again. */
gboolean lw_made_files_follow(GHashTable *made, const LwAdventure *adventure, LwProject *project,
                              LwDocument *document);
