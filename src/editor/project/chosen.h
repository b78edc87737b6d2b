/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The levels that are selected in a folder, an adventure or a pack, and what can be done to all of
 * them at once. It is a snapshot of the selection, and holds no level. */
#pragma once

#include "editor/project/batch.h"

typedef struct {
  char *path;             /* NULL for a document without a file */
  char *adventure;        /* that lists it, or NULL */
  const LwFormat *format; /* NULL for an artwork set */
} LwChosenFile;

typedef struct {
  LwProject *project;
  GArray *files;      /* LwChosenFile, each of them once */
  LwDocument *origin; /* The adventure or pack that they were selected in, or NULL. */
  GArray *indices;    /* In a pack, which is then the only file: those of its levels. Else NULL. */
} LwChosen;

LwChosen *lw_chosen_new(LwProject *project, LwDocument *origin);
void lw_chosen_free(LwChosen *chosen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwChosen, lw_chosen_free)

void lw_chosen_add(LwChosen *chosen, LwLevelHome home, const LwFormat *format);

static inline const LwChosenFile *lw_chosen_get(const LwChosen *chosen, guint index) {
  return &g_array_index(chosen->files, LwChosenFile, index);
}

/* Returns the paths of the files, in an array that borrows them. */
const char **lw_chosen_list_paths(const LwChosen *chosen);
/* Drops adventures, artwork sets and other files that hold no level, and returns the format of the
 * rest. It fails if none are left, or if they are of several formats. */
const LwFormat *lw_chosen_keep_levels(LwChosen *chosen, GError **error);
/* Returns an LwLevelFile for each file, with its unsaved changes. An error names its file. */
GPtrArray *lw_chosen_open(const LwChosen *chosen, GError **error);

/* The LwProperty of each option that several levels of @format can be given at once. The artwork is
 * what a set of levels most often has in common, and so comes first. */
GPtrArray *lw_list_shared_options(const LwFormat *format);
/* Gives every chosen level the value @text for one of those, as one undo step, or changes none. */
gboolean lw_chosen_set_option(const LwChosen *chosen, const LwProperty *option, const char *text,
                              GError **error);
/* Moves the files to the trash as one undo step, with the saved runs and notes that no other file
 * shares. */
gboolean lw_chosen_trash(const LwChosen *chosen, GError **error);
