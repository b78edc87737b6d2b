/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The level files that a listing names, found on disk and read. Making one never fails: what is
 * wrong with a file is kept in its entry. It is a snapshot, and does not follow the disk. */
#pragma once

#include "engine/play/game.h"
#include "formats/model/listing.h"

typedef struct {
  char *id;            /* its path, as the listing writes it */
  LwSpan span;         /* of that */
  char *path;          /* where the file is, or else where it should be */
  char *respelled;     /* the id with the file's own letter case, if that differs; or NULL */
  gboolean outside;    /* the path leaves the adventure's folder, or is absolute */
  gboolean is_missing; /* there is no file at the path */
  int repeats;         /* the index of the first entry for the same file, or -1 if this is it */
  LwSource *source;    /* one of these two is set */
  GError *error;
} LwEntry;

typedef struct {
  const LwFileKind *kind;
  char *path;
  char *folder; /* that its paths start from; not that of `path` if it is a link to another */
  LwLevel *listing;
  GPtrArray *entries; /* LwEntry */
} LwAdventure;

/* @path is the listing's own. */
LwAdventure *lw_adventure_new(const LwSource *listing, const char *path, LwSnapshot *snapshot);
void lw_adventure_free(LwAdventure *adventure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwAdventure, lw_adventure_free)

/* Returns where the levels of @listing are, or should be, without reading any of them. */
GStrv lw_adventure_list_paths(const LwSource *listing, const char *path);

static inline const LwEntry *lw_adventure_entry(const LwAdventure *adventure, guint index) {
  return adventure->entries->pdata[index];
}

/* Returns the level of @entry, or NULL if its file could not be read. */
static inline const LwLevel *lw_entry_level(const LwEntry *entry) {
  return entry->source ? lw_source_level(entry->source, 0) : NULL;
}

/* The index of the entry with the id @name, or else at that position from 1; -1 on error. */
int lw_adventure_find(const LwAdventure *adventure, const char *name, GError **error);

/* For each entry the path of the file that it has likely become, if it is missing and there is such
 * a file in the adventure's folder; or else NULL. */
GPtrArray *lw_adventure_find_likely_files(const LwAdventure *adventure);

/* The problems of the list itself, sorted; not those of its levels. Their fixes are for the
 * listing. */
GPtrArray *lw_adventure_check(const LwAdventure *adventure);
/* The index of the entry that one of those is about, or -1 if it is about them all. */
int lw_adventure_find_problem(const LwAdventure *adventure, const LwProblem *problem);
/* The score that one perfect run collects, and the extra lives that it earns. */
gint64 lw_adventure_count_points(const LwAdventure *adventure, int *extra_lives);
