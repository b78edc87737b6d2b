/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/studio/link-watch.h"

#define SETTLE_MS 100
#define MOST_FOLDERS 64

struct _LwLinkWatch {
  GObject parent_instance;
  GStrv paths;
  GHashTable *monitors; /* by folder */
  guint soon;
};

G_DEFINE_FINAL_TYPE(LwLinkWatch, lw_link_watch, G_TYPE_OBJECT)

static guint changed_signal;

static void announce(gpointer self) {
  LW_LINK_WATCH(self)->soon = 0;
  g_signal_emit(self, changed_signal, 0);
}

static gboolean bears_on(const char *changed, const char *path) {
  return g_ascii_strncasecmp(changed, path, strlen(changed)) == 0 ||
         (g_str_has_suffix(path, "/") && g_str_has_prefix(changed, path));
}

static void on_folder_event(LwLinkWatch *self, GFile *file) {
  for (char **path = self->paths; path && *path && !self->soon; path++)
    if (bears_on(g_file_peek_path(file), *path))
      self->soon = g_timeout_add_once(SETTLE_MS, announce, self);
}

static void end_monitor(gpointer monitor) {
  g_file_monitor_cancel(monitor);
  g_object_unref(monitor);
}

static gpointer start_monitor(LwLinkWatch *self, const char *folder) {
  g_autoptr(GFile) file = g_file_new_for_path(folder);
  GFileMonitor *monitor = g_file_monitor_directory(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (monitor)
    g_signal_connect_object(monitor, "changed", G_CALLBACK(on_folder_event), self,
                            G_CONNECT_SWAPPED);
  return monitor;
}

/* GLib would poll for a folder that is not there, so the nearest that is stands in for it. */
static void watch_folder_of(LwLinkWatch *self, const char *path, GHashTable *before) {
  g_autofree char *folder = g_path_get_dirname(path);
  while (!g_hash_table_contains(self->monitors, folder) &&
         !g_file_test(folder, G_FILE_TEST_IS_DIR) && strrchr(folder, '/') > folder)
    *strrchr(folder, '/') = '\0';
  if (g_hash_table_contains(self->monitors, folder) ||
      g_hash_table_size(self->monitors) >= MOST_FOLDERS)
    return;
  g_autofree gpointer old_key = NULL;
  gpointer monitor = NULL;
  if (!g_hash_table_steal_extended(before, folder, &old_key, &monitor))
    monitor = start_monitor(self, folder);
  if (monitor)
    g_hash_table_insert(self->monitors, g_steal_pointer(&folder), monitor);
}

void lw_link_watch_follow(LwLinkWatch *self, const LwLevel *level) {
  g_autoptr(GHashTable) before = self->monitors;
  self->monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, end_monitor);
  g_clear_handle_id(&self->soon, g_source_remove);
  g_strfreev(self->paths);
  self->paths = level ? g_strdupv(level->linked_paths) : NULL;
  for (char **path = self->paths; path && *path; path++)
    watch_folder_of(self, *path, before);
}

static void lw_link_watch_finalize(GObject *object) {
  lw_link_watch_follow(LW_LINK_WATCH(object), NULL);
  g_hash_table_unref(LW_LINK_WATCH(object)->monitors);
  G_OBJECT_CLASS(lw_link_watch_parent_class)->finalize(object);
}

static void lw_link_watch_class_init(LwLinkWatchClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_link_watch_finalize;
  changed_signal = g_signal_new("changed", LW_TYPE_LINK_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void lw_link_watch_init(LwLinkWatch *self) {
  lw_link_watch_follow(self, NULL);
}

LwLinkWatch *lw_link_watch_new(void) {
  return g_object_new(LW_TYPE_LINK_WATCH, NULL);
}
