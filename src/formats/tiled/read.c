/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A map from the tree of either format. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/error.h"
#include "formats/file.h"
#include "formats/json.h"
#include "formats/paths.h"
#include "formats/source.h"
#include "formats/tiled/map.h"
#include "formats/tiled/packing.h"
#include "formats/tiled/xml.h"

#define MAX_TILESETS 256
#define MAX_CELLS ((gsize)8 * LW_TILED_MAX_SIDE * LW_TILED_MAX_SIDE) /* in all layers together */
#define CSV_GAP ", \t\r\n"

static const char *string_in(const LwValue *record, const char *key) {
  return lw_value_string(lw_value_get(record, key), "");
}

/* A whole number that fits a cell, or else -1. */
static gint64 to_number(const LwValue *value) {
  gint64 number = -1;
  double given = lw_value_number(value, -1);
  if (value && value->string)
    g_ascii_string_to_signed(value->string, 10, 0, G_MAXUINT32, &number, NULL);
  else if (given >= 0 && given <= G_MAXUINT32 && given == (double)(gint64)given)
    number = (gint64)given;
  return number;
}

static gint64 number_in(const LwValue *record, const char *key) {
  return to_number(lw_value_get(record, key));
}

static LwValue *load_tree(const char *path, const char *type, GError **error) {
  GString *bytes = lw_file_read(path, LW_MAX_FILE_BYTES, error);
  LwEncoding encoding = {0};
  g_autoptr(GString) text = bytes ? lw_decode(bytes, &encoding, error) : NULL;
  if (!text)
    return NULL;
  g_autoptr(LwValue) tree = text->str[strspn(text->str, " \t\r\n")] == '<'
                                ? lw_tiled_parse_xml(text, error)
                                : lw_json_parse(text->str, error);
  const char *found = lw_value_string(lw_value_get(tree, "type"), type);
  if (g_str_equal(found, type))
    return g_steal_pointer(&tree);
  lw_fail(error, LW_ERROR_UNREADABLE, _("It holds a “%s”, where a “%s” of Tiled’s was expected"),
          found, type);
  return NULL;
}

static void read_properties(const LwValue *owner, GArray *properties) {
  const LwValue *list = lw_value_get(owner, "properties");
  for (guint i = 0; i < lw_value_count(list); i++) {
    /* Before Tiled 1.2 they were an object from name to value. */
    const LwValue *property = lw_value_at(list, i);
    const LwValue *value = property->key ? property : lw_value_get(property, "value");
    g_autoptr(GString) text = g_string_new(lw_value_string(value, ""));
    if (value && !value->string)
      lw_json_append_value(text, value);
    lw_tiled_properties_add(properties, property->key ? property->key : string_in(property, "name"),
                            text->str, LW_TILED_STRING);
  }
}

static gboolean read_tileset(LwTiledMap *map, const LwValue *entry, const char *folder,
                             GError **error) {
  const char *source = string_in(entry, "source");
  g_autofree char *path = lw_path_join(folder, source);
  g_autoptr(GError) cause = NULL;
  g_autoptr(LwValue) tree = *source ? load_tree(path, "tileset", &cause) : lw_value_ref(entry);
  if (!tree) {
    g_autofree char *described = lw_error_describe(cause, source);
    return lw_fail_at(error, LW_ERROR_UNREADABLE, entry->span.line, entry->span.column,
                      _("A tileset cannot be read: %s"), described);
  }
  LwTiledTileset *tileset = lw_tiled_map_add_tileset(map, string_in(tree, "name"),
                                                     (guint32)MAX(number_in(entry, "firstgid"), 1));
  read_properties(tree, tileset->properties);
  const LwValue *tiles = lw_value_get(tree, "tiles");
  for (guint i = 0; i < lw_value_count(tiles); i++) {
    const LwValue *tile = lw_value_at(tiles, i);
    read_properties(tile, lw_tiled_tileset_add_tile(tileset, (guint32)number_in(tile, "id")));
  }
  return TRUE;
}

/* These three fill in at most @area cells, and return how many there were, or -1. */
static gssize read_list(const LwValue *list, guint32 *cells, gsize area, GError **error) {
  for (guint i = 0; i < MIN(lw_value_count(list), area); i++) {
    gint64 cell = to_number(lw_value_at(list, i));
    if (cell < 0) {
      lw_fail(error, LW_ERROR_SYNTAX, _("Its entry %u is not the number of a tile"), i + 1);
      return -1;
    }
    cells[i] = (guint32)cell;
  }
  return lw_value_count(list);
}

static gssize read_csv(const char *at, guint32 *cells, gsize area, GError **error) {
  gsize count = 0;
  for (; *(at += strspn(at, CSV_GAP)); count++) {
    const char *start = at;
    guint64 cell = 0;
    for (; g_ascii_isdigit(*at) && cell <= G_MAXUINT32; at++)
      cell = cell * 10 + (*at - '0');
    if (at == start || cell > G_MAXUINT32) {
      lw_fail(error, LW_ERROR_SYNTAX, _("Its entry %u is not the number of a tile"),
              (guint)count + 1);
      return -1;
    }
    if (count < area)
      cells[count] = (guint32)cell;
  }
  return (gssize)count;
}

static gssize read_base64(const LwValue *layer, guint32 *cells, gsize area, GError **error) {
  g_autoptr(GBytes) bytes = lw_tiled_unpack(
      string_in(layer, "data"), string_in(layer, "compression"), area * sizeof *cells, error);
  if (!bytes)
    return -1;
  gsize count = g_bytes_get_size(bytes) / sizeof *cells;
  const guint32 *stored = g_bytes_get_data(bytes, NULL);
  for (gsize i = 0; i < MIN(count, area); i++)
    cells[i] = GUINT32_FROM_LE(stored[i]);
  return (gssize)count;
}

static gboolean read_tile_layer(LwTiledMap *map, const LwValue *layer, GError **error) {
  gsize area = lw_tiled_map_area(map);
  if ((map->layers->len + 1) * area > MAX_CELLS)
    return lw_fail(error, LW_ERROR_TOO_BIG, _("With it the layers have more than %u cells"),
                   (guint)MAX_CELLS);
  if (number_in(layer, "width") >= 0 && number_in(layer, "width") != map->width)
    return lw_fail(error, LW_ERROR_INVALID, _("It is not as wide as the map"));
  const char *encoding = string_in(layer, "encoding");
  if (!g_strv_contains((const char *const[]){"", "csv", "base64", NULL}, encoding))
    return lw_fail(error, LW_ERROR_UNREADABLE, _("The encoding “%s” cannot be read"), encoding);

  guint32 *cells = lw_tiled_map_add_layer(map, string_in(layer, "name"))->cells;
  const LwValue *data = lw_value_get(layer, "data");
  gssize count = !data || !data->string            ? read_list(data, cells, area, error)
                 : g_str_equal(encoding, "base64") ? read_base64(layer, cells, area, error)
                                                   : read_csv(data->string, cells, area, error);
  if (count >= 0 && (gsize)count != area)
    return lw_fail(error, LW_ERROR_SYNTAX, _("The map has %d × %d cells, but this layer %u"),
                   map->width, map->height, (guint)count);
  return count >= 0;
}

static gboolean read_layer(LwTiledMap *map, const LwValue *layer, GError **error) {
  const char *type = string_in(layer, "type");
  if (g_str_equal(type, "tilelayer"))
    return read_tile_layer(map, layer, error);
  if (g_str_equal(type, "objectgroup"))
    return lw_value_count(lw_value_get(layer, "objects")) == 0 ||
           lw_fail(error, LW_ERROR_INVALID, _("It holds objects, and a level can take only tiles"));
  return lw_fail(error, LW_ERROR_INVALID, _("Its type is “%s”, and a level can take only tiles"),
                 type);
}

static gboolean read_layers(LwTiledMap *map, const LwValue *owner, GError **error) {
  const LwValue *layers = lw_value_get(owner, "layers");
  for (guint i = 0; i < lw_value_count(layers); i++) {
    const LwValue *layer = lw_value_at(layers, i);
    g_autoptr(GError) cause = NULL;
    if (g_str_equal(string_in(layer, "type"), "group")) {
      if (!read_layers(map, layer, error))
        return FALSE;
    } else if (!read_layer(map, layer, &cause)) {
      return lw_fail_at(error, cause->code, layer->span.line, layer->span.column,
                        _("Layer “%s”: %s"), string_in(layer, "name"), cause->message);
    }
  }
  return TRUE;
}

static gboolean check_shape(const LwValue *tree, GError **error) {
  const char *orientation = string_in(tree, "orientation");
  if (*orientation && !g_str_equal(orientation, "orthogonal"))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("The map’s orientation is “%s”, and a level’s is orthogonal"), orientation);
  if (number_in(tree, "infinite") > 0)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("The map is infinite; turn that off in Tiled’s Map Properties"));
  gint64 width = number_in(tree, "width");
  gint64 height = number_in(tree, "height");
  if (MIN(width, height) < 1 || MAX(width, height) > LW_TILED_MAX_SIDE)
    return lw_fail(error, LW_ERROR_TOO_BIG, _("A map’s width and height must be from 1 to %d"),
                   LW_TILED_MAX_SIDE);
  return lw_value_count(lw_value_get(tree, "tilesets")) <= MAX_TILESETS ||
         lw_fail(error, LW_ERROR_TOO_BIG, _("The map has more than %d tilesets"), MAX_TILESETS);
}

LwTiledMap *lw_tiled_map_load(const char *path, GError **error) {
  g_autoptr(LwValue) tree = load_tree(path, "map", error);
  if (!tree || !check_shape(tree, error))
    return NULL;
  g_autoptr(LwTiledMap) map =
      lw_tiled_map_new((int)number_in(tree, "width"), (int)number_in(tree, "height"));
  read_properties(tree, map->properties);
  g_autofree char *folder = g_path_get_dirname(path);
  const LwValue *tilesets = lw_value_get(tree, "tilesets");
  for (guint i = 0; i < lw_value_count(tilesets); i++)
    if (!read_tileset(map, lw_value_at(tilesets, i), folder, error))
      return NULL;
  return read_layers(map, tree, error) ? g_steal_pointer(&map) : NULL;
}
