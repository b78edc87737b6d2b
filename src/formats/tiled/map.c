/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/tiled/map.h"

#include "formats/text/array.h"

#define PALETTE_SIZE 256
#define LEAST_COMPACT_AREA 65536

static void clear_property(gpointer data) {
  LwTiledProperty *property = data;
  g_free(property->name);
  g_free(property->text);
}

GArray *lw_tiled_properties_new(void) {
  return lw_array_new(sizeof(LwTiledProperty), clear_property);
}

static char *make_carriable(const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *result = g_string_new(NULL);
  for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    gboolean barred = (character < ' ' && character != '\n' && character != '\t') ||
                      character == 0xfffe || character == 0xffff;
    g_string_append_unichar(result, barred ? 0xfffd : character);
  }
  return g_string_free(result, FALSE);
}

void lw_tiled_properties_add(GArray *properties, const char *name, const char *text,
                             LwTiledType type) {
  LwTiledProperty property = {make_carriable(name), make_carriable(text), type};
  g_array_append_val(properties, property);
}

const char *lw_tiled_properties_get(const GArray *properties, const char *name) {
  for (guint i = properties ? properties->len : 0; i-- > 0;)
    if (g_str_equal(g_array_index(properties, LwTiledProperty, i).name, name))
      return g_array_index(properties, LwTiledProperty, i).text;
  return NULL;
}

static void free_layer(gpointer data) {
  LwTiledLayer *layer = data;
  g_free(layer->name);
  g_free(layer->cells);
  g_free(layer->indexes);
  g_free(layer->palette);
  g_free(layer);
}

static void free_tileset(gpointer data) {
  LwTiledTileset *tileset = data;
  for (guint i = 0; i < tileset->tiles->len; i++)
    g_array_unref(g_array_index(tileset->tiles, LwTiledTile, i).properties);
  g_array_unref(tileset->tiles);
  g_array_unref(tileset->properties);
  g_clear_error(&tileset->fault);
  g_free(tileset->name);
  g_free(tileset->image);
  g_free(tileset);
}

LwTiledMap *lw_tiled_map_new(int width, int height) {
  LwTiledMap *map = g_new0(LwTiledMap, 1);
  map->width = width;
  map->height = height;
  map->properties = lw_tiled_properties_new();
  map->tilesets = g_ptr_array_new_with_free_func(free_tileset);
  map->layers = g_ptr_array_new_with_free_func(free_layer);
  return map;
}

void lw_tiled_map_free(LwTiledMap *map) {
  g_array_unref(map->properties);
  g_ptr_array_unref(map->tilesets);
  g_ptr_array_unref(map->layers);
  g_free(map);
}

LwTiledLayer *lw_tiled_map_add_layer(LwTiledMap *map, const char *name) {
  LwTiledLayer *layer = g_new(LwTiledLayer, 1);
  *layer = (LwTiledLayer){g_strdup(name), .cells = g_new0(guint32, lw_tiled_map_area(map))};
  g_ptr_array_add(map->layers, layer);
  return layer;
}

void lw_tiled_layer_compact(LwTiledLayer *layer, gsize area) {
  if (area < LEAST_COMPACT_AREA)
    return;

  g_autofree guint8 *indexes = g_malloc(area);
  g_autofree guint32 *palette = g_new(guint32, PALETTE_SIZE);
  guint count = 0;
  guint index = 0;
  for (gsize at = 0; at < area; at++) {
    guint32 cell = layer->cells[at];
    if (count == 0 || palette[index] != cell)
      for (index = 0; index < count && palette[index] != cell;)
        index++;
    if (index == PALETTE_SIZE)
      return;
    if (index == count)
      palette[count++] = cell;
    indexes[at] = (guint8)index;
  }

  g_clear_pointer(&layer->cells, g_free);
  layer->indexes = g_steal_pointer(&indexes);
  layer->palette = g_steal_pointer(&palette);
}

LwTiledTileset *lw_tiled_map_add_tileset(LwTiledMap *map, const char *name, guint32 first) {
  LwTiledTileset *tileset = g_new(LwTiledTileset, 1);
  *tileset = (LwTiledTileset){g_strdup(name), first, lw_tiled_properties_new(),
                              .tiles = g_array_new(FALSE, FALSE, sizeof(LwTiledTile))};
  g_ptr_array_add(map->tilesets, tileset);
  return tileset;
}

GArray *lw_tiled_tileset_add_tile(LwTiledTileset *tileset, guint32 id) {
  LwTiledTile tile = {id, lw_tiled_properties_new()};
  g_array_append_val(tileset->tiles, tile);
  return tile.properties;
}

const LwTiledTileset *lw_tiled_map_find_tileset(const LwTiledMap *map, guint32 cell) {
  const LwTiledTileset *found = NULL;
  for (guint i = 0; i < map->tilesets->len; i++) {
    const LwTiledTileset *tileset = map->tilesets->pdata[i];
    if (tileset->first <= (cell & LW_TILED_NUMBER) && (!found || tileset->first > found->first))
      found = tileset;
  }
  return found;
}

const GArray *lw_tiled_tileset_find_tile(const LwTiledTileset *tileset, guint32 cell) {
  for (guint i = 0; i < tileset->tiles->len; i++) {
    const LwTiledTile *tile = &g_array_index(tileset->tiles, LwTiledTile, i);
    if (tile->id == (cell & LW_TILED_NUMBER) - tileset->first)
      return tile->properties;
  }
  return NULL;
}
