/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level as its designer sees it, composed from its objects, or as its player would. */
#pragma once

#include "engine/generate/map.h"
#include "engine/play/game.h"
#include "engine/play/object.h"
#include "engine/play/view.h"
#include "engine/render/painter.h"

/* What stands for a symbol that means nothing. */
extern const LwSprite lw_unknown_sprite;

void lw_draw_level(LwPainter *painter, const LwFileKind *kind, const LwLevel *level,
                   const LwObjects *objects, const LwView *view);

/* A generated map in one new image surface. */
cairo_surface_t *lw_render_map(LwPainter *painter, const LwFileKind *kind, const LwLevel *level,
                               const LwMap *map, double tile);

/* The whole level in one new image surface. */
cairo_surface_t *lw_render_level(LwPainter *painter, const LwFileKind *kind, const LwLevel *level,
                                 const LwView *view, double tile);
