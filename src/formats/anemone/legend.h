/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the characters of a JSON level's layers mean, and finding a character for a meaning. */
#pragma once

#include "formats/anemone/anemone.h"

typedef enum { LW_SEA_NOTHING, LW_SEA_CURRENT, LW_SEA_SPIKE, LW_SEA_FISH, LW_SEA_GRASS } LwSeaKind;

/* Clockwise. */
typedef enum {
  LW_SEA_UP,
  LW_SEA_RIGHT,
  LW_SEA_DOWN,
  LW_SEA_LEFT,
  LW_SEA_N_DIRECTIONS
} LwSeaDirection;

/* One entry of a legend, as the game reads it. */
typedef struct {
  LwSeaKind kind;
  LwSymbol symbol; /* 0 if its key is not one UTF-16 unit, so that no cell can use it */
  double dx;
  double dy;
  gboolean lacks_force; /* dx or dy is not a number; it plays here as 0 */
  LwSeaDirection direction;
  gboolean odd_direction;
  int count;
  gboolean harmful;
  double x; /* these stand in for its cells' column and row, unless they are NAN */
  double y;
  const LwValue *value; /* as written, and borrowed; NULL for an entry that is made up */
} LwSeaEntry;

LwSeaEntry lw_sea_entry_read(LwSeaGrid grid, const LwValue *value);
LwSeaGrid lw_sea_grid_for(LwSeaKind kind);
const char *lw_sea_direction_name(LwSeaDirection direction);

/* The entry as JSON in one fixed spelling, so that equal meanings give equal text. */
char *lw_sea_entry_define(const LwSeaEntry *entry);
/* Whether @member of an entry is something other than the fields that the struct has. */
gboolean lw_sea_is_extra(LwSeaKind kind, const LwValue *member);

/* A legend's entries in their order, without those that a repeated key overrules. */
typedef struct {
  GArray *entries;
  const LwSeaEntry *ascii[128];
  GHashTable *others;
} LwSeaLegend;

/* Borrows from @level. */
void lw_sea_legend_init(LwSeaLegend *legend, const LwLevel *level, LwSeaGrid grid);
void lw_sea_legend_clear(LwSeaLegend *legend);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwSeaLegend, lw_sea_legend_clear)

static inline const LwSeaEntry *lw_sea_legend_find(const LwSeaLegend *legend, LwSymbol symbol) {
  return symbol < G_N_ELEMENTS(legend->ascii)
             ? legend->ascii[symbol]
             : g_hash_table_lookup(legend->others, GUINT_TO_POINTER(symbol));
}

/* The property path of an entry, or with @field of one of its fields. */
char *lw_sea_entry_path(LwSeaGrid grid, const char *key, const char *field);

/* The characters for new entries: letters first, then digits and signs, then letters beyond ASCII;
 * 0 after the last. */
LwSymbol lw_sea_nth_symbol(guint n);

/* A character that means @definition in @grid. Unless it must be a @fresh one, that is @preferred
 * or another that has the meaning already, in the level or in @command. Otherwise its entry is
 * added to @command. Returns 0 if no character is left. */
LwSymbol lw_sea_find_symbol(const LwLevel *level, LwSeaGrid grid, const char *definition,
                            LwSymbol preferred, gboolean fresh, LwCommand *command);
