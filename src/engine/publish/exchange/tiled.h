/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a level is laid out as a map of Tiled's; docs/exchange.md tells users the same. */
#pragma once

#include "formats/model/source.h"
#include "formats/tiled/map.h"

#define LW_MAP_LAYOUT_VERSION 1

/* The properties of a map that are not options. The first two are its tileset's too. */
#define LW_MAP_PREFIX "levelwright:"
#define LW_MAP_FORMAT LW_MAP_PREFIX "format"
#define LW_MAP_VERSION LW_MAP_PREFIX "version"
/* The level's text. What differs in the map is applied to it as edits, so that comments and
 * whatever else a map has no place for come back. A map does without it. */
#define LW_MAP_ORIGINAL LW_MAP_PREFIX "original"
/* The id of a level from a pack, which tells it from others that have the same text. */
#define LW_MAP_LEVEL LW_MAP_PREFIX "level"
/* The game whose generator made the map. Such a map is no level, and is not read again. */
#define LW_MAP_GENERATED LW_MAP_PREFIX "generated"

/* A tile's properties. One that the level has no symbol for yet has a definition instead. */
#define LW_TILE_SYMBOL "symbol"
#define LW_TILE_DEFINITION "definition"
#define LW_TILE_GRID "grid"
#define LW_TILE_NAME "name"

/* What LW_MAP_ORIGINAL holds for level @index: the whole file, or out of a pack a file of its own.
 * NULL if there is no such text. The bytes last until @source changes. */
GBytes *lw_level_as_original(const LwSource *source, guint index);

/* Adds the options and legends of @level, each as the path and the text that would set it. */
void lw_options_to_properties(const LwFormat *format, const LwLevel *level, GArray *properties);
/* Changes those of level @index that differ from @properties. */
gboolean lw_options_from_properties(LwSource *source, guint index, const GArray *properties,
                                    GError **error);

typedef enum { LW_TILED_NOT_A_MAP, LW_TILED_TMX, LW_TILED_TMJ } LwTiledFormat;

/* The visible ASCII at both ends of the file, which is the same in every encoding that we read. */
char *lw_sample_file(const char *path);
/* Goes by the two ends of the file, and then by its name. */
LwTiledFormat lw_tiled_detect(const char *path);
