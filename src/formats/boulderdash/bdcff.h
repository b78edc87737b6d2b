/* SPDX-License-Identifier: GPL-3.0-or-later */
/* BDCFF, the format in which Boulder Dash's players share caves. Each cave is a level, whose grid
 * is the cave as seed 1 builds it; one that cannot be played has a refusal, but is drawn and edited
 * like any other.
 *
 * Properties are those of the level's difficulty. Setting one changes that difficulty, unless five
 * values are given. A replay is added by inserting its lines at the path `replay`, and removed by
 * the path `replay[N]`. */
#pragma once

#include "formats/boulderdash/cave.h"
#include "formats/model/fault.h"
#include "formats/model/format.h"

#define LW_BDCFF_DIFFICULTIES 5
#define LW_BDCFF_MAX_SIDE 256
#define LW_BDCFF_REPLAY_PATH "replay"
/* In a level's grid, this stands for any element that Levelwright does not have. */
#define LW_BDCFF_STRANGER '?'

extern const LwFormat lw_bdcff_format;

typedef struct {
  int difficulty;
  guint32 seed;
  char *movements; /* as they are written */
  char *player;    /* or NULL */
  int score;       /* this and the next two are only what the file claims */
  gboolean success;
  guint32 checksum;
  gboolean is_ours; /* Levelwright wrote it */
  LwSpan span;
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
/* The name that a file gives @element, or NULL if BDCFF does not have it. */
const char *lw_bdcff_element_name(LwElement element);

/* The five values of the property @key, as they are set; NULL if it has only one. */
GStrv lw_bdcff_list_values(const LwLevel *level, const char *key);
/* Whether the cave has a map and no objects. */
gboolean lw_bdcff_is_plain_map(const LwLevel *level);
/* As LwEditing's `list_map_losses`. */
GStrv lw_bdcff_list_map_losses(const LwLevel *level);

/* The colours of the property `colors`, in GDash's order. */
typedef enum {
  LW_BDCFF_BORDER_COLOUR,
  LW_BDCFF_BACKGROUND_COLOUR,
  LW_BDCFF_DIRT_COLOUR,
  LW_BDCFF_STEEL_COLOUR,
  LW_BDCFF_SPARKLE_COLOUR,
  LW_BDCFF_AMOEBA_COLOUR,
  LW_BDCFF_SLIME_COLOUR,
  LW_BDCFF_N_COLOURS,
} LwBdcffColour;

/* A word for each LwBdcffColour, however many @colours gives. */
GStrv lw_bdcff_list_colours(const char *colours);
/* 0xRGB, or -1. */
int lw_bdcff_read_colour(const char *word);
LwCaveLook lw_bdcff_level_look(const LwLevel *level);

/* What GDash compares with a replay's `CheckSum`, of @cave as it starts. */
guint32 lw_bdcff_checksum(const LwCave *cave);
/* The lines of a [replay] that wins after @seconds of play. */
char *lw_bdcff_write_replay(const LwCaveReplay *replay, int seconds);

/* Appends a [cave]. It must have ticks of one length, random slime, and only BDCFF's elements. */
void lw_bdcff_write_cave(GString *text, const char *name, const LwCave *cave);
/* A complete file round such @caves. */
char *lw_bdcff_write_game(const char *name, const char *caves);
