/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The keys that each block of a specification takes, and what their values may be. */
#pragma once

#include "formats/model/property.h"

#define LW_DG_N_COLOURS 36
#define LW_DG_MAX_NUMBER 1000000
#define LW_DG_BUILT_IN_MONSTER "monster"

typedef struct {
  const char *name;
  guint32 rgb;
} LwDgColour;

extern const LwDgColour lw_dg_colours[LW_DG_N_COLOURS];

/* The counts of rooms have no default: their `fallback` is NULL. A glyph is a text whose
 * `length_limit` is 1. */
extern const LwProperty lw_dg_map_properties[];
extern const LwProperty lw_dg_player_properties[];
extern const LwProperty lw_dg_monster_properties[];
extern const LwProperty lw_dg_spell_properties[];

/* How many of the monster @name there are: the key that the first block takes for each. */
LwProperty lw_dg_count_property(const char *name);

gboolean lw_dg_is_colour(const LwProperty *property);
/* Into lw_dg_colours, or -1. Ignores letter case. */
int lw_dg_find_colour(const char *name);
/* Parses @text as lw_property_parse() does, with DunGen's colours, glyphs and words for yes and
 * no. */
LwValue *lw_dg_parse_value(const LwProperty *property, const char *text, GError **error);
