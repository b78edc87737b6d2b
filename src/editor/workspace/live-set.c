/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/live-set.h"

#include "engine/render/artwork-assignments.h"
#include "engine/render/artwork-built-in.h"

struct _LwLiveSet {
  GObject parent_instance;
  LwProject *project;
  const LwFileKind *kind;
  char *name;
  char *level_path;
  char *adventure_path;
  char *folder; /* if it is not looked for by its name */
  LwArtworkSet *set;
  LwWatch *watch;
  LwSheetFollower *follower; /* NULL for a built-in set */
};

G_DEFINE_FINAL_TYPE(LwLiveSet, lw_live_set, G_TYPE_OBJECT)

static guint changed_signal;

static LwLevelHome home_of(LwLiveSet *self) {
  return (LwLevelHome){self->level_path, self->adventure_path};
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
  return lw_artwork_set_open(self->kind->game, namesake, self->folder);
}

static void stamp_file(LwFileStamps *stamps, const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  lw_file_stamps_add(stamps, path);
}

static void on_recut(LwLiveSet *self);

/* A new follower may change bitmaps, so the set is opened again after it. */
static LwArtworkSet *open_and_follow(LwLiveSet *self) {
  g_autoptr(LwArtworkSet) set = open_set(self);
  g_autoptr(LwSheetFollower) follower =
      set->folder ? lw_sheet_follower_for(self->project, set) : NULL;
  if (follower == self->follower)
    return g_steal_pointer(&set);

  if (self->follower)
    g_signal_handlers_disconnect_by_data(self->follower, self);
  g_set_object(&self->follower, follower);
  if (follower)
    g_signal_connect_object(follower, "changed", G_CALLBACK(on_recut), self, G_CONNECT_SWAPPED);
  return open_set(self);
}

/* Returns whether the set is another than before. */
static gboolean read_set(LwLiveSet *self) {
  g_autoptr(LwFileStamps) stamps = lw_file_stamps_new();
  g_auto(GStrv) places = list_places(self);
  for (char **place = places; *place; place++)
    lw_file_stamps_add(stamps, *place);

  g_autoptr(LwArtworkSet) old = self->set;
  self->set = open_and_follow(self);
  if (self->set->folder) {
    stamp_file(stamps, self->set->folder, LW_ASSIGNMENTS_FILE);
    for (char **bitmap = self->set->bitmaps; *bitmap; bitmap++)
      stamp_file(stamps, self->set->folder, *bitmap);
  }
  lw_watch_follow(self->watch, stamps);
  return self->set != old;
}

void lw_live_set_reload(LwLiveSet *self) {
  if (read_set(self))
    g_signal_emit(self, changed_signal, 0);
}

static void on_recut(LwLiveSet *self) {
  read_set(self);
  g_signal_emit(self, changed_signal, 0);
}

const LwRecut *lw_live_set_get_recut(LwLiveSet *self) {
  return self->follower ? lw_sheet_follower_get_recut(self->follower) : NULL;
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
  lw_watch_free(self->watch);
  g_clear_object(&self->follower);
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
}

static LwLiveSet *new_set(LwProject *project, const LwFileKind *kind) {
  LwLiveSet *self = g_object_new(LW_TYPE_LIVE_SET, NULL);
  self->project = project;
  self->kind = kind;
  self->watch = lw_watch_new(lw_project_get_watcher(project), G_CALLBACK(lw_live_set_reload), self);
  return self;
}

LwLiveSet *lw_live_set_new_named(LwProject *project, const LwFileKind *kind, const char *name,
                                 LwLevelHome home) {
  LwLiveSet *self = new_set(project, kind);
  self->name = g_strdup(name);
  self->level_path = g_strdup(home.level_path);
  self->adventure_path = g_strdup(home.adventure_path);
  lw_live_set_reload(self);
  return self;
}

LwLiveSet *lw_live_set_new_in_folder(LwProject *project, const LwFileKind *kind,
                                     const char *folder) {
  LwLiveSet *self = new_set(project, kind);
  self->folder = g_canonicalize_filename(folder, NULL);
  self->name = g_filename_display_basename(self->folder);
  lw_live_set_reload(self);
  return self;
}
