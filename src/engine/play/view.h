/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a level is looked at. None of this is part of the level, and all zero shows everything. */
#pragma once

#include "engine/play/object.h"

#define LW_MAX_LAYERS 4

typedef struct {
  guint hidden_layers; /* a bit for each */
  guint solo_layers;   /* if any, just these show, hidden or not */
  guint hidden_variants;
  double transparency[LW_MAX_LAYERS];
  gboolean settled; /* after its first seconds with no input, in a game that has that */
  gboolean as_player;
  int stage; /* that the player has finished */
  guint32 seed;
} LwView;

/* Whether @view shows a game, and not the level as it is written. */
static inline gboolean lw_view_is_played(const LwView *view) {
  return view->as_player || view->settled;
}

static inline gboolean lw_view_hides_layer(const LwView *view, int layer) {
  return ((view->solo_layers ? ~view->solo_layers : view->hidden_layers) & 1U << layer) != 0;
}

static inline double lw_view_opacity(const LwView *view, int layer) {
  return lw_view_hides_layer(view, layer) ? 0 : 1 - view->transparency[layer];
}

static inline gboolean lw_view_shows(const LwView *view, const LwObject *object) {
  return !lw_view_hides_layer(view, object->layer) &&
         !(view->hidden_variants & 1U << object->variant);
}
