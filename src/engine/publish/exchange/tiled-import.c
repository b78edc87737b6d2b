/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A map of Tiled's as a level: the one that it was made from, or a new one, edited to match it. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/catalogue/catalogue.h"
#include "engine/play/editing.h"
#include "engine/publish/exchange/converter.h"
#include "engine/publish/exchange/foreign-levels.h"
#include "engine/publish/exchange/tiled-origin.h"
#include "engine/publish/exchange/tiled.h"
#include "formats/text/error.h"
#include "formats/tiled/packing.h"

/* An edit takes far more memory than its cell, so a large map goes into its level in parts. */
#define CELLS_A_COMMAND (1 << 20)

/* The map's own property, or else a tileset's. One that no cell uses may be another game's, and
 * counts only in a map without tiles. */
static const char *find_signature(const LwTiledMap *map, const char *name) {
  gboolean has_tiles = FALSE;
  for (guint i = 0; i < map->tilesets->len; i++)
    has_tiles |= ((const LwTiledTileset *)map->tilesets->pdata[i])->is_used;

  const char *text = lw_tiled_properties_get(map->properties, name);
  for (guint i = 0; !text && i < map->tilesets->len; i++) {
    const LwTiledTileset *tileset = map->tilesets->pdata[i];
    if (tileset->is_used || !has_tiles)
      text = lw_tiled_properties_get(tileset->properties, name);
  }
  return text;
}

static const LwFileKind *find_game(const LwTiledMap *map, GError **error) {
  const char *name = find_signature(map, LW_MAP_FORMAT);
  const char *version = find_signature(map, LW_MAP_VERSION);
  if (version && !g_ascii_string_to_signed(version, 10, 1, LW_MAP_LAYOUT_VERSION, NULL, NULL)) {
    lw_fail(error, LW_ERROR_UNREADABLE,
            _("The map’s “%s” is %s, and this Levelwright reads up to %d"), LW_MAP_VERSION, version,
            LW_MAP_LAYOUT_VERSION);
    return NULL;
  }

  const char *generated_by = find_signature(map, LW_MAP_GENERATED);
  if (generated_by && !name) {
    lw_fail(error, LW_ERROR_UNREADABLE,
            _("This is a generated %s map, which cannot be read back. Edit it in Tiled, or open "
              "the file that it was generated from"),
            generated_by);
    return NULL;
  }

  g_autoptr(GString) names = g_string_new(NULL);
  for (const LwGame *const *game = lw_games(); *game; game++) {
    if ((*game)->kinds[0]->generator)
      continue;
    if (name && g_ascii_strcasecmp((*game)->kinds[0]->format->name, name) == 0)
      return (*game)->kinds[0];
    g_string_append_printf(names, "%s%s", names->len ? ", " : "", (*game)->kinds[0]->format->name);
  }
  lw_fail(error, LW_ERROR_UNREADABLE,
          _("The map does not say which game it is for: it or its tileset needs the property “%s”, "
            "with one of %s. An exported level has it"),
          LW_MAP_FORMAT, names->str);
  return NULL;
}

static LwSource *unpack_original(const char *packed, const LwFormat *format, GError **error) {
  g_autoptr(GBytes) bytes = lw_tiled_unpack(packed, "zlib", LW_MAX_FILE_BYTES, NULL);
  g_autoptr(LwSource) source =
      bytes ? lw_catalogue_read(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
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

static void clear_origin(gpointer data) {
  LwMapOrigin *origin = data;
  lw_tally_free(origin->losses);
  g_clear_pointer(&origin->original, lw_source_free);
  g_free(origin->packed);
  g_free(origin->level_id);
}

/* Takes @original, which is what @packed holds, or NULL. */
static void set_origin(LwSource *source, LwSource *original, const char *packed,
                       const char *level_id) {
  LwMapOrigin *origin = g_atomic_rc_box_new0(LwMapOrigin);
  origin->losses = lw_tally_new();
  origin->original = original;
  origin->packed = g_strdup(packed);
  origin->level_id = g_strdup(level_id);
  source->origin = origin;
  source->clear_origin = clear_origin;
}

void lw_map_origin_restore(LwSource *source, const char *packed, const char *level_id) {
  LwSource *original = *packed ? unpack_original(packed, source->format, NULL) : NULL;
  set_origin(source, original, packed, level_id);
}

/* The level that the map was exported from, or else a new one, with its LwMapOrigin. */
static LwSource *begin_source(const LwTiledMap *map, const LwFormat *format, GError **error) {
  const char *packed = lw_tiled_properties_get(map->properties, LW_MAP_ORIGINAL);
  gboolean has_original = packed && *packed;
  LwSource *source =
      has_original ? unpack_original(packed, format, error) : lw_source_create(format);
  if (source)
    set_origin(source, has_original ? lw_source_copy(source) : NULL, has_original ? packed : "",
               lw_tiled_properties_get(map->properties, LW_MAP_LEVEL));
  return source;
}

/* Some of the columns, or of the rows, of a map. */
typedef struct {
  int start;
  int length;
} Stretch;

/* Along one axis of an infinite map: the part that becomes the level, which was @size cells from 0.
 * It moves with tiles that have moved as a whole, and otherwise grows to hold them. */
static Stretch frame_tiles(Stretch tiles, int size, gboolean can_grow) {
  int end = tiles.start + tiles.length;
  if (tiles.length == size || (tiles.length < size && !can_grow))
    return (Stretch){CLAMP(0, end - size, tiles.start), size};
  int start = MIN(tiles.start, 0);
  return (Stretch){start, MAX(end, size) - start};
}

/* The part of @map that becomes @source's level. The declared size of an infinite map means
 * something only if the map was exported, which its own signature shows. */
static LwTiledBox find_frame(const LwTiledMap *map, const LwSource *source) {
  if (!map->is_infinite)
    return (LwTiledBox){0, 0, map->width, map->height};

  gboolean can_grow = source->format->max_side > 0;
  gboolean keeps_size =
      map->declared_width > 0 && lw_tiled_properties_get(map->properties, LW_MAP_FORMAT);
  const LwLevel *level = lw_source_level(source, 0);
  LwPoint size = {map->width, map->height};
  if (can_grow && keeps_size)
    size = (LwPoint){map->declared_width, map->declared_height};
  else if (!can_grow || map->width == 0)
    size = (LwPoint){level->width, level->height};

  Stretch across = frame_tiles((Stretch){map->left, map->width}, size.x, can_grow);
  Stretch down = frame_tiles((Stretch){map->top, map->height}, size.y, can_grow);
  return (LwTiledBox){across.start, down.start, across.length, down.length};
}

/* A level that grows to the left or upwards is shifted, and with it the places in its options. */
static gboolean match_size(LwSource *source, LwTiledBox frame, GError **error) {
  const LwLevel *level = lw_source_level(source, 0);
  if (level->width == frame.width && level->height == frame.height)
    return TRUE;

  g_autoptr(LwCommand) command = lw_command_new(NULL);
  LwEdit resize = {LW_EDIT_RESIZE, .width = frame.width, .height = frame.height};
  if (lw_map_origin(source)->original) {
    resize.shift_x = CLAMP(-frame.x, 0, MAX(frame.width - level->width, 0));
    resize.shift_y = CLAMP(-frame.y, 0, MAX(frame.height - level->height, 0));
  }
  lw_command_add(command, resize);
  if (lw_change_level(source, command, error))
    return TRUE;
  g_prefix_error(error, _("The map has %d × %d cells: "), frame.width, frame.height);
  return FALSE;
}

typedef struct {
  int grid;
  LwSymbol symbol;
} Meaning;

/* The tiles of one meaning that are left out, because they lie under others. */
typedef struct {
  Meaning meaning;
  LwPoint first;
  int count;
} Covered;

typedef struct {
  const LwTiledMap *map;
  const LwFileKind *kind;
  const LwLevel *level;
  const LwObjects *objects;
  LwCommand *command;
  GHashTable *meanings; /* from a cell, flips included, to its Meaning */
  LwTiledBox frame;
  GArray *covered;             /* Covered, in the order in which they are met */
  GHashTable *covered_indexes; /* from a grid and a symbol to their place in that, from 1 */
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
  const LwFileKind *kind = reader->kind;
  g_autoptr(LwObject) turned =
      kind->editing->transform && (cell & ~LW_TILED_NUMBER)
          ? kind->editing->transform(reader->objects, object, turn_of(cell))
          : lw_object_ref(object);
  return !kind->editing->symbol_for || (turned == object && object->symbol)
             ? turned->symbol
             : kind->editing->symbol_for(reader->level, turned, reader->command);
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

  g_autoptr(LwObject) defined = !symbol && definition && reader->kind->editing->define
                                    ? reader->kind->editing->define(meaning->grid, 0, definition)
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

static void note_covered(const Reader *reader, Meaning meaning, LwPoint place) {
  gpointer key = GUINT_TO_POINTER((guint)meaning.symbol * LW_MAX_GRIDS + meaning.grid);
  guint position = GPOINTER_TO_UINT(g_hash_table_lookup(reader->covered_indexes, key));
  if (!position) {
    g_array_append_vals(reader->covered, &(Covered){meaning, place, 0}, 1);
    position = reader->covered->len;
    g_hash_table_insert(reader->covered_indexes, key, GUINT_TO_POINTER(position));
  }
  g_array_index(reader->covered, Covered, position - 1).count++;
}

static void list_covered(const Reader *reader, LwTally *losses) {
  for (guint i = 0; i < reader->covered->len; i++) {
    Covered covered = g_array_index(reader->covered, Covered, i);
    const LwObject *object =
        lw_objects_find(reader->objects, covered.meaning.grid, covered.meaning.symbol);
    g_autofree char *name =
        object ? g_strdup(object->name)
               : g_strdup_printf(_("Tile “%s”"), lw_symbol_text(covered.meaning.symbol).text);
    lw_tally(losses, covered.count,
             ngettext("%s under another tile, at %d,%d", "%s under other tiles, first at %d,%d",
                      covered.count),
             name, covered.first.x, covered.first.y);
  }
}

/* A tile goes to its own grid, whichever layer it is on. Of two for one grid, the upper is taken.
 */
static gboolean match_cell(const Reader *reader, int x, int y, GError **error) {
  LwPoint place = {reader->frame.x + x, reader->frame.y + y};
  LwSymbol symbols[LW_MAX_GRIDS] = {0};
  gssize at = lw_tiled_map_locate(reader->map, place.x, place.y);
  for (guint i = reader->map->layers->len; at >= 0 && i-- > 0;) {
    const LwTiledLayer *layer = reader->map->layers->pdata[i];
    guint32 cell = lw_tiled_layer_get(layer, at);
    if (!(cell & LW_TILED_NUMBER))
      continue;
    const Meaning *meaning = find_meaning(reader, cell, error);
    if (!meaning) {
      g_prefix_error(error, _("Layer “%s”, cell %d,%d: "), layer->name, place.x, place.y);
      return FALSE;
    }

    gboolean is_blank = meaning->symbol == reader->level->grids[meaning->grid].blank;
    if (!symbols[meaning->grid])
      symbols[meaning->grid] = meaning->symbol;
    else if (symbols[meaning->grid] != meaning->symbol && !is_blank)
      note_covered(reader, *meaning, place);
  }

  for (int grid = 0; grid < reader->level->n_grids; grid++) {
    LwSymbol symbol = symbols[grid] ? symbols[grid] : reader->level->grids[grid].blank;
    if (symbol != lw_grid_get(&reader->level->grids[grid], x, y))
      lw_command_set_cell(reader->command, grid, x, y, symbol);
  }
  return TRUE;
}

/* Matches rows from *@y on, as many as one command should hold, and moves *@y past them. */
static gboolean match_rows(LwSource *source, Reader reader, int *y, GError **error) {
  reader.level = lw_source_level(source, 0);
  g_autoptr(LwObjects) objects = lw_kind_objects(reader.kind, reader.level);
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  reader.objects = objects;
  reader.command = command;

  int end = MIN(*y + CELLS_A_COMMAND / MAX(reader.frame.width, 1), reader.frame.height);
  for (; *y < end; (*y)++)
    for (int x = 0; x < reader.frame.width; x++)
      if (!match_cell(&reader, x, *y, error))
        return FALSE;
  if (*y == reader.frame.height)
    list_covered(&reader, lw_map_origin(source)->losses);
  return lw_change_level(source, command, error);
}

static gboolean match_cells(LwSource *source, const LwTiledMap *map, LwTiledBox frame,
                            GError **error) {
  g_autoptr(GHashTable) meanings = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(GArray) covered = g_array_new(FALSE, FALSE, sizeof(Covered));
  g_autoptr(GHashTable) covered_indexes = g_hash_table_new(NULL, NULL);
  Reader reader = {map,
                   lw_kind_for_format(source->format),
                   .meanings = meanings,
                   .frame = frame,
                   .covered = covered,
                   .covered_indexes = covered_indexes};

  for (int y = 0; y < frame.height;)
    if (!match_rows(source, reader, &y, error))
      return FALSE;
  return TRUE;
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
  const LwFileKind *kind = map ? find_game(map, error) : NULL;
  g_autoptr(LwSource) source = kind ? begin_source(map, kind->format, error) : NULL;
  if (!source)
    return NULL;

  LwTiledBox frame = find_frame(map, source);
  source->takes_any_character = TRUE;
  if (!lw_options_from_properties(source, 0, map->properties, error) ||
      !match_size(source, frame, error) || !match_cells(source, map, frame, error))
    return NULL;
  source->takes_any_character = FALSE;
  if (!lw_encoding_holds(&source->encoding, source->text->str, source->text->len, NULL))
    source->encoding = (LwEncoding){.charset = LW_CHARSET_UTF8};
  return g_steal_pointer(&source);
}

LwLevelFile *lw_exchange_open(const char *path, GError **error) {
  const LwForeignGame *game = lw_foreign_game_for_file(path);
  if (game)
    return lw_foreign_game_open(game, path, error);
  if (!lw_exchange_can_import(path))
    return lw_level_file_open(path, error);
  LwSource *source = lw_exchange_import(path, error);
  g_autoptr(LwSnapshot) disk = lw_snapshot_new();
  return source ? lw_level_file_new(source, path, disk) : NULL;
}
