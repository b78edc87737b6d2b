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
      g_string_append_printf(text, "%s%u%s", i % map->width ? "" : "\n", layer->cells[i],
                             i + 1 < area ? "," : "\n");
    return;
  }
  g_autofree guint32 *stored = g_new(guint32, area);
  for (gsize i = 0; i < area; i++)
    stored[i] = GUINT32_TO_LE(layer->cells[i]);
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

static void append_json_properties(GString *json, const GArray *properties, int depth) {
  g_string_append(json, "\"properties\":[");
  for (guint i = 0; i < properties->len; i++) {
    const LwTiledProperty *property = &g_array_index(properties, LwTiledProperty, i);
    g_string_append_printf(json, "%s\n%*s {\"name\":", i ? "," : "", depth, "");
    lw_json_append_string(json, property->name);
    g_string_append_printf(json, ", \"type\":\"%s\", \"value\":", type_names[property->type]);
    if (property->type == LW_TILED_STRING)
      lw_json_append_string(json, property->text);
    else
      g_string_append(json, property->text);
    g_string_append_c(json, '}');
  }
  g_string_append_c(json, ']');
}

static void append_json_tileset(GString *json, const LwTiledTileset *tileset, int size) {
  g_string_append_printf(json, "\n  {\"firstgid\":%u, \"name\":", tileset->first);
  lw_json_append_string(json, tileset->name);
  lw_json_append_string(g_string_append(json, ", \"image\":"), tileset->image);
  g_string_append_printf(
      json,
      ", \"imagewidth\":%d, \"imageheight\":%d,\n   \"tilewidth\":%d, \"tileheight\":%d, "
      "\"tilecount\":%d, \"columns\":%d, \"margin\":0, \"spacing\":0,\n   ",
      tileset->columns * size, tileset->rows * size, size, size, tileset->columns * tileset->rows,
      tileset->columns);
  append_json_properties(json, tileset->properties, 3);
  g_string_append(json, ",\n   \"tiles\":[");
  for (guint i = 0; i < tileset->tiles->len; i++) {
    const LwTiledTile *tile = &g_array_index(tileset->tiles, LwTiledTile, i);
    g_string_append_printf(json, "%s\n    {\"id\":%u, ", i ? "," : "", tile->id);
    append_json_properties(json, tile->properties, 4);
    g_string_append_c(json, '}');
  }
  g_string_append(json, "]}");
}

static void append_json_layer(GString *json, const LwTiledMap *map, guint index) {
  const LwTiledLayer *layer = map->layers->pdata[index];
  g_string_append_printf(json, "\n  {\"id\":%u, \"type\":\"tilelayer\", \"name\":", index + 1);
  lw_json_append_string(json, layer->name);
  g_string_append_printf(
      json, ", \"x\":0, \"y\":0, \"width\":%d, \"height\":%d, \"opacity\":1, \"visible\":true, %s",
      map->width, map->height,
      is_packed(map) ? "\"encoding\":\"base64\", \"compression\":\"zlib\", \"data\":\""
                     : "\"data\":[");
  append_cells(json, map, layer);
  g_string_append(json, is_packed(map) ? "\"}" : "  ]}");
}

char *lw_tiled_map_to_tmj(const LwTiledMap *map) {
  GString *json = g_string_new(NULL);
  g_string_append_printf(
      json,
      "{\"type\":\"map\", \"version\":\"1.8\", \"orientation\":\"orthogonal\", "
      "\"renderorder\":\"right-down\",\n \"width\":%d, \"height\":%d, \"tilewidth\":%d, "
      "\"tileheight\":%d, \"infinite\":false,\n \"backgroundcolor\":\"#%06x\", \"nextlayerid\":%u, "
      "\"nextobjectid\":1,\n ",
      map->width, map->height, map->tile_size, map->tile_size, map->background,
      map->layers->len + 1);
  append_json_properties(json, map->properties, 1);
  g_string_append(json, ",\n \"tilesets\":[");
  for (guint i = 0; i < map->tilesets->len; i++)
    append_json_tileset(g_string_append(json, i ? "," : ""), map->tilesets->pdata[i],
                        map->tile_size);
  g_string_append(json, "],\n \"layers\":[");
  for (guint i = 0; i < map->layers->len; i++)
    append_json_layer(g_string_append(json, i ? "," : ""), map, i);
  return g_string_free(g_string_append(json, "]\n}\n"), FALSE);
}
