/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Boulderdash: the parts that its tables are made of. It has two kinds of file: its own
 * `maps`, and BDCFF. */
#pragma once

#include "engine/play/game.h"
#include "engine/play/object.h"
#include "engine/render/painter.h"
#include "engine/search/solution.h"
#include "formats/boulderdash/cave.h"

extern const LwGame lw_boulderdash_game;
extern const LwFileKind lw_maps_file_kind, lw_bdcff_file_kind;

/* A level of either format, as @seed builds it. */
LwCave *lw_cave_build(const LwLevel *level, guint32 seed, GError **error);
LwDialect lw_cave_dialect(const LwLevel *level);
/* Whether building drew on the main generator: another seed may then give another grid. */
gboolean lw_cave_varies_with_seed(const LwCave *cave);

/* A moment of play, as far as it can be seen. */
typedef struct {
  const LwCave *cave;   /* as it started */
  const guint8 *cells;  /* LwElement */
  const guint8 *before; /* the same before the last tick */
  const guint8 *came;   /* for each cell: 0, or 1 + the direction in which its thing last moved */
  double seconds;       /* since the first tick, for what is animated */
  double gate_seconds;  /* since the gate opened; below 0 while it is shut */
  gboolean magic_wall_active;
  int heading; /* of the player's last input: a direction, or -1 */
  gboolean pushing;
} LwCaveScene;

/* objects.c */
void lw_cave_objects(const LwLevel *level, LwObjects *objects);
LwObject *lw_cave_transform(const LwObjects *objects, const LwObject *object, LwTurn turn);

/* picture.c */
void lw_cave_draw_scene(const LwCaveScene *scene, double blend, LwPainter *painter);

/* checks.c */
void lw_cave_check(const LwLevel *level, GPtrArray *problems);
char *lw_cave_summarise(const LwLevel *level);
/* Whether the cave plainly cannot be won, from any seed; if so, it concludes @solution. */
gboolean lw_cave_refute(const LwCave *cave, LwSolution *solution);

/* solver/ */
void lw_cave_solve(const LwLevel *level, gconstpointer fixed, LwBudget *budget,
                   LwSolution *solution);
