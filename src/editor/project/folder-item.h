/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One file or artwork set of the open folder, and what is known of it so far. It keeps results and
 * not the levels themselves, so that a folder of thousands takes little memory. */
#pragma once

#include "editor/project/level-report.h"
#include "engine/analysis/standing.h"

typedef struct {
  char *title;          /* or else its id in a pack, or empty */
  gboolean has_verdict; /* Its game has a solver, and it is not refused. */
  LwLevelReport report;
} LwFolderLevel;

/* What reading an item has told. */
typedef struct {
  GError *error; /* If it cannot be read, nothing else is known. */
  const LwFileKind *kind;
  guint text_hash;
  char *title;         /* of its only level, or NULL */
  char *summary;       /* What stands in place of a verdict where there is none, or NULL. */
  GArray *levels;      /* Its own LwFolderLevels. An adventure has none. */
  GPtrArray *problems; /* of an adventure's list or of a set; else NULL */
  GPtrArray *objects;  /* The interned names of those that its levels have. */

  LwLevel *pictured;       /* The level that stands for it, or NULL. */
  char *pictured_path;     /* It stays set if that level is let go to save memory. */
  cairo_surface_t *sample; /* A few of a set's bitmaps, or NULL. */
} LwFolderFacts;

typedef struct {
  char *path;
  char *name; /* The path from the folder, fit to be shown. */
  char *search_text;
  const LwFormat *format; /* NULL for an artwork set */
  char *adventure;        /* The first in the folder that lists it, or NULL. */
  guint64 version;        /* of all that its facts depend on */

  LwFolderFacts *facts; /* NULL until it has been read. */
  gboolean is_current;  /* The facts are of this version. */
  guint revision;       /* It counts the changes to the facts. */
} LwFolderItem;

/* Items belong to the main thread. */
LwFolderItem *lw_folder_item_new(const char *path, const char *name, const LwFormat *format);
LwFolderItem *lw_folder_item_ref(LwFolderItem *item);
void lw_folder_item_unref(gpointer item);
/* Takes @facts. */
void lw_folder_item_set_facts(LwFolderItem *item, LwFolderFacts *facts);

guint lw_folder_item_count_levels(const LwFolderItem *item);
LwFolderLevel *lw_folder_item_get_level(const LwFolderItem *item, guint index);
/* Sets *@gravest, which is NULL if it has no problems, and returns how many are as grave. */
guint lw_folder_item_count_problems(const LwFolderItem *item, const LwProblem **gravest);
/* Returns how many of its levels are known to have @standing. */
guint lw_folder_item_count_standing(const LwFolderItem *item, LwStanding standing);
/* The greatest @measure among its levels, or NAN if none has one yet. */
double lw_folder_item_get_measure(const LwFolderItem *item, LwMeasure measure);

/* Any thread may call the rest. */

/* Opens the file at `level_path`, with its unsaved changes. */
LwLevelFile *lw_folder_open_file(LwLevelHome home, LwSnapshot *snapshot, GError **error);
/* Reads and checks the file at `level_path`. */
LwFolderFacts *lw_folder_facts_read_file(LwLevelHome home, LwSnapshot *snapshot);
LwFolderFacts *lw_folder_facts_read_set(const char *folder);
void lw_folder_facts_free(LwFolderFacts *facts);
