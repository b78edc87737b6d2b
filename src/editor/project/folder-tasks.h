/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The three kinds of work that an open folder hands to other threads, as the tasks of LwJobs. A
 * task owns all that its thread reads, and that thread never looks at the items. */
#pragma once

#include "editor/project/folder-item.h"
#include "engine/project/folder.h"

/* Walks the folder. The version of each entry then stands for all that its facts depend on: its
 * unsaved text, its saved runs, its notes and marks, and the files that it names. */
typedef struct {
  char *path;
  LwSnapshot *snapshot;
  LwFolder *folder; /* Afterwards one of these two is set. */
  GError *error;
} LwListingTask;

void lw_listing_task_work(gpointer data, GCancellable *cancellable);
void lw_listing_task_free(gpointer data);

/* An item, with copies of what another thread needs to know of it. */
typedef struct {
  LwFolderItem *item;
  guint64 version;
  char *path;
  char *adventure;
  gboolean is_set;
  LwFolderFacts *facts; /* The result of reading it. */
} LwItemTicket;

LwItemTicket *lw_item_ticket_new(LwFolderItem *item);
void lw_item_ticket_free(gpointer data);

/* Reads and checks some items. It leaves the rest unread once it has taken a while. */
typedef struct {
  GPtrArray *tickets;
  LwSnapshot *snapshot;
} LwReadingTask;

void lw_reading_task_work(gpointer data, GCancellable *cancellable);
void lw_reading_task_free(gpointer data);

/* Opens an item's file, and takes the report on one of its levels a step further. */
typedef struct {
  LwItemTicket *ticket;
  guint text_hash; /* of the text that the analysis so far is about */
  guint index;
  LwSnapshot *snapshot;
  LwLevelFile *file;    /* It may be given, to save reading a pack again for each level. */
  LwReportStep step;    /* The task holds a reference to the cache in its options. */
  LwLevelReport report; /* The one so far, and then the new one; empty if the text has changed. */
} LwSearchingTask;

void lw_searching_task_work(gpointer data, GCancellable *cancellable);
void lw_searching_task_free(gpointer data);
