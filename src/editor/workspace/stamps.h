/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each game's shelf of stamps, kept between runs in stamps.ini.
 *
 * The file has a group for each game. There, the key NUMBER holds a stamp as the text that the
 * clipboard would have, and keys NUMBER-FIELD hold whatever else is known of it, such as its
 * `name`. The numbers 1 to 9 are those of the keyboard. Fields and groups that are not known here
 * are kept, and fields go along with their stamp.
 *
 * A change announces LW_CHANGE_STAMPS. Whatever fails says why in the workspace's notice. */
#pragma once

#include "editor/workspace/workspace.h"

#define LW_LAST_STAMP_KEY 9

typedef struct {
  int number;
  char *name; /* the user's, or else one made from the number */
  char *text;
} LwStamp;

/* The LwStamps of the workspace's game, by number. */
GPtrArray *lw_stamps_list(LwWorkspace *workspace);
/* The same for any game. */
GPtrArray *lw_stamps_list_for(const LwFileKind *kind);
/* What @stamp paints in the level on show. It fails if that level lacks one of its symbols. */
LwPiece *lw_stamp_to_piece(const LwStamp *stamp, LwWorkspace *workspace, GError **error);

/* These two store the selection, or without one the brush. A stamp with a name of its own that had
 * the key @number stays on the shelf, without a key. */
gboolean lw_stamp_store(LwWorkspace *workspace, int number);
/* @key is from 1 to LW_LAST_STAMP_KEY, or 0 for none. A stamp that had that key loses it. */
gboolean lw_stamp_add(LwWorkspace *workspace, const char *name, int key);

gboolean lw_stamp_rename(LwWorkspace *workspace, int number, const char *name, int key);
gboolean lw_stamp_delete(LwWorkspace *workspace, int number);
void lw_stamp_recall(LwWorkspace *workspace, int number);
