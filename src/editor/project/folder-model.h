/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The open folder, without a widget: an item for each thing under it. It follows the disk and the
 * unsaved edits, and fills the items in on other threads, those on the screen first. Anyone may
 * read the first group of fields; only these functions change them.
 *
 * Signals: "listed", after items have come or gone; "reported", after some have a new revision. */
#pragma once

#include "editor/project/folder-item.h"
#include "editor/project/job.h"
#include "editor/project/project.h"

#define LW_TYPE_FOLDER_MODEL (lw_folder_model_get_type())
G_DECLARE_FINAL_TYPE(LwFolderModel, lw_folder_model, LW, FOLDER_MODEL, GObject)

/* How much is searched besides the levels on the screen. */
typedef enum { LW_SEARCH_ON_SCREEN, LW_SEARCH_VERDICTS, LW_SEARCH_MEASURES } LwFolderSearch;

struct _LwFolderModel {
  GObject parent_instance;
  LwProject *project;
  char *path;          /* absolute */
  gboolean is_listed;  /* The first walk has ended. */
  GError *error;       /* Why the last walk failed, or NULL. */
  GPtrArray *items;    /* LwFolderItem, by name. A new array takes its place when they change. */
  GPtrArray *faults;   /* LwFolderFault */
  GHashTable *objects; /* The interned names of all that have been met. */

  GPtrArray *folders; /* The paths that the watch follows. */
  LwWatch *watch;
  GPtrArray *on_screen; /* An item is in it once for each widget that shows it. */
  LwFolderSearch search;
  guint go_on_soon;

  LwJob *lister;
  gboolean must_list_again;
  LwJob *reader;
  guint next_to_read; /* This and the next two are places in `items`. */
  guint next_to_judge;
  guint next_to_deepen;
  guint next_to_shorten;
  LwJob *searcher;
  LwFolderItem *searched;     /* The item that was searched last, or is being searched. */
  LwLevelFile *searched_file; /* Its file, between two searches. */
};

LwFolderModel *lw_folder_model_new(LwProject *project, const char *path);
/* Whether @path, which may be NULL, is the folder or lies under it. */
gboolean lw_folder_model_holds(LwFolderModel *self, const char *path);
/* The item at @path, or NULL. */
LwFolderItem *lw_folder_model_find(LwFolderModel *self, const char *path);

/* A widget calls the first when it puts @item on the screen, and the second when it takes it off.
 */
void lw_folder_model_show(LwFolderModel *self, LwFolderItem *item);
void lw_folder_model_hide(LwFolderModel *self, LwFolderItem *item);
void lw_folder_model_set_search(LwFolderModel *self, LwFolderSearch search);
/* Whether anything is still being listed, read or searched. */
gboolean lw_folder_model_is_busy(LwFolderModel *self);
