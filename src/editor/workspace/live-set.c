/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/live-set.h"

#include <gio/gio.h>
#include <string.h>

#include "engine/render/artwork-assignments.h"
#include "engine/render/artwork-built-in.h"

/* A save is several events. The set is read when they pause, or have gone on for too long. */
#define QUIET_MILLISECONDS 50
#define LONGEST_WAIT (200 * G_TIME_SPAN_MILLISECOND)
#define EVENT_MILLISECONDS 25

struct _LwLiveSet {
  GObject parent_instance;
  const LwFileKind *kind;
  char *name;
  char *level_path;
  char *adventure_path;
  char *folder; /* if it is not looked for by its name */
  LwArtworkSet *set;
  GPtrArray *monitors;
  guint reload_soon;
  gint64 waiting_since;
};

G_DEFINE_FINAL_TYPE(LwLiveSet, lw_live_set, G_TYPE_OBJECT)

static guint changed_signal;

static LwLevelHome home_of(LwLiveSet *self) {
  return (LwLevelHome){self->level_path, self->adventure_path};
}

static void on_quiet(gpointer data) {
  LW_LIVE_SET(data)->reload_soon = 0;
  lw_live_set_reload(data);
}

static void reload_soon(LwLiveSet *self) {
  gint64 now = g_get_monotonic_time();
  if (!self->reload_soon)
    self->waiting_since = now;
  else if (now - self->waiting_since > LONGEST_WAIT)
    return;
  g_clear_handle_id(&self->reload_soon, g_source_remove);
  self->reload_soon = g_timeout_add_once(QUIET_MILLISECONDS, on_quiet, self);
}

/* The folders round a level may be as busy as a home folder is. */
static gboolean matters(LwLiveSet *self, const char *file) {
  g_autofree char *valid = g_utf8_make_valid(file, -1);
  g_autofree char *part = g_utf8_casefold(valid, -1);
  g_autofree char *whole = g_utf8_casefold(self->name, -1);
  return lw_is_bitmap_name(file) || g_str_equal(part, LW_ASSIGNMENTS_FILE) || strstr(whole, part);
}

static void on_file_event(LwLiveSet *self, GFile *file) {
  g_autofree char *name = g_file_get_basename(file);
  if (matters(self, name))
    reload_soon(self);
}

static void stop_monitor(gpointer monitor) {
  g_file_monitor_cancel(monitor);
  g_object_unref(monitor);
}

static void watch(LwLiveSet *self, const char *path) {
  /* GLib would poll for a folder that is not there. */
  if (!g_file_test(path, G_FILE_TEST_IS_DIR))
    return;
  g_autoptr(GFile) folder = g_file_new_for_path(path);
  GFileMonitor *monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (!monitor)
    return;
  g_file_monitor_set_rate_limit(monitor, EVENT_MILLISECONDS);
  g_signal_connect_object(monitor, "changed", G_CALLBACK(on_file_event), self, G_CONNECT_SWAPPED);
  g_ptr_array_add(self->monitors, monitor);
}

static GStrv list_places(LwLiveSet *self) {
  if (!self->folder)
    return lw_artwork_places(self->name, home_of(self));
  g_autofree char *parent = g_path_get_dirname(self->folder);
  return g_strdupv((char *[]){self->folder, parent, NULL});
}

static LwArtworkSet *open_set(LwLiveSet *self) {
  if (!self->folder)
    return lw_artwork_set_or_usual(self->kind, self->name, home_of(self));
  const char *namesake = lw_built_in_set_named(self->kind->game->artwork, self->name);
  return lw_artwork_set_open(namesake ? namesake : self->kind->game->artwork, self->folder);
}

/* The monitors are made anew, since a folder may have been replaced by another of the same name;
 * and before the files are read, so that no change falls between the two. */
void lw_live_set_reload(LwLiveSet *self) {
  g_ptr_array_set_size(self->monitors, 0);
  g_auto(GStrv) places = list_places(self);
  for (char **place = places; *place; place++)
    watch(self, *place);
  g_clear_pointer(&self->set, lw_artwork_set_unref);
  self->set = open_set(self);

  g_auto(GStrv) places_now = list_places(self);
  if (!g_strv_equal((const char *const *)places, (const char *const *)places_now))
    reload_soon(self);
  g_signal_emit(self, changed_signal, 0);
}

const LwArtworkSet *lw_live_set_get(LwLiveSet *self) {
  return self->set;
}

static gboolean share_folder(const char *first, const char *second) {
  if (!first || !second)
    return first == second;
  g_autofree char *first_folder = g_path_get_dirname(first);
  g_autofree char *second_folder = g_path_get_dirname(second);
  return g_str_equal(first_folder, second_folder);
}

gboolean lw_live_set_is_for(LwLiveSet *self, const LwFileKind *kind, const char *name,
                            LwLevelHome home) {
  return !self->folder && self->kind == kind && g_strcmp0(self->name, name) == 0 &&
         (!name || (share_folder(self->level_path, home.level_path) &&
                    share_folder(self->adventure_path, home.adventure_path)));
}

static void lw_live_set_finalize(GObject *object) {
  LwLiveSet *self = LW_LIVE_SET(object);
  g_clear_handle_id(&self->reload_soon, g_source_remove);
  g_ptr_array_unref(self->monitors);
  lw_artwork_set_unref(self->set);
  g_free(self->name);
  g_free(self->level_path);
  g_free(self->adventure_path);
  g_free(self->folder);
  G_OBJECT_CLASS(lw_live_set_parent_class)->finalize(object);
}

static void lw_live_set_class_init(LwLiveSetClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_live_set_finalize;
  changed_signal = g_signal_new("changed", LW_TYPE_LIVE_SET, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void lw_live_set_init(LwLiveSet *self) {
  self->monitors = g_ptr_array_new_with_free_func(stop_monitor);
}

LwLiveSet *lw_live_set_new_named(const LwFileKind *kind, const char *name, LwLevelHome home) {
  LwLiveSet *self = g_object_new(LW_TYPE_LIVE_SET, NULL);
  self->kind = kind;
  self->name = g_strdup(name);
  self->level_path = g_strdup(home.level_path);
  self->adventure_path = g_strdup(home.adventure_path);
  lw_live_set_reload(self);
  return self;
}

LwLiveSet *lw_live_set_new_in_folder(const LwFileKind *kind, const char *folder) {
  LwLiveSet *self = g_object_new(LW_TYPE_LIVE_SET, NULL);
  self->kind = kind;
  self->folder = g_canonicalize_filename(folder, NULL);
  self->name = g_filename_display_basename(self->folder);
  lw_live_set_reload(self);
  return self;
}
