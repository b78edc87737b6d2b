/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A map of the Tiled editor, as far as a grid of cells needs one: properties, tilesets and tile
 * layers. It is read from and written to both of Tiled's formats, and knows nothing of games. */
#pragma once

#include <glib.h>

#define LW_TILED_MAX_SIDE 4096

/* A cell is a tile's number, 0 for none, and these bits. The diagonal flip comes first. */
#define LW_TILED_FLIP_SIDEWAYS 0x80000000U
#define LW_TILED_FLIP_UPSIDE_DOWN 0x40000000U
#define LW_TILED_FLIP_DIAGONALLY 0x20000000U
#define LW_TILED_NUMBER 0x0fffffffU

typedef enum { LW_TILED_STRING, LW_TILED_INT, LW_TILED_BOOL } LwTiledType;

typedef struct {
  char *name;
  char *text;
  LwTiledType type; /* only for writing */
} LwTiledProperty;

/* Properties are GArrays of LwTiledProperty. */
GArray *lw_tiled_properties_new(void);
/* Characters that XML cannot carry become U+FFFD. */
void lw_tiled_properties_add(GArray *properties, const char *name, const char *text,
                             LwTiledType type);
/* The text of the last that has @name, or NULL. */
const char *lw_tiled_properties_get(const GArray *properties, const char *name);

typedef struct {
  guint32 id; /* in its tileset, from 0 */
  GArray *properties;
} LwTiledTile;

typedef struct {
  char *name;
  guint32 first; /* the number that cells give its tile 0 */
  GArray *properties;
  GArray *tiles; /* LwTiledTile: those that have properties */

  /* Only from reading. */
  gboolean is_used; /* by any cell */
  GError *fault;    /* why an unused one cannot be read, or NULL */

  /* Only for writing. */
  char *image;
  int columns;
  int rows;
} LwTiledTileset;

typedef struct {
  char *name;
  guint32 *cells; /* as many as the map has, in reading order; NULL once the layer is compact */

  /* A compact layer has one byte for each cell, which is an index into its palette. */
  guint8 *indexes;
  guint32 *palette;
} LwTiledLayer;

static inline guint32 lw_tiled_layer_get(const LwTiledLayer *layer, gsize at) {
  return layer->cells ? layer->cells[at] : layer->palette[layer->indexes[at]];
}

/* Makes a large layer of @area cells compact, if it has few enough different ones. */
void lw_tiled_layer_compact(LwTiledLayer *layer, gsize area);

/* A rectangle of cells, in the coordinates that Tiled shows. */
typedef struct {
  int x;
  int y;
  int width;
  int height;
} LwTiledBox;

/* An infinite map is kept as the smallest rectangle that holds its tiles, which may be empty. */
typedef struct {
  int width;
  int height;
  gboolean is_infinite;
  int left; /* where the layers' first cell is; 0,0 unless the map is infinite */
  int top;
  int declared_width; /* by an infinite map: the size that it last had as a finite one, or 0 */
  int declared_height;
  GArray *properties;
  GPtrArray *tilesets; /* LwTiledTileset */
  GPtrArray *layers;   /* LwTiledLayer, from the back to the front, and without their groups */

  /* Only for writing. */
  int tile_size;
  guint32 background; /* RGB */
} LwTiledMap;

LwTiledMap *lw_tiled_map_new(int width, int height);
void lw_tiled_map_free(LwTiledMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTiledMap, lw_tiled_map_free)

/* The map keeps what these return. */
LwTiledLayer *lw_tiled_map_add_layer(LwTiledMap *map, const char *name);
LwTiledTileset *lw_tiled_map_add_tileset(LwTiledMap *map, const char *name, guint32 first);
/* Returns the tile's properties. */
GArray *lw_tiled_tileset_add_tile(LwTiledTileset *tileset, guint32 id);

/* The tileset that @cell's tile is of, or NULL. */
const LwTiledTileset *lw_tiled_map_find_tileset(const LwTiledMap *map, guint32 cell);
/* The properties of @cell's tile, or NULL. */
const GArray *lw_tiled_tileset_find_tile(const LwTiledTileset *tileset, guint32 cell);

static inline gsize lw_tiled_map_area(const LwTiledMap *map) {
  return (gsize)map->width * map->height;
}

/* Where the layers have the cell at Tiled's coordinates; -1 outside the map. */
static inline gssize lw_tiled_map_locate(const LwTiledMap *map, int x, int y) {
  x -= map->left;
  y -= map->top;
  gboolean is_inside = x >= 0 && y >= 0 && x < map->width && y < map->height;
  return is_inside ? (gssize)y * map->width + x : -1;
}

/* Either format, with the tilesets that its cells use. Refuses whatever is not tiles on a grid. */
LwTiledMap *lw_tiled_map_load(const char *path, GError **error);

char *lw_tiled_map_to_tmx(const LwTiledMap *map);
char *lw_tiled_map_to_tmj(const LwTiledMap *map);
