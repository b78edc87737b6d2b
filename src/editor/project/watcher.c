/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every folder on the way to a followed file has one monitor, which all watches share; so a folder
 * that is renamed, replaced or newly made is heard of too. An event is only a hint. It starts a
 * timer in the watches that it may concern, and the stamps then tell whether anything has changed.
 */
#include "editor/project/watcher.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>

#include "formats/text/paths.h"

/* Writing a file leaves it unfinished for a while, and replacing one can leave it missing. */
#define STILL_WRITING_MS 1500
#define MAY_COME_BACK_MS 120
#define FINISHED_MS 40
/* The system limits how many monitors all of a user's programs can have. */
#define MOST_MONITORS 1024

struct LwWatcher {
  GHashTable *monitors; /* GFileMonitor by its folder's inode and path. The watches own them. */
  GPtrArray *watches;
};

struct LwWatch {
  LwWatcher *watcher;
  void (*changed)(gpointer owner);
  gpointer owner;
  LwFileStamps *stamps;
  GPtrArray *monitors;
  GHashTable *interests; /* The Interest in each path, by the path in small letters. */

  guint timer;
  gint64 due;
  char *due_for;    /* The path whose event set the timer. */
  gboolean is_sure; /* There has been a change that the stamps cannot tell. */
  char *moved_from;
  char *moved_to;
};

typedef enum {
  IN_ITSELF = 1 << 0,
  IN_ITS_NAMES = 1 << 1, /* It is a folder whose list of files has been read. */
  IN_ITS_EDITS = 1 << 2,
} Interest;

LwWatcher *lw_watcher_new(void) {
  LwWatcher *watcher = g_rc_box_new(LwWatcher);
  watcher->monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  watcher->watches = g_ptr_array_new();
  return watcher;
}

static void clear_watcher(gpointer data) {
  LwWatcher *watcher = data;
  g_hash_table_unref(watcher->monitors);
  g_ptr_array_unref(watcher->watches);
}

void lw_watcher_unref(LwWatcher *watcher) {
  g_rc_box_release_full(watcher, clear_watcher);
}

/* Levels name files in any letter case. */
static Interest interest_in(const LwWatch *watch, const char *path) {
  g_autofree char *key = g_ascii_strdown(path, -1);
  return GPOINTER_TO_UINT(g_hash_table_lookup(watch->interests, key));
}

static void renew_monitors(LwWatch *watch);

static void look(gpointer data) {
  LwWatch *watch = data;
  watch->timer = 0;
  renew_monitors(watch);
  if (watch->is_sure || !lw_file_stamps_hold(watch->stamps))
    watch->changed(watch->owner);
}

/* Only a file's own later events put off the look that it has asked for. */
static void look_soon(LwWatch *watch, const char *path, guint milliseconds) {
  gint64 due = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
  if (watch->timer && watch->due <= due && !g_str_equal(watch->due_for, path))
    return;

  g_clear_handle_id(&watch->timer, g_source_remove);
  g_free(watch->due_for);
  watch->due_for = g_strdup(path);
  watch->due = due;
  watch->timer = g_timeout_add_once(milliseconds, look, watch);
}

void lw_watcher_note_edit(LwWatcher *watcher, const char *real_path) {
  g_autofree char *folder = g_path_get_dirname(real_path);
  for (guint i = 0; i < watcher->watches->len; i++) {
    LwWatch *watch = watcher->watches->pdata[i];
    if ((interest_in(watch, real_path) | interest_in(watch, folder)) & IN_ITS_EDITS) {
      watch->is_sure = TRUE;
      look_soon(watch, real_path, MAY_COME_BACK_MS);
    }
  }
}

static guint wait_after(GFileMonitorEvent event) {
  switch (event) {
  case G_FILE_MONITOR_EVENT_CREATED:
  case G_FILE_MONITOR_EVENT_CHANGED:
    return STILL_WRITING_MS;
  case G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT:
  case G_FILE_MONITOR_EVENT_MOVED_IN:
    return FINISHED_MS;
  default:
    return MAY_COME_BACK_MS;
  }
}

static void hear(LwWatch *watch, const char *path, GFileMonitorEvent event) {
  g_autofree char *folder = g_path_get_dirname(path);
  watch->is_sure |= (interest_in(watch, folder) & IN_ITS_EDITS) != 0;
  if (interest_in(watch, path) || interest_in(watch, folder) & IN_ITS_NAMES)
    look_soon(watch, path, wait_after(event));
}

static void on_event(LwWatcher *watcher, GFile *file, GFile *other, GFileMonitorEvent event) {
  const char *path = g_file_peek_path(file);
  gboolean has_left =
      other && (event == G_FILE_MONITOR_EVENT_RENAMED || event == G_FILE_MONITOR_EVENT_MOVED_OUT);

  for (guint i = 0; i < watcher->watches->len; i++) {
    LwWatch *watch = watcher->watches->pdata[i];
    hear(watch, path, event);
    if (has_left)
      hear(watch, g_file_peek_path(other), G_FILE_MONITOR_EVENT_MOVED_IN);
    if (has_left && interest_in(watch, path)) {
      g_free(watch->moved_from);
      g_free(watch->moved_to);
      watch->moved_from = g_strconcat(path, "/", NULL);
      watch->moved_to = g_file_get_path(other);
    }
  }
}

char *lw_watch_find_moved(const LwWatch *watch, const char *path) {
  if (!path || !watch->moved_from || !g_str_has_prefix(path, watch->moved_from))
    return NULL;
  g_autofree char *moved =
      g_build_filename(watch->moved_to, path + strlen(watch->moved_from), NULL);
  gboolean has_moved =
      !g_file_test(path, G_FILE_TEST_EXISTS) && g_file_test(moved, G_FILE_TEST_EXISTS);
  return has_moved ? g_steal_pointer(&moved) : NULL;
}

static void forget_monitor(gpointer watcher, GObject *monitor) {
  g_hash_table_remove(((LwWatcher *)watcher)->monitors, g_object_get_data(monitor, "lw-key"));
}

/* A folder that is not there gets no monitor, since GLib would poll for it. One that has taken the
 * place of another has a new inode, and so gets a new monitor. */
static void monitor_folder(LwWatch *watch, const char *folder) {
  LwWatcher *watcher = watch->watcher;
  GStatBuf status;
  if (g_stat(folder, &status) != 0 || !S_ISDIR(status.st_mode))
    return;

  g_autofree char *key = g_strdup_printf("%" G_GUINT64_FORMAT "%s", (guint64)status.st_ino, folder);
  GFileMonitor *monitor = g_hash_table_lookup(watcher->monitors, key);
  if (monitor) {
    g_ptr_array_add(watch->monitors, g_object_ref(monitor));
    return;
  }

  g_autoptr(GFile) file = g_file_new_for_path(folder);
  if (g_hash_table_size(watcher->monitors) < MOST_MONITORS)
    monitor = g_file_monitor_directory(file, G_FILE_MONITOR_WATCH_MOVES, NULL, NULL);
  if (!monitor)
    return;
  g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_event), watcher);
  g_object_set_data(G_OBJECT(monitor), "lw-key", key);
  g_object_weak_ref(G_OBJECT(monitor), forget_monitor, watcher);
  g_hash_table_insert(watcher->monitors, g_steal_pointer(&key), monitor);
  g_ptr_array_add(watch->monitors, monitor);
}

/* Adds to @folders those that have to be monitored for @path, which is absolute. */
static void take_interest(LwWatch *watch, const char *path, Interest interest,
                          GHashTable *folders) {
  g_hash_table_insert(watch->interests, g_ascii_strdown(path, -1),
                      GUINT_TO_POINTER(interest | interest_in(watch, path)));
  if (interest & IN_ITS_NAMES)
    g_hash_table_add(folders, g_strdup(path));

  g_autofree char *parent = g_path_get_dirname(path);
  gboolean is_new = g_hash_table_add(folders, g_strdup(parent));
  if (is_new)
    take_interest(watch, parent, IN_ITSELF, folders);
}

/* The old monitors are held until the new ones are, so that those which stay miss nothing. */
static void renew_monitors(LwWatch *watch) {
  G_GNUC_UNUSED g_autoptr(GPtrArray) old = watch->monitors;
  watch->monitors = g_ptr_array_new_with_free_func(g_object_unref);
  g_hash_table_remove_all(watch->interests);

  g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; watch->stamps && i < watch->stamps->len; i++) {
    const LwFileStamp *stamp = &g_array_index(watch->stamps, LwFileStamp, i);
    Interest interest =
        IN_ITSELF | (stamp->is_folder ? IN_ITS_NAMES : 0) | (stamp->may_be_open ? IN_ITS_EDITS : 0);
    g_autofree char *named = g_canonicalize_filename(stamp->path, NULL);
    g_autofree char *real = lw_path_resolve(stamp->path);
    take_interest(watch, named, interest, folders);
    take_interest(watch, real, interest, folders);
  }

  GHashTableIter each;
  g_hash_table_iter_init(&each, folders);
  for (gpointer folder; g_hash_table_iter_next(&each, &folder, NULL);)
    monitor_folder(watch, folder);
}

void lw_watch_follow(LwWatch *watch, LwFileStamps *stamps) {
  G_GNUC_UNUSED g_autoptr(LwFileStamps) old = watch->stamps;
  watch->stamps = stamps ? g_array_ref(stamps) : NULL;
  watch->is_sure = FALSE;
  g_clear_handle_id(&watch->timer, g_source_remove);
  renew_monitors(watch);

  /* A file may have changed after it was stamped, and before its folder had a monitor. */
  if (stamps && !lw_file_stamps_hold(stamps))
    look_soon(watch, "", MAY_COME_BACK_MS);
}

LwWatch *lw_watch_new(LwWatcher *watcher, GCallback changed, gpointer owner) {
  LwWatch *watch = g_new0(LwWatch, 1);
  watch->watcher = g_rc_box_acquire(watcher);
  watch->changed = (void (*)(gpointer))changed;
  watch->owner = owner;
  watch->monitors = g_ptr_array_new();
  watch->interests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_ptr_array_add(watcher->watches, watch);
  return watch;
}

void lw_watch_free(LwWatch *watch) {
  lw_watch_follow(watch, NULL);
  g_ptr_array_remove_fast(watch->watcher->watches, watch);
  g_ptr_array_unref(watch->monitors);
  g_hash_table_unref(watch->interests);
  lw_watcher_unref(watch->watcher);
  g_free(watch->due_for);
  g_free(watch->moved_from);
  g_free(watch->moved_to);
  g_free(watch);
}
