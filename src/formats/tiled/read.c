/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A map from the tree of either format. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/model/source.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/json.h"
#include "formats/text/paths.h"
#include "formats/tiled/tree.h"
#include "formats/tiled/xml.h"

#define MAX_TILESETS 256

gint64 lw_tiled_to_number(const LwValue *value) {
  gint64 number = LW_TILED_NO_NUMBER;
  if (!value)
    return number;
  double given = value->number;
  gboolean is_number = value->type == LW_VALUE_NUMBER || value->type == LW_VALUE_BOOLEAN;
  if (value->string)
    g_ascii_string_to_signed(value->string, 10, G_MININT32, G_MAXUINT32, &number, NULL);
  else if (is_number && given >= G_MININT32 && given <= G_MAXUINT32 &&
           given == (double)(gint64)given)
    number = (gint64)given;
  return number;
}

static LwValue *load_tree(const char *path, const char *type, GError **error) {
  g_autoptr(GString) text = lw_file_read_text(path, LW_MAX_FILE_BYTES, error);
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

/* The file that a map calls @source, from the first of the map's @places that has it. */
static char *locate_tileset(GStrv places, const char *source) {
  for (char **place = places;; place++) {
    g_autofree char *folder = g_path_get_dirname(*place);
    g_autofree char *path = lw_path_join(folder, source);
    if (!place[1] || g_file_test(path, G_FILE_TEST_EXISTS))
      return g_steal_pointer(&path);
  }
}

/* One that cannot be read is kept with its fault, which matters only if a cell uses it. Tiled
 * itself leaves such tilesets behind, like the one built into it for its automapping rules. */
static void read_tileset(LwTiledMap *map, const LwValue *entry, GStrv places) {
  const char *source = lw_tiled_string(entry, "source");
  g_autofree char *path = locate_tileset(places, source);
  g_autoptr(GError) cause = NULL;
  g_autoptr(LwValue) tree = *source ? load_tree(path, "tileset", &cause) : lw_value_ref(entry);
  LwTiledTileset *tileset = lw_tiled_map_add_tileset(
      map, lw_tiled_string(tree, "name"), (guint32)MAX(lw_tiled_number(entry, "firstgid"), 1));
  if (!tree) {
    g_autofree char *described = lw_error_describe(cause, source);
    lw_fail_at(&tileset->fault, LW_ERROR_UNREADABLE, entry->span.line, entry->span.column,
               _("A tileset cannot be read: %s"), described);
    return;
  }

  lw_tiled_read_properties(tree, tileset->properties);
  const LwValue *tiles = lw_value_get(tree, "tiles");
  for (guint i = 0; i < lw_value_count(tiles); i++) {
    const LwValue *tile = lw_value_at(tiles, i);
    gint64 id = lw_tiled_number(tile, "id");
    if (id >= 0)
      lw_tiled_read_properties(tile, lw_tiled_tileset_add_tile(tileset, (guint32)id));
  }
}

static gboolean check_used_tilesets(LwTiledMap *map, GError **error) {
  guint32 looked_up[256] = {0}; /* recent numbers, by their last byte */
  for (guint i = 0; i < map->layers->len; i++) {
    const LwTiledLayer *layer = map->layers->pdata[i];
    for (gsize at = 0; at < lw_tiled_map_area(map); at++) {
      guint32 number = lw_tiled_layer_get(layer, at) & LW_TILED_NUMBER;
      if (!number || looked_up[(guint8)number] == number)
        continue;
      looked_up[(guint8)number] = number;
      LwTiledTileset *tileset = (LwTiledTileset *)lw_tiled_map_find_tileset(map, number);
      if (tileset && tileset->fault) {
        g_propagate_error(error, g_error_copy(tileset->fault));
        return FALSE;
      }
      if (tileset)
        tileset->is_used = TRUE;
    }
  }
  return TRUE;
}

static gboolean check_shape(const LwValue *tree, GError **error) {
  const char *orientation = lw_tiled_string(tree, "orientation");
  if (*orientation && !g_str_equal(orientation, "orthogonal"))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("The map’s orientation is “%s”, and a level’s is orthogonal"), orientation);
  return lw_value_count(lw_value_get(tree, "tilesets")) <= MAX_TILESETS ||
         lw_fail(error, LW_ERROR_TOO_BIG, _("The map has more than %d tilesets"), MAX_TILESETS);
}

/* An infinite map starts without cells, whatever size it declares. */
static LwTiledMap *begin_map(const LwValue *tree, GError **error) {
  gint64 width = lw_tiled_number(tree, "width");
  gint64 height = lw_tiled_number(tree, "height");
  gboolean has_size = MIN(width, height) >= 1 && MAX(width, height) <= LW_TILED_MAX_SIDE;
  if (lw_tiled_number(tree, "infinite") > 0) {
    LwTiledMap *map = lw_tiled_map_new(0, 0);
    map->is_infinite = TRUE;
    map->declared_width = has_size ? (int)width : 0;
    map->declared_height = has_size ? (int)height : 0;
    return map;
  }

  if (has_size)
    return lw_tiled_map_new((int)width, (int)height);
  lw_fail(error, LW_ERROR_TOO_BIG, _("A map’s width and height must be from 1 to %d"),
          LW_TILED_MAX_SIDE);
  return NULL;
}

LwTiledMap *lw_tiled_map_load(const char *path, GError **error) {
  g_autoptr(LwValue) tree = load_tree(path, "map", error);
  g_autoptr(LwTiledMap) map = tree && check_shape(tree, error) ? begin_map(tree, error) : NULL;
  if (!map)
    return NULL;

  lw_tiled_read_properties(tree, map->properties);
  g_auto(GStrv) places = lw_path_list_places(path);
  const LwValue *tilesets = lw_value_get(tree, "tilesets");
  for (guint i = 0; i < lw_value_count(tilesets); i++)
    read_tileset(map, lw_value_at(tilesets, i), places);
  if (!lw_tiled_read_layers(map, tree, error) || !check_used_tilesets(map, error))
    return NULL;
  return g_steal_pointer(&map);
}
