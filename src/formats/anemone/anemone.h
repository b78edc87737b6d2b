/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The JSON levels of The Anemone Of My Anemone: one level, or a pack from id to level. */
#pragma once

#include "formats/model/format.h"

#define LW_SEA_MAX_SIDE 4096
#define LW_SEA_BLANK '.'
#define LW_SEA_WALL '#'
#define LW_SEA_START 'S'
#define LW_SEA_GOAL 'E'

/* The game counts a character beyond U+FFFF as two cells, which no legend can define. Both hold
 * this symbol. */
#define LW_SEA_HALF 0xfffd

/* Every level has these four grids, whether or not it writes them. */
typedef enum {
  LW_SEA_LAYOUT,
  LW_SEA_CURRENTS,
  LW_SEA_HAZARDS,
  LW_SEA_ENTITIES,
  LW_SEA_N_GRIDS
} LwSeaGrid;

/* The game reads no key of a level but those that it knows, so one of ours is safe there. It holds
 * an object, whose member lists the rules that are silenced. */
#define LW_SEA_OWN_KEY "levelwright"
#define LW_SEA_SILENCED_KEY "ignore"

extern const LwFormat lw_anemone_format;
extern const LwSlots lw_sea_slots;

/* Whether @level, which is in a pack, is its first. */
gboolean lw_sea_leads_pack(const LwLevel *level);
/* The list of silenced rules as it is written, or NULL. */
const LwValue *lw_sea_silenced(const LwLevel *level);

const char *lw_sea_grid_name(LwSeaGrid grid);
/* Returns the key of @grid's legend, or NULL for the layout, which has none. */
const char *lw_sea_legend_key(LwSeaGrid grid);
/* The grid's list of rows as it is written, or NULL. */
const LwValue *lw_sea_layer(const LwLevel *level, LwSeaGrid grid);
/* Returns @grid's legend, or NULL for the layout. A legend that is not written has line 0. */
const LwValue *lw_sea_legend(const LwLevel *level, LwSeaGrid grid);

/* A layer or a legend that is written. */
typedef struct {
  const LwValue *value;
  LwSeaGrid grid;
  gboolean is_legend;
} LwSeaPart;

/* The level's LwSeaParts in the order of the text, which is the order that splices need. */
GArray *lw_sea_list_parts(const LwLevel *level);

/* Adds to @command whatever gives the level this layer, blank, or this legend, empty. */
void lw_sea_add_layer(LwCommand *command, const LwLevel *level, LwSeaGrid grid);
void lw_sea_add_legend(LwCommand *command, LwSeaGrid grid);

/* The writing half of the table. */
char *lw_sea_create(void);
char *lw_sea_extract(const LwSource *source, const LwLevel *level);
char *lw_sea_bundle(const char *const *ids, const char *const *levels);
gboolean lw_sea_narrow(const GString *text, const LwLevel *level, LwPatch *patch, GError **error);
gboolean lw_sea_compile(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                        LwPatch *patch, GError **error);
