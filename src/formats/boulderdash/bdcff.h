/* SPDX-License-Identifier: GPL-3.0-or-later */
/* BDCFF, the format in which Boulder Dash's players share caves. It is only imported. Each cave is
 * a level, whose grid is the cave as seed 1 builds it; one that cannot be built has a refusal. */
#pragma once

#include "formats/boulderdash/cave.h"
#include "formats/model/fault.h"
#include "formats/model/format.h"

#define LW_BDCFF_DIFFICULTIES 5
#define LW_BDCFF_MAX_SIDE 256

extern const LwFormat lw_bdcff_format;

typedef struct {
  int difficulty;
  guint32 seed;
  char *movements; /* as they are written */
  char *player;    /* or NULL */
  int score;       /* this and the next are only what the file claims */
  gboolean success;
} LwCaveReplay;

/* Builds the cave of @level, at the level's own difficulty. */
LwCave *lw_bdcff_build(const LwLevel *level, guint32 seed, GError **error);
/* Returns the LwCaveRecipe of @level, which some seed must be known to build. */
GBytes *lw_bdcff_write_recipe(const LwLevel *level);
/* LwCaveReplay: the cave's replays and then its demos. They last as long as @level. */
const GArray *lw_bdcff_replays(const LwLevel *level);
/* LwFault: what could not be read, and was passed over. Those about lines outside the caves come
 * with the first cave. */
const GArray *lw_bdcff_warnings(const LwLevel *level);

const char *lw_bdcff_scheduling_name(LwScheduling scheduling);

/* Appends a [cave]. It must have ticks of one length, random slime, and only BDCFF's elements. */
void lw_bdcff_write_cave(GString *text, const char *name, const LwCave *cave);
/* A complete file round such @caves. */
char *lw_bdcff_write_game(const char *name, const char *caves);
