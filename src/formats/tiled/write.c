/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A map as TMX and as TMJ, in version 1.8 of Tiled's formats. */
#include "formats/text/json.h"
#include "formats/tiled/map.h"
#include "formats/tiled/packing.h"

/* Up to this size a layer is written as numbers, which people can read and compare. */
#define MAX_PLAIN_CELLS 65536

static const char *const type_names[] = {"string", "int", "bool"};

static gboolean is_packed(const LwTiledMap *map) {
  return lw_tiled_map_area(map) > MAX_PLAIN_CELLS;
}

static void append_cells(GString *text, const LwTiledMap *map, const LwTiledLayer *layer) {
  gsize area = lw_tiled_map_area(map);
  if (!is_packed(map)) {
    for (gsize i = 0; i < area; i++)
      g_string_append_printf(text, "%s%u%s", i % map->width ? "" : "\n",
                             lw_tiled_layer_get(layer, i), i + 1 < area ? "," : "\n");
    return;
  }
  g_autofree guint32 *stored = g_new(guint32, area);
  for (gsize i = 0; i < area; i++)
    stored[i] = GUINT32_TO_LE(lw_tiled_layer_get(layer, i));
  g_autofree char *packed = lw_tiled_pack(stored, area * sizeof *stored);
  g_string_append(text, packed);
}

static void append_attribute(GString *xml, const char *name, const char *value) {
  g_autofree char *escaped = g_markup_escape_text(value, -1);
  g_string_append_printf(xml, " %s=\"", name);
  /* Written plainly, these would be read as spaces. */
  for (const char *at = escaped; *at; at++) {
    if (*at == '\n' || *at == '\t')
      g_string_append_printf(xml, "&#%d;", *at);
    else
      g_string_append_c(xml, *at);
  }
  g_string_append_c(xml, '"');
}

static void append_xml_properties(GString *xml, const GArray *properties, int depth) {
  g_string_append_printf(xml, "%*s<properties>\n", depth, "");
  for (guint i = 0; i < properties->len; i++) {
    const LwTiledProperty *property = &g_array_index(properties, LwTiledProperty, i);
    g_string_append_printf(xml, "%*s <property", depth, "");
    append_attribute(xml, "name", property->name);
    if (property->type != LW_TILED_STRING)
      append_attribute(xml, "type", type_names[property->type]);
    append_attribute(xml, "value", property->text);
    g_string_append(xml, "/>\n");
  }
  g_string_append_printf(xml, "%*s</properties>\n", depth, "");
}

static void append_xml_tileset(GString *xml, const LwTiledTileset *tileset, int size) {
  g_string_append_printf(xml, " <tileset firstgid=\"%u\"", tileset->first);
  append_attribute(xml, "name", tileset->name);
  g_string_append_printf(xml,
                         " tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%d\" columns=\"%d\">\n",
                         size, size, tileset->columns * tileset->rows, tileset->columns);
  append_xml_properties(xml, tileset->properties, 2);
  append_attribute(g_string_append(xml, "  <image"), "source", tileset->image);
  g_string_append_printf(xml, " width=\"%d\" height=\"%d\"/>\n", tileset->columns * size,
                         tileset->rows * size);

  for (guint i = 0; i < tileset->tiles->len; i++) {
    const LwTiledTile *tile = &g_array_index(tileset->tiles, LwTiledTile, i);
    g_string_append_printf(xml, "  <tile id=\"%u\">\n", tile->id);
    append_xml_properties(xml, tile->properties, 3);
    g_string_append(xml, "  </tile>\n");
  }
  g_string_append(xml, " </tileset>\n");
}

char *lw_tiled_map_to_tmx(const LwTiledMap *map) {
  GString *xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  g_string_append_printf(
      xml,
      "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" "
      "height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" backgroundcolor=\"#%06x\" "
      "nextlayerid=\"%u\" nextobjectid=\"1\">\n",
      map->width, map->height, map->tile_size, map->tile_size, map->background,
      map->layers->len + 1);
  append_xml_properties(xml, map->properties, 1);
  for (guint i = 0; i < map->tilesets->len; i++)
    append_xml_tileset(xml, map->tilesets->pdata[i], map->tile_size);

  for (guint i = 0; i < map->layers->len; i++) {
    const LwTiledLayer *layer = map->layers->pdata[i];
    g_string_append_printf(xml, " <layer id=\"%u\"", i + 1);
    append_attribute(xml, "name", layer->name);
    g_string_append_printf(xml, " width=\"%d\" height=\"%d\">\n  <data encoding=%s>", map->width,
                           map->height,
                           is_packed(map) ? "\"base64\" compression=\"zlib\"" : "\"csv\"");
    append_cells(xml, map, layer);
    g_string_append(xml, "</data>\n </layer>\n");
  }
  return g_string_free(g_string_append(xml, "</map>\n"), FALSE);
}

static cJSON *add_object(cJSON *list) {
  cJSON *object = cJSON_CreateObject();
  cJSON_AddItemToArray(list, object);
  return object;
}

static void add_json_properties(cJSON *owner, const GArray *properties) {
  cJSON *list = cJSON_AddArrayToObject(owner, "properties");
  for (guint i = 0; i < properties->len; i++) {
    const LwTiledProperty *property = &g_array_index(properties, LwTiledProperty, i);
    cJSON *json = add_object(list);
    cJSON_AddStringToObject(json, "name", property->name);
    cJSON_AddStringToObject(json, "type", type_names[property->type]);
    if (property->type == LW_TILED_STRING)
      cJSON_AddStringToObject(json, "value", property->text);
    else
      cJSON_AddRawToObject(json, "value", property->text);
  }
}

static void fill_json_tileset(cJSON *json, const LwTiledTileset *tileset, int size) {
  cJSON_AddNumberToObject(json, "firstgid", tileset->first);
  cJSON_AddStringToObject(json, "name", tileset->name);
  cJSON_AddStringToObject(json, "image", tileset->image);
  cJSON_AddNumberToObject(json, "imagewidth", tileset->columns * size);
  cJSON_AddNumberToObject(json, "imageheight", tileset->rows * size);
  cJSON_AddNumberToObject(json, "tilewidth", size);
  cJSON_AddNumberToObject(json, "tileheight", size);
  cJSON_AddNumberToObject(json, "tilecount", tileset->columns * tileset->rows);
  cJSON_AddNumberToObject(json, "columns", tileset->columns);
  cJSON_AddNumberToObject(json, "margin", 0);
  cJSON_AddNumberToObject(json, "spacing", 0);
  add_json_properties(json, tileset->properties);

  cJSON *tiles = cJSON_AddArrayToObject(json, "tiles");
  for (guint i = 0; i < tileset->tiles->len; i++) {
    const LwTiledTile *tile = &g_array_index(tileset->tiles, LwTiledTile, i);
    cJSON *entry = add_object(tiles);
    cJSON_AddNumberToObject(entry, "id", tile->id);
    add_json_properties(entry, tile->properties);
  }
}

static void fill_json_layer(cJSON *json, const LwTiledMap *map, guint index) {
  const LwTiledLayer *layer = map->layers->pdata[index];
  cJSON_AddNumberToObject(json, "id", index + 1);
  cJSON_AddStringToObject(json, "type", "tilelayer");
  cJSON_AddStringToObject(json, "name", layer->name);
  cJSON_AddNumberToObject(json, "x", 0);
  cJSON_AddNumberToObject(json, "y", 0);
  cJSON_AddNumberToObject(json, "width", map->width);
  cJSON_AddNumberToObject(json, "height", map->height);
  cJSON_AddNumberToObject(json, "opacity", 1);
  cJSON_AddTrueToObject(json, "visible");

  g_autoptr(GString) cells = g_string_new(NULL);
  append_cells(cells, map, layer);
  if (is_packed(map)) {
    cJSON_AddStringToObject(json, "encoding", "base64");
    cJSON_AddStringToObject(json, "compression", "zlib");
    cJSON_AddStringToObject(json, "data", cells->str);
  } else {
    /* As text, the cells keep a line for each row. */
    cJSON_AddRawToObject(json, "data", g_string_append_c(g_string_prepend_c(cells, '['), ']')->str);
  }
}

char *lw_tiled_map_to_tmj(const LwTiledMap *map) {
  g_autofree char *background = g_strdup_printf("#%06x", map->background);
  cJSON *json = cJSON_CreateObject();
  cJSON_AddStringToObject(json, "type", "map");
  cJSON_AddStringToObject(json, "version", "1.8");
  cJSON_AddStringToObject(json, "orientation", "orthogonal");
  cJSON_AddStringToObject(json, "renderorder", "right-down");
  cJSON_AddNumberToObject(json, "width", map->width);
  cJSON_AddNumberToObject(json, "height", map->height);
  cJSON_AddNumberToObject(json, "tilewidth", map->tile_size);
  cJSON_AddNumberToObject(json, "tileheight", map->tile_size);
  cJSON_AddFalseToObject(json, "infinite");
  cJSON_AddStringToObject(json, "backgroundcolor", background);
  cJSON_AddNumberToObject(json, "nextlayerid", map->layers->len + 1);
  cJSON_AddNumberToObject(json, "nextobjectid", 1);
  add_json_properties(json, map->properties);

  cJSON *tilesets = cJSON_AddArrayToObject(json, "tilesets");
  for (guint i = 0; i < map->tilesets->len; i++)
    fill_json_tileset(add_object(tilesets), map->tilesets->pdata[i], map->tile_size);
  cJSON *layers = cJSON_AddArrayToObject(json, "layers");
  for (guint i = 0; i < map->layers->len; i++)
    fill_json_layer(add_object(layers), map, i);

  g_autofree char *text = cJSON_Print(json);
  cJSON_Delete(json);
  return g_strconcat(text, "\n", NULL);
}
