/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/painters.h"

struct _LwPainters {
  GObject parent_instance;
  LwPainter *painter;
};

G_DEFINE_FINAL_TYPE(LwPainters, lw_painters, G_TYPE_OBJECT)

static void lw_painters_finalize(GObject *object) {
  g_clear_pointer(&LW_PAINTERS(object)->painter, lw_painter_free);
  G_OBJECT_CLASS(lw_painters_parent_class)->finalize(object);
}

static void lw_painters_class_init(LwPaintersClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_painters_finalize;
  g_signal_new("changed", LW_TYPE_PAINTERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lw_painters_init(LwPainters *self) {
}

LwPainters *lw_painters_new(void) {
  return g_object_new(LW_TYPE_PAINTERS, NULL);
}

LwPainter *lw_painters_get(LwPainters *self, const LwGame *game, const LwLevel *level,
                           LwLevelHome home) {
  if (!self->painter)
    self->painter = lw_painter_new(lw_artwork_for_level(game, level, home));
  return self->painter;
}
