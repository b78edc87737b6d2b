/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is in each file now, saved or not, for whatever reads the files that a level names.
 *
 * The editor makes one from its open documents, and the command line an empty one, which leaves
 * everything to the disk. The unsaved texts are copies, so later edits do not reach them. A
 * snapshot records each file that it is asked about: a result is out of date exactly when one of
 * those has changed. It belongs to one thread at a time. */
#pragma once

#include "engine/files/stamps.h"
#include "formats/model/source.h"

typedef struct {
  GHashTable *unsaved;  /* Each LwSource that is newer than its file, by the file's real path. */
  LwFileStamps *stamps; /* Of all that has been asked about. */
} LwSnapshot;

LwSnapshot *lw_snapshot_new(void);
void lw_snapshot_free(LwSnapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSnapshot, lw_snapshot_free)

void lw_snapshot_add_unsaved(LwSnapshot *snapshot, const char *path, const LwSource *source);

/* Records that the level file at @path is being read, and sets *@source to a copy of its unsaved
 * text, or to NULL if the file on disk is the latest. It fails if that text does not parse, since
 * the levels of such a source are older than its text. */
gboolean lw_snapshot_find_unsaved(LwSnapshot *snapshot, const char *path, LwSource **source,
                                  GError **error);
