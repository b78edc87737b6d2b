/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the parts of the map reader share. They work on the tree that either format gives, in which
 * a number may be a string, as all of XML's attributes are. */
#pragma once

#include "formats/text/value.h"
#include "formats/tiled/map.h"

#define LW_TILED_NO_NUMBER G_MININT64

/* The string at @key, or "". */
static inline const char *lw_tiled_string(const LwValue *record, const char *key) {
  return lw_value_string(lw_value_get(record, key), "");
}

/* A whole number whose size fits 32 bits, or else LW_TILED_NO_NUMBER. */
gint64 lw_tiled_to_number(const LwValue *value);

static inline gint64 lw_tiled_number(const LwValue *record, const char *key) {
  return lw_tiled_to_number(lw_value_get(record, key));
}

/* Adds those of @owner to @properties. A class or a list becomes JSON text. */
void lw_tiled_read_properties(const LwValue *owner, GArray *properties);

/* Adds the tile layers of @tree to @map. An infinite map gets its bounds too. */
gboolean lw_tiled_read_layers(LwTiledMap *map, const LwValue *tree, GError **error);
