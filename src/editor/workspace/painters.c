/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/painters.h"

#include "editor/workspace/live-set.h"

typedef struct {
  LwLiveSet *artwork;
  LwPainter *painter;
} SetPainter;

struct _LwPainters {
  GObject parent_instance;
  LwProject *project;
  GArray *entries;
};

G_DEFINE_FINAL_TYPE(LwPainters, lw_painters, G_TYPE_OBJECT)

static guint changed_signal;

static void clear_entry(gpointer data) {
  SetPainter *entry = data;
  g_object_unref(entry->artwork);
  lw_painter_free(entry->painter);
}

static void on_artwork_changed(LwPainters *self, LwLiveSet *artwork) {
  for (guint i = 0; i < self->entries->len; i++) {
    const SetPainter *entry = &g_array_index(self->entries, SetPainter, i);
    if (entry->artwork == artwork)
      lw_painter_use_set(entry->painter, lw_live_set_get(artwork));
  }
  g_signal_emit(self, changed_signal, 0);
}

static void lw_painters_finalize(GObject *object) {
  g_array_unref(LW_PAINTERS(object)->entries);
  G_OBJECT_CLASS(lw_painters_parent_class)->finalize(object);
}

static void lw_painters_class_init(LwPaintersClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_painters_finalize;
  changed_signal = g_signal_new("changed", LW_TYPE_PAINTERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void lw_painters_init(LwPainters *self) {
  self->entries = g_array_new(FALSE, FALSE, sizeof(SetPainter));
  g_array_set_clear_func(self->entries, clear_entry);
}

LwPainters *lw_painters_new(LwProject *project) {
  LwPainters *self = g_object_new(LW_TYPE_PAINTERS, NULL);
  self->project = project;
  return self;
}

LwPainter *lw_painters_get(LwPainters *self, const LwFileKind *kind, const LwLevel *level,
                           LwLevelHome home) {
  const char *name = lw_artwork_name(level);
  for (guint i = 0; i < self->entries->len; i++) {
    const SetPainter *entry = &g_array_index(self->entries, SetPainter, i);
    if (lw_live_set_is_for(entry->artwork, kind, name, home))
      return entry->painter;
  }
  LwLiveSet *artwork = lw_live_set_new_named(self->project, kind, name, home);
  SetPainter entry = {artwork, lw_painter_new(lw_artwork_new_for_set(lw_live_set_get(artwork)))};
  g_signal_connect_object(artwork, "changed", G_CALLBACK(on_artwork_changed), self,
                          G_CONNECT_SWAPPED);
  g_array_append_val(self->entries, entry);
  return entry.painter;
}
