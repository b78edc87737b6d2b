/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/sheet-follower.h"

struct _LwSheetFollower {
  GObject parent_instance;
  LwProject *project; /* It knows its followers as data, by their keys. */
  char *key;
  const LwGame *game;
  const char *base;
  char *folder;
  LwWatch *watch;
  LwRecut recut;
};

G_DEFINE_FINAL_TYPE(LwSheetFollower, lw_sheet_follower, G_TYPE_OBJECT)

static guint changed_signal;

static void recut(LwSheetFollower *self) {
  g_autoptr(LwFileStamps) stamps = lw_file_stamps_new();
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open(self->game, self->base, self->folder);
  lw_recut_clear(&self->recut);
  self->recut = lw_sheets_recut(set, LW_CLASH_ASK, stamps);

  g_autoptr(GError) error = NULL;
  if (!lw_set_change_write(self->recut.change, &error) && !self->recut.fault)
    self->recut.fault = g_steal_pointer(&error);
  lw_watch_follow(self->watch, stamps);
  g_signal_emit(self, changed_signal, 0);
}

const LwRecut *lw_sheet_follower_get_recut(LwSheetFollower *self) {
  return &self->recut;
}

static void lw_sheet_follower_finalize(GObject *object) {
  LwSheetFollower *self = LW_SHEET_FOLLOWER(object);
  if (self->project)
    g_object_set_data(G_OBJECT(self->project), self->key, NULL);
  g_clear_weak_pointer(&self->project);
  lw_watch_free(self->watch);
  lw_recut_clear(&self->recut);
  g_free(self->key);
  g_free(self->folder);
  G_OBJECT_CLASS(lw_sheet_follower_parent_class)->finalize(object);
}

static void lw_sheet_follower_class_init(LwSheetFollowerClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_sheet_follower_finalize;
  changed_signal = g_signal_new("changed", LW_TYPE_SHEET_FOLLOWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void lw_sheet_follower_init(LwSheetFollower *self) {
}

LwSheetFollower *lw_sheet_follower_for(LwProject *project, const LwArtworkSet *set) {
  g_autofree char *key = g_strconcat("lw-sheet-follower ", set->base, set->folder, NULL);
  LwSheetFollower *self = g_object_get_data(G_OBJECT(project), key);
  if (self)
    return g_object_ref(self);

  self = g_object_new(LW_TYPE_SHEET_FOLLOWER, NULL);
  g_set_weak_pointer(&self->project, project);
  g_object_set_data(G_OBJECT(project), key, self);
  self->key = g_steal_pointer(&key);
  self->game = set->game;
  self->base = set->base;
  self->folder = g_strdup(set->folder);
  self->watch = lw_watch_new(lw_project_get_watcher(project), G_CALLBACK(recut), self);
  recut(self);
  return self;
}
