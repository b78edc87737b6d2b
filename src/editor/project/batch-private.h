/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The parts of a change to many files. Each pair is indexed by an LwSide. */
#pragma once

#include "editor/project/batch.h"
#include "engine/files/trash.h"

typedef struct {
  char *path;           /* NULL for a document without a file */
  LwDocument *document; /* a weak pointer, which counts only without a path */
  char *texts[2];
  gboolean is_on_disk; /* the file has taken it, and not only a document */
} LwTextEdit;

typedef struct {
  char *path;
  GBytes *bytes[2]; /* NULL where there is no file */
  int mode;         /* that it had when it was last removed, or 0 */
  char *link;       /* where it led, if it was then a symbolic link */
  LwTrashed trashed;
} LwFileSwap;

typedef struct {
  char *paths[2];
} LwFileMove;

struct LwBatch {
  char *name;
  GPtrArray *edits; /* LwTextEdit */
  GArray *swaps;    /* LwFileSwap: the removals, and the outputs once it has been applied */
  GArray *moves;    /* LwFileMove */
  LwOutputs *outputs;
  GPtrArray *made_folders; /* outermost first */
  gboolean is_prepared;
  gboolean uses_trash;
};

/* Where what was at @path is on that @side of the moves. */
char *lw_batch_locate(const LwBatch *batch, const char *path, LwSide side);
/* Notes what the files hold that are about to be replaced or removed. */
gboolean lw_batch_prepare(LwBatch *batch, GError **error);
/* Makes the moves, removes the @doomed paths and writes @outputs, or does none of it. The paths are
 * those that the files have on @side. */
gboolean lw_batch_commit(LwBatch *batch, LwSide side, const GPtrArray *doomed,
                         const LwOutputs *outputs, GError **error);
