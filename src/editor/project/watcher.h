/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The editor's one ear on the disk. Whatever is worked out from files keeps a watch, which follows
 * the stamps of those files and calls back once one of them has really changed. Other files in the
 * same folders never disturb it. All of it is for the main thread. */
#pragma once

#include <glib-object.h>

#include "engine/files/stamps.h"

typedef struct LwWatcher LwWatcher;
typedef struct LwWatch LwWatch;

/* Its watches keep it alive. */
LwWatcher *lw_watcher_new(void);
void lw_watcher_unref(LwWatcher *watcher);
/* Says that the unsaved text of the file at @real_path has changed, or has been given up. */
void lw_watcher_note_edit(LwWatcher *watcher, const char *real_path);

/* `void changed(gpointer owner)` should read the files again, and follow their new stamps. */
LwWatch *lw_watch_new(LwWatcher *watcher, GCallback changed, gpointer owner);
void lw_watch_free(LwWatch *watch);

/* Keeps a reference to @stamps, in place of the last. NULL follows nothing. The stamp of a folder
 * that `may_be_open` stands for every file in it, so that thousands need no stamps of their own. */
void lw_watch_follow(LwWatch *watch, LwFileStamps *stamps);

/* Where the file that was at @path is now, if a folder above it has been renamed; or else NULL. */
char *lw_watch_find_moved(const LwWatch *watch, const char *path);
