/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level of any game as a map of Tiled's, with a picture of its tileset. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/play/editing.h"
#include "engine/publish/exchange/tiled-output.h"
#include "engine/publish/exchange/tiled.h"
#include "engine/render/level-picture.h"
#include "formats/model/census.h"
#include "formats/text/error.h"
#include "formats/tiled/packing.h"

/* The game's objects, and one more for each symbol of the level that means nothing. */
static LwObjects *list_tiles(const LwFileKind *kind, const LwLevel *level) {
  LwObjects *objects = lw_kind_objects(kind, level);
  for (int grid = 0; grid < level->n_grids; grid++) {
    g_autoptr(LwCensus) census = lw_census_new(&level->grids[grid]);
    g_autoptr(GArray) symbols = lw_census_list(census);
    for (guint i = 0; i < symbols->len && objects->all->len <= LW_TILED_MAX_TILES; i++) {
      LwSymbol symbol = g_array_index(symbols, LwSymbol, i);
      if (symbol == level->grids[grid].blank || lw_objects_find(objects, grid, symbol))
        continue;
      LwObject *unknown = lw_object_new();
      *unknown = (LwObject){grid, symbol, .layer = lw_kind_first_layer(kind, grid),
                            .name = g_strdup(_("Unknown symbol")), .sprite = lw_unknown_sprite};
      lw_objects_add(objects, unknown);
    }
  }
  return objects;
}

static void add_signature(GArray *properties, const LwFormat *format) {
  lw_tiled_properties_add(properties, LW_MAP_FORMAT, format->name, LW_TILED_STRING);
  lw_tiled_properties_add(properties, LW_MAP_VERSION, G_STRINGIFY(LW_MAP_LAYOUT_VERSION),
                          LW_TILED_INT);
}

GBytes *lw_level_as_original(const LwSource *source, guint index) {
  const LwLevel *level = lw_source_level(source, index);
  if (source->levels->len == 1 && !level->pack)
    return lw_encode(source->text, &source->encoding, NULL);
  char *text = source->format->extract ? source->format->extract(source, level) : NULL;
  return text ? g_bytes_new_take(text, strlen(text)) : NULL;
}

/* An id that is only a position changes when the pack is reordered, so it is given only where the
 * level's text would not be enough to find the level again. */
static gboolean needs_id(LwFiledLevel filed, GBytes *original) {
  if (!filed.source->format->numbers_levels)
    return lw_filed_level(filed)->pack != NULL;
  for (guint i = 0; i < filed.source->levels->len; i++) {
    g_autoptr(GBytes) other = i == filed.index ? NULL : lw_level_as_original(filed.source, i);
    if (other && g_bytes_equal(other, original))
      return TRUE;
  }
  return FALSE;
}

static void add_original(LwTiledMap *map, LwFiledLevel filed) {
  g_autoptr(GBytes) bytes = lw_level_as_original(filed.source, filed.index);
  if (!bytes)
    return;

  g_autofree char *packed = lw_tiled_pack(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  lw_tiled_properties_add(map->properties, LW_MAP_ORIGINAL, packed, LW_TILED_STRING);
  if (needs_id(filed, bytes))
    lw_tiled_properties_add(map->properties, LW_MAP_LEVEL, lw_filed_level(filed)->id,
                            LW_TILED_STRING);
}

static void describe_tile(GArray *properties, const LwLevel *level, const LwObject *object) {
  lw_tiled_properties_add(properties, LW_TILE_GRID, level->grids[object->grid].name,
                          LW_TILED_STRING);
  lw_tiled_properties_add(properties, LW_TILE_NAME, object->name, LW_TILED_STRING);
  g_autofree char *symbol = g_unichar_isprint(object->symbol)
                                ? g_strdup(lw_symbol_text(object->symbol).text)
                                : g_strdup_printf("U+%04X", object->symbol);
  if (object->symbol)
    lw_tiled_properties_add(properties, LW_TILE_SYMBOL, symbol, LW_TILED_STRING);
  else if (object->definition)
    lw_tiled_properties_add(properties, LW_TILE_DEFINITION, object->definition, LW_TILED_STRING);
}

static void add_tiles(LwTiledOutput *output, const LwExchangeRequest *request,
                      const GPtrArray *objects) {
  const LwFileKind *kind = request->kind;
  add_signature(lw_tiled_output_tileset(output)->properties, kind->format);

  g_autoptr(LwPainter) painter = lw_request_painter(request, request->levels[0]);
  output->map->background =
      lw_painter_mean_colour(painter, &(LwSprite){.picture = kind->editing->background}) & 0xffffff;
  for (guint i = 0; i < objects->len; i++) {
    const LwObject *object = objects->pdata[i];
    cairo_surface_t *picture =
        lw_painter_swatch(painter, &object->sprite, NULL, LW_TILED_TILE_SIZE);
    describe_tile(lw_tiled_output_add_tile(output, picture), lw_filed_level(request->levels[0]),
                  object);
  }
}

static void add_layer(LwTiledMap *map, const LwFileKind *kind, const LwLevel *level, int layer,
                      const GPtrArray *objects) {
  g_autofree guint32 *tiles = g_new0(guint32, G_MAXUINT16 + 1); /* by symbol */
  for (guint i = 0; i < objects->len; i++) {
    const LwObject *object = objects->pdata[i];
    if (object->layer == layer && object->symbol)
      tiles[object->symbol] = i + 1;
  }
  const LwGrid *grid = &level->grids[kind->editing->layers[layer].grid];
  guint32 *cell = lw_tiled_map_add_layer(map, kind->editing->layers[layer].title)->cells;
  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      *cell++ = tiles[lw_grid_get(grid, x, y)];
}

gboolean lw_tiled_output_of_grid(const LwExchangeRequest *request, LwTiledOutput *output,
                                 GError **error) {
  const LwFileKind *kind = request->kind;
  const LwLevel *level = lw_filed_level(request->levels[0]);
  if (level->width == 0 || level->height == 0)
    return lw_fail(error, LW_ERROR_INVALID, _("The level has no cells to make a map of"));
  g_autoptr(LwObjects) objects = list_tiles(kind, level);
  if (!lw_tiled_check_tile_count(objects->all->len, error))
    return FALSE;

  *output = lw_tiled_output_start(level->width, level->height, kind->game->title);
  lw_options_to_properties(kind->format, level, output->map->properties);
  add_signature(output->map->properties, kind->format);
  add_original(output->map, request->levels[0]);
  add_tiles(output, request, objects->all);
  for (int layer = 0; layer < kind->editing->n_layers; layer++)
    add_layer(output->map, kind, level, layer, objects->all);
  return TRUE;
}
