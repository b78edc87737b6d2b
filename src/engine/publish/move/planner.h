/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the parts of a move's planning share. move.c calls the others. */
#pragma once

#include "engine/play/references.h"
#include "engine/publish/move/move.h"
#include "engine/publish/move/relocation.h"

typedef struct {
  LwMovePlan *plan;
  LwRelocation *relocation;
  gboolean moves_folders;
  GHashTable *adventures; /* For the path of each listed level, an array of those that list it. */
  GHashTable *sets;       /* The folders of the artwork sets round the files that move. */
  GHashTable
      *companions; /* The new GBytes of files of runs, notes and cuts, by path; NULL if empty. */
} LwPlanner;

/* referrers.c. Returns the LwFormat that each file claims, by path, for the files that may name
 * those of the plan, and fills in `sets`. A folder that cannot be searched is added to the plan's
 * breaks. */
GHashTable *lw_find_referrers(LwPlanner *planner, const char *const *also_in);

/* paths.c */

/* Returns NULL if files of @format have no paths in them. */
const LwReferences *lw_references_of(const LwFormat *format);
/* The files that @source, the text at @path, names. */
GPtrArray *lw_list_targets(const LwRelocation *relocation, const LwSource *source,
                           const char *path);
/* Adds to @command the edits that keep the paths in @source right. */
void lw_follow_paths(const LwRelocation *relocation, const LwSource *source, const char *path,
                     LwCommand *command, GPtrArray *breaks);

/* artwork-names.c. Returns what the level at @path has to call the set that it now calls @name, or
 * NULL if that stays. */
char *lw_follow_artwork_name(const LwPlanner *planner, const LwFileKind *kind, const char *path,
                             const char *name);

/* sheet-paths.c */
void lw_follow_sheets(LwPlanner *planner);
/* If the file that moves is a sheet, this takes along its guide and Aseprite's list of frames. */
gboolean lw_move_sheet_companions(LwPlanner *planner, const char *from, const char *to,
                                  GError **error);

/* companions.c */
void lw_follow_artwork_in_designs(LwPlanner *planner, const LwFileKind *kind, const char *path);
/* Takes along the runs, notes and scores of the files that move, and adds all the changes to such
 * files to the plan. */
gboolean lw_move_companions(LwPlanner *planner, GError **error);

/* Adds @sentence, which it takes, unless @breaks has it. */
static inline void lw_add_break(GPtrArray *breaks, char *sentence) {
  if (g_ptr_array_find_with_equal_func(breaks, sentence, g_str_equal, NULL))
    g_free(sentence);
  else
    g_ptr_array_add(breaks, sentence);
}
