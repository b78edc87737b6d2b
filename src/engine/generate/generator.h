/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of a kind of file that describes levels rather than holds them: each seed makes another
 * map of the description. */
#pragma once

#include "engine/generate/map.h"
#include "engine/play/game.h"

typedef struct LwPainter LwPainter; /* engine/render/painter.h */

struct LwGenerator {
  LwMap *(*generate)(const LwLevel *level, guint32 seed, GError **error);
  void (*draw_map)(const LwLevel *level, const LwMap *map, LwPainter *painter);
  /* Optional: what is on a square, in a few words. */
  char *(*describe_square)(const LwLevel *level, const LwMap *map, LwPoint square);
};

/* Whether a level of @kind is shown as a generated map, and not as the grid that was painted. */
gboolean lw_kind_is_generated(const LwFileKind *kind);
/* Fails, with the reason, if @kind has no generator. */
gboolean lw_kind_check_generates(const LwFileKind *kind, GError **error);
LwMap *lw_kind_generate(const LwFileKind *kind, const LwLevel *level, guint32 seed, GError **error);
