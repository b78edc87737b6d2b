/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level as its designer sees it, composed from its objects, or as its player would. */
#pragma once

#include "engine/game.h"

/* How a level is looked at. None of this is part of the level. Zero shows everything. */
typedef struct {
  guint hidden_layers; /* a bit for each */
  guint hidden_variants;
  gboolean as_player;
  int stage; /* that the player has finished */
  guint32 seed;
} LwView;

static inline gboolean lw_view_shows(const LwView *view, const LwObject *object) {
  return !(view->hidden_layers & 1U << object->layer) &&
         !(view->hidden_variants & 1U << object->variant);
}

void lw_draw_level(LwPainter *painter, const LwGame *game, const LwLevel *level,
                   const LwObjects *objects, const LwView *view);

/* The whole level in one new image surface. */
cairo_surface_t *lw_render_level(LwPainter *painter, const LwGame *game, const LwLevel *level,
                                 const LwView *view, double tile);
