/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Renaming and moving files and folders so that nothing breaks.
 *
 * A plan says what has to happen: the files that move, with the saved runs, notes and scores that
 * go with them, and the new text of each file whose paths or `artwork` options have to follow.
 * Making a plan changes nothing. All its paths are absolute, and are those from before the move. */
#pragma once

#include "engine/files/output.h"
#include "engine/files/snapshot.h"

typedef struct {
  const char *const *from; /* NULL-terminated */
  const char *const *to;   /* The whole new path of each. Folders are made as needed. */
  /* Optional: more files that may name the moved ones, and folders that may hold such files. The
   * folders round the moved files are always searched. */
  const char *const *also_in;
  const LwSnapshot *snapshot; /* Optional. */
} LwMoveRequest;

/* A file whose text has to change. Its saved text and its unsaved one follow separately. */
typedef struct {
  char *path;
  LwSource *saved;   /* NULL if the text on disk stays as it is */
  LwSource *unsaved; /* NULL if there is no unsaved text, or it stays as it is */
} LwFollower;

typedef struct {
  GPtrArray *from; /* The paths that were asked for, and then those of the files that go along. */
  GPtrArray *to;
  GPtrArray *followers; /* LwFollower */
  LwOutputs *outputs; /* The followers' saved texts, and files of runs and notes that are shared. */
  GPtrArray *removed; /* The paths of such files that are left with nothing in them. */
  GPtrArray *breaks;  /* A sentence on each thing that will not work afterwards, or may not. */
} LwMovePlan;

/* It fails if a new name is taken, or would make a file seem to be of another kind. An error names
 * its file. */
LwMovePlan *lw_move_plan_new(const LwMoveRequest *request, GError **error);
/* For files that have copies at their new paths already. Nothing moves, and only the adventures
 * that list the originals follow. */
LwMovePlan *lw_move_plan_new_for_copies(const LwMoveRequest *request, GError **error);
void lw_move_plan_free(LwMovePlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwMovePlan, lw_move_plan_free)

/* Where the file that is now at @path will be. */
char *lw_move_plan_locate(const LwMovePlan *plan, const char *path);
/* Changes the disk, wholly or not at all. It is for a program without open documents. */
gboolean lw_move_plan_carry_out(const LwMovePlan *plan, GError **error);

/* The command that keeps the paths in @source, the text of the file at @from, right for a copy at
 * @to. It is NULL if they are right as they are. */
LwCommand *lw_rebase_paths(const LwSource *source, const char *from, const char *to);
