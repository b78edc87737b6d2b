/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two files of an exported map: the map itself, and the picture of its one tileset. */
#pragma once

#include "engine/publish/exchange/converter.h"
#include "formats/tiled/map.h"

#define LW_TILED_TILE_SIZE 32
#define LW_TILED_MAX_TILES 8000 /* which keeps the picture within cairo's 32,767 pixels */

typedef struct {
  LwTiledMap *map;
  GPtrArray *pictures; /* a cairo surface for each tile */
} LwTiledOutput;

LwTiledOutput lw_tiled_output_start(int width, int height, const char *tileset_name);
void lw_tiled_output_clear(LwTiledOutput *output);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwTiledOutput, lw_tiled_output_clear)

static inline LwTiledTileset *lw_tiled_output_tileset(const LwTiledOutput *output) {
  return output->map->tilesets->pdata[0];
}

/* Takes @picture, and returns the tile's properties. Cells call the tile by the number of tiles
 * that there now are. */
GArray *lw_tiled_output_add_tile(LwTiledOutput *output, cairo_surface_t *picture);
/* Fails if @count is more tiles than a tileset can have. */
gboolean lw_tiled_check_tile_count(guint count, GError **error);

/* Makes the map of the first level of @request. */
typedef gboolean LwMakeTiledOutput(const LwExchangeRequest *request, LwTiledOutput *output,
                                   GError **error);
LwMakeTiledOutput lw_tiled_output_of_grid, lw_tiled_output_of_generated;
