/* SPDX-License-Identifier: GPL-3.0-or-later */
/* DunGen: the parts that its row of the game table is made of. */
#pragma once

#include "engine/generate/generator.h"
#include "engine/play/game.h"
#include "engine/render/painter.h"
#include "formats/dungen/spec.h"

extern const LwGame lw_dungen_game;
extern const LwFileKind lw_dungen_file_kind;

typedef enum {
  LW_DG_FLOOR = 0,
  LW_DG_WALL = 1 | LW_SQUARE_BLOCKS | LW_SQUARE_OPAQUE,
  LW_DG_OBSTACLE = 2 | LW_SQUARE_BLOCKS | LW_SQUARE_OPAQUE,
} LwDgSquare;

/* generator.c. A monster's index is into the specification's monsters. Whether it fails, with
 * the reason, does not depend on the seed. */
LwMap *lw_dg_generate(const LwLevel *level, guint32 seed, GError **error);
/* Adds `room-count` or `too-many-monsters` if what is asked for cannot fit. */
void lw_dg_check_fit(const LwLevel *level, GPtrArray *problems);

/* picture.c */
void lw_dg_draw_map(const LwLevel *level, const LwMap *map, LwPainter *painter);
char *lw_dg_describe_square(const LwLevel *level, const LwMap *map, LwPoint square);
LwMapTile lw_dg_square_tile(const LwLevel *level, guint8 square);
LwMapTile lw_dg_placed_tile(const LwLevel *level, LwPlacedKind kind, const LwPlaced *placed);

/* checks.c */
void lw_dg_check(const LwLevel *level, GPtrArray *problems);
char *lw_dg_summarise(const LwLevel *level);
