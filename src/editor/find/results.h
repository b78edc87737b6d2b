/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A search of a folder, an adventure or a file, and what it has found. The work is for another
 * thread; once it is done, the results never change and any thread may read them. */
#pragma once

#include <gio/gio.h>

#include "engine/project/level-file.h"
#include "engine/rewrite/finder.h"

#define LW_MOST_MATCHES 100000

/* A file with matches, as it was when it was searched. It is shared by reference. */
typedef struct {
  LwLevelFile *file;
  char *name;      /* to show: its path from the folder or the adventure */
  GArray *matches; /* LwOccurrence */
} LwFoundFile;

LwFoundFile *lw_found_file_ref(const LwFoundFile *found);
void lw_found_file_unref(LwFoundFile *found);

typedef struct {
  LwFoundFile *found;
  const LwOccurrence *match;
} LwHit;

typedef struct {
  GPtrArray *hits;    /* LwHit, file by file */
  guint n_files;      /* that have hits */
  GPtrArray *samples; /* An LwFoundFile, with or without matches, for each kind that is painted. */
  GPtrArray *faults;  /* A sentence for each thing that could not be searched. */
  char *misfit;       /* Why the pattern means nothing in any of the levels, or NULL. */
  gboolean is_cut_short; /* There are more than LW_MOST_MATCHES. */
} LwResults;

typedef struct {
  const char *path;       /* of a folder or a file; NULL for a document that has none */
  const LwSource *source; /* of such a document */
  LwSnapshot *snapshot;
  LwFinder *finder; /* NULL to look only for samples */
  GCancellable *cancellable;
} LwGatherRequest;

LwResults *lw_results_gather(const LwGatherRequest *request);
void lw_results_free(LwResults *results);
