/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small pictures of pieces and of parts of levels, for lists. Each is a new image surface. */
#pragma once

#include "engine/render/painter.h"
#include "engine/rewrite/piece.h"

/* A square of @size pixels. Of a huge piece, it shows the top left. */
cairo_surface_t *lw_render_piece(LwPainter *painter, const LwFileKind *kind, const LwPiece *piece,
                                 int size);
/* The surroundings of @cells, which are outlined, in @size pixels. */
cairo_surface_t *lw_render_excerpt(LwPainter *painter, const LwFileKind *kind, const LwLevel *level,
                                   LwRect cells, LwPoint size);
