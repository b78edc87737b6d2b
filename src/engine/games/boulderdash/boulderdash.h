/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Boulderdash: the parts that its tables are made of. It has two kinds of file: its own
 * `maps`, and BDCFF. */
#pragma once

#include "engine/games/boulderdash/world.h"
#include "engine/play/object.h"
#include "engine/search/solution.h"

extern const LwGame lw_boulderdash_game;
extern const LwFileKind lw_maps_file_kind, lw_bdcff_file_kind;

/* objects.c */
void lw_cave_objects(const LwLevel *level, LwObjects *objects);
LwObject *lw_cave_transform(const LwObjects *objects, const LwObject *object, LwTurn turn);

/* checks.c */
void lw_cave_check(const LwLevel *level, GPtrArray *problems);
char *lw_cave_summarise(const LwLevel *level);
/* Whether the cave plainly cannot be won, from any seed; if so, it concludes @solution. */
gboolean lw_cave_refute(const LwCave *cave, LwSolution *solution);
