/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A map of Tiled's as a level: the one that it was made from, or a new one, edited to match it. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/exchange/converter.h"
#include "engine/exchange/tiled.h"
#include "formats/error.h"
#include "formats/tiled/packing.h"

static const char *find_signature(const LwTiledMap *map, const char *name) {
  const char *text = lw_tiled_properties_get(map->properties, name);
  for (guint i = 0; !text && i < map->tilesets->len; i++)
    text = lw_tiled_properties_get(((const LwTiledTileset *)map->tilesets->pdata[i])->properties,
                                   name);
  return text;
}

static const LwGame *find_game(const LwTiledMap *map, GError **error) {
  const char *name = find_signature(map, LW_MAP_FORMAT);
  const char *version = find_signature(map, LW_MAP_VERSION);
  if (version && !g_ascii_string_to_signed(version, 10, 1, LW_MAP_LAYOUT_VERSION, NULL, NULL)) {
    lw_fail(error, LW_ERROR_UNREADABLE,
            _("The map’s “%s” is %s, and this Levelwright reads up to %d"), LW_MAP_VERSION, version,
            LW_MAP_LAYOUT_VERSION);
    return NULL;
  }
  g_autoptr(GString) names = g_string_new(NULL);
  for (const LwGame *const *game = lw_games(); *game; game++) {
    if ((*game)->generate)
      continue;
    if (name && g_ascii_strcasecmp((*game)->format->name, name) == 0)
      return *game;
    g_string_append_printf(names, "%s%s", names->len ? ", " : "", (*game)->format->name);
  }
  lw_fail(error, LW_ERROR_UNREADABLE,
          _("The map does not say which game it is for: it or its tileset needs the property “%s”, "
            "with one of %s. An exported level has it"),
          LW_MAP_FORMAT, names->str);
  return NULL;
}

static LwSource *find_original(const LwTiledMap *map, const LwFormat *format, GError **error) {
  const char *packed = lw_tiled_properties_get(map->properties, LW_MAP_ORIGINAL);
  if (!packed || !*packed)
    return lw_source_create(format);
  g_autoptr(GBytes) bytes = lw_tiled_unpack(packed, "zlib", LW_MAX_FILE_BYTES, NULL);
  g_autoptr(LwSource) source =
      bytes ? lw_source_new(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                            format->extension, NULL)
            : NULL;
  if (source && source->format == format)
    return g_steal_pointer(&source);
  lw_fail(error, LW_ERROR_UNREADABLE,
          _("The map’s property “%s” is damaged; remove it to read the map without the level’s "
            "comments"),
          LW_MAP_ORIGINAL);
  return NULL;
}

static gboolean match_size(LwSource *source, const LwTiledMap *map, GError **error) {
  const LwLevel *level = lw_source_level(source, 0);
  if (level->width == map->width && level->height == map->height)
    return TRUE;
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  lw_command_resize(command, level, map->width, map->height, 0);
  if (lw_change_level(source, command, error))
    return TRUE;
  g_prefix_error(error, _("The map has %d × %d cells: "), map->width, map->height);
  return FALSE;
}

typedef struct {
  int grid;
  LwSymbol symbol;
} Meaning;

typedef struct {
  const LwTiledMap *map;
  const LwGame *game;
  const LwLevel *level;
  const LwObjects *objects;
  LwCommand *command;
  GHashTable *meanings; /* from a cell, flips included, to its Meaning */
} Reader;

/* One character, or its number as U+0009; otherwise 0. */
static LwSymbol parse_symbol(const char *text) {
  guint64 number = 0;
  if (g_utf8_strlen(text, -1) == 1)
    number = g_utf8_get_char(text);
  else if (g_str_has_prefix(text, "U+"))
    g_ascii_string_to_unsigned(text + 2, 16, 1, G_MAXUINT16, &number, NULL);
  return lw_symbol_from_character(number) == number ? number : 0;
}

static LwTurn turn_of(guint32 cell) {
  int across = cell & LW_TILED_FLIP_SIDEWAYS ? -1 : 1;
  int down = cell & LW_TILED_FLIP_UPSIDE_DOWN ? -1 : 1;
  return cell & LW_TILED_FLIP_DIAGONALLY ? (LwTurn){.xy = across, .yx = down}
                                         : (LwTurn){.xx = across, .yy = down};
}

/* The symbol for @object as @cell flips it, with any legend entry that this needs. */
static LwSymbol symbol_for(const Reader *reader, const LwObject *object, guint32 cell) {
  const LwGame *game = reader->game;
  g_autoptr(LwObject) turned = game->transform && (cell & ~LW_TILED_NUMBER)
                                   ? game->transform(reader->objects, object, turn_of(cell))
                                   : lw_object_ref(object);
  return !game->symbol_for || (turned == object && object->symbol)
             ? turned->symbol
             : game->symbol_for(reader->level, turned, reader->command);
}

static gboolean interpret(const Reader *reader, guint32 cell, Meaning *meaning, GError **error) {
  const LwTiledTileset *tileset = lw_tiled_map_find_tileset(reader->map, cell);
  if (!tileset)
    return lw_fail(error, LW_ERROR_INVALID, _("Tile %u is in no tileset"), cell & LW_TILED_NUMBER);
  guint32 id = (cell & LW_TILED_NUMBER) - tileset->first;
  const GArray *tile = lw_tiled_tileset_find_tile(tileset, cell);
  const char *grid = lw_tiled_properties_get(tile, LW_TILE_GRID);
  const char *symbol = lw_tiled_properties_get(tile, LW_TILE_SYMBOL);
  const char *definition = lw_tiled_properties_get(tile, LW_TILE_DEFINITION);
  *meaning = (Meaning){grid ? lw_level_find_grid(reader->level, grid) : 0,
                       symbol ? parse_symbol(symbol) : 0};
  if (meaning->grid < 0)
    return lw_fail(
        error, LW_ERROR_INVALID,
        _("Tile %u of the tileset “%s” is for the grid “%s”, which this game does not have"), id,
        tileset->name, grid);

  g_autoptr(LwObject) defined = !symbol && definition && reader->game->define
                                    ? reader->game->define(meaning->grid, 0, definition)
                                    : NULL;
  const LwObject *object =
      meaning->symbol ? lw_objects_find(reader->objects, meaning->grid, meaning->symbol) : defined;
  if (object)
    meaning->symbol = symbol_for(reader, object, cell);
  return meaning->symbol ||
         lw_fail(error, LW_ERROR_INVALID,
                 _("Tile %u of the tileset “%s” stands for nothing: it needs the property “%s”, "
                   "with one character"),
                 id, tileset->name, LW_TILE_SYMBOL);
}

static const Meaning *find_meaning(const Reader *reader, guint32 cell, GError **error) {
  Meaning *meaning = g_hash_table_lookup(reader->meanings, GUINT_TO_POINTER(cell));
  if (meaning)
    return meaning;
  meaning = g_new0(Meaning, 1);
  g_hash_table_insert(reader->meanings, GUINT_TO_POINTER(cell), meaning);
  return interpret(reader, cell, meaning, error) ? meaning : NULL;
}

/* A tile goes to its own grid, whichever layer it is on. */
static gboolean match_cell(const Reader *reader, int x, int y, GError **error) {
  const LwTiledLayer *owners[LW_MAX_GRIDS] = {NULL};
  LwSymbol symbols[LW_MAX_GRIDS] = {0};
  for (guint i = 0; i < reader->map->layers->len; i++) {
    const LwTiledLayer *layer = reader->map->layers->pdata[i];
    guint32 cell = layer->cells[(gsize)y * reader->map->width + x];
    if (!(cell & LW_TILED_NUMBER))
      continue;
    const Meaning *meaning = find_meaning(reader, cell, error);
    if (!meaning) {
      g_prefix_error(error, _("Layer “%s”, cell %d,%d: "), layer->name, x, y);
      return FALSE;
    }
    if (owners[meaning->grid] && symbols[meaning->grid] != meaning->symbol)
      return lw_fail(error, LW_ERROR_INVALID,
                     _("Cell %d,%d has “%s” on the layer “%s” and “%s” on “%s”, and can hold only "
                       "one of them"),
                     x, y, lw_symbol_text(symbols[meaning->grid]).text, owners[meaning->grid]->name,
                     lw_symbol_text(meaning->symbol).text, layer->name);
    owners[meaning->grid] = layer;
    symbols[meaning->grid] = meaning->symbol;
  }
  for (int grid = 0; grid < reader->level->n_grids; grid++) {
    LwSymbol symbol = owners[grid] ? symbols[grid] : reader->level->grids[grid].blank;
    if (symbol != lw_grid_get(&reader->level->grids[grid], x, y))
      lw_command_set_cell(reader->command, grid, x, y, symbol);
  }
  return TRUE;
}

static gboolean match_cells(LwSource *source, const LwGame *game, const LwTiledMap *map,
                            GError **error) {
  const LwLevel *level = lw_source_level(source, 0);
  g_autoptr(LwObjects) objects = lw_game_objects(game, level);
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  g_autoptr(GHashTable) meanings = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  Reader reader = {map, game, level, objects, command, meanings};
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      if (!match_cell(&reader, x, y, error))
        return FALSE;
  return lw_change_level(source, command, error);
}

const char *lw_exchange_import_format(const char *path) {
  static const char *const names[] = {[LW_TILED_TMX] = "tmx", [LW_TILED_TMJ] = "tmj"};
  return names[lw_tiled_detect(path)];
}

gboolean lw_exchange_can_import(const char *path) {
  return lw_exchange_import_format(path) != NULL;
}

LwSource *lw_exchange_import(const char *path, GError **error) {
  g_autoptr(LwTiledMap) map = lw_tiled_map_load(path, error);
  const LwGame *game = map ? find_game(map, error) : NULL;
  g_autoptr(LwSource) source = game ? find_original(map, game->format, error) : NULL;
  if (!source)
    return NULL;
  source->takes_any_character = TRUE;
  if (!lw_options_from_properties(source, map->properties, error) ||
      !match_size(source, map, error) || !match_cells(source, game, map, error))
    return NULL;
  source->takes_any_character = FALSE;
  if (!lw_encoding_holds(&source->encoding, source->text->str, source->text->len, NULL))
    source->encoding = (LwEncoding){.charset = LW_CHARSET_UTF8};
  return g_steal_pointer(&source);
}

LwLevelFile *lw_exchange_open(const char *path, GError **error) {
  if (!lw_exchange_can_import(path))
    return lw_level_file_open(path, error);
  LwSource *source = lw_exchange_import(path, error);
  return source ? lw_level_file_new(source, path, NULL, NULL) : NULL;
}
