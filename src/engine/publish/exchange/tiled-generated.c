/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A generated map as a map of Tiled's. It has a layer for the terrain and one for each kind of
 * thing that stands on it, and a tile for each different square or thing. */
#include "engine/generate/generator.h"
#include "engine/publish/exchange/tiled-output.h"
#include "engine/publish/exchange/tiled.h"

/* From the back to the front. Game engines look for these names, so they are not translated. */
static const struct {
  LwPlacedKind kind;
  const char *layer;
  const char *word;
} things[] = {
    {LW_PLACED_TRAP, "Traps", "trap"},
    {LW_PLACED_EXIT, "Exits", "exit"},
    {LW_PLACED_ITEM, "Items", "item"},
    {LW_PLACED_MONSTER, "Monsters", "monster"},
};

typedef struct {
  const LwGenerator *generator;
  const LwLevel *level;
  const LwMap *map;
  LwPainter *painter;
  LwTiledOutput *output;
} Builder;

static void add_number(GArray *properties, const char *name, gint64 number) {
  g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT, number);
  lw_tiled_properties_add(properties, name, text, LW_TILED_INT);
}

static void add_flag(GArray *properties, const char *name, gboolean is_set) {
  lw_tiled_properties_add(properties, name, is_set ? "true" : "false", LW_TILED_BOOL);
}

/* Takes @tile, and returns its properties. */
static GArray *add_tile(const Builder *builder, LwMapTile tile, const char *kind) {
  GArray *properties = lw_tiled_output_add_tile(
      builder->output,
      lw_painter_swatch(builder->painter, &tile.sprite, tile.background, LW_TILED_TILE_SIZE));
  lw_tiled_properties_add(properties, "kind", kind, LW_TILED_STRING);
  lw_tiled_properties_add(properties, LW_TILE_NAME, tile.name, LW_TILED_STRING);
  g_free(tile.name);
  return properties;
}

static guint32 newest_tile(const Builder *builder) {
  return builder->output->pictures->len;
}

static void add_terrain(const Builder *builder) {
  guint32 tiles[G_MAXUINT8 + 1] = {0};
  guint32 *cells = lw_tiled_map_add_layer(builder->output->map, "Terrain")->cells;
  for (gsize at = 0; at < lw_tiled_map_area(builder->output->map); at++) {
    guint8 square = builder->map->squares[at];
    if (!tiles[square]) {
      GArray *properties =
          add_tile(builder, builder->generator->square_tile(builder->level, square), "terrain");
      add_flag(properties, "blocks", square & LW_SQUARE_BLOCKS);
      add_flag(properties, "opaque", square & LW_SQUARE_OPAQUE);
      tiles[square] = newest_tile(builder);
    }
    cells[at] = tiles[square];
  }
}

static void describe_placed(GArray *properties, LwPlacedKind kind, const LwPlaced *placed) {
  if (placed->type)
    lw_tiled_properties_add(properties, kind == LW_PLACED_EXIT ? "leads_to" : "type", placed->type,
                            LW_TILED_STRING);
  if (kind == LW_PLACED_EXIT)
    add_number(properties, "exit", placed->index);
  if (kind == LW_PLACED_ITEM) {
    add_number(properties, "level", placed->level);
    add_number(properties, "magic", placed->magic);
  }
}

static gboolean add_things(const Builder *builder, guint layer, GError **error) {
  const LwMap *map = builder->map;
  LwPlacedKind kind = things[layer].kind;
  if (map->placed[kind]->len == 0)
    return TRUE;

  g_autoptr(GHashTable) tiles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  guint32 *cells = lw_tiled_map_add_layer(builder->output->map, things[layer].layer)->cells;
  for (guint i = 0; i < map->placed[kind]->len; i++) {
    const LwPlaced *placed = lw_map_placed(map, kind, i);
    g_autofree char *key =
        g_strdup_printf("%d %d %d %s", kind == LW_PLACED_EXIT ? placed->index : 0, placed->level,
                        placed->magic, placed->type ? placed->type : "");
    if (!g_hash_table_contains(tiles, key)) {
      /* One more tile is still to come, that of the start. */
      if (!lw_tiled_check_tile_count(newest_tile(builder) + 2, error))
        return FALSE;
      LwMapTile tile = builder->generator->placed_tile(builder->level, kind, placed);
      describe_placed(add_tile(builder, tile, things[layer].word), kind, placed);
      g_hash_table_insert(tiles, g_strdup(key), GUINT_TO_POINTER(newest_tile(builder)));
    }
    cells[placed->place.y * map->width + placed->place.x] =
        GPOINTER_TO_UINT(g_hash_table_lookup(tiles, key));
  }
  return TRUE;
}

static void add_start(const Builder *builder) {
  const LwMap *map = builder->map;
  add_tile(builder, builder->generator->placed_tile(builder->level, 0, NULL), "start");
  guint32 *cells = lw_tiled_map_add_layer(builder->output->map, "Start")->cells;
  cells[map->start.y * map->width + map->start.x] = newest_tile(builder);
}

gboolean lw_tiled_output_of_generated(const LwExchangeRequest *request, LwTiledOutput *output,
                                      GError **error) {
  const LwFileKind *kind = request->kind;
  const LwLevel *level = lw_filed_level(request->levels[0]);
  g_autoptr(LwMap) map = lw_kind_generate(kind, level, request->view.seed, error);
  if (!map)
    return FALSE;

  /* The seed is a text, since Tiled's whole numbers have only 31 bits. */
  g_autofree char *seed = g_strdup_printf("%u", map->seed);
  *output = lw_tiled_output_start(map->width, map->height, kind->game->title);
  GArray *properties = output->map->properties;
  lw_tiled_properties_add(properties, LW_MAP_GENERATED, kind->game->title, LW_TILED_STRING);
  lw_tiled_properties_add(properties, LW_MAP_VERSION, G_STRINGIFY(LW_MAP_LAYOUT_VERSION),
                          LW_TILED_INT);
  lw_tiled_properties_add(properties, "seed", seed, LW_TILED_STRING);

  g_autoptr(LwPainter) painter = lw_request_painter(request, request->levels[0]);
  Builder builder = {kind->generator, level, map, painter, output};
  add_terrain(&builder);
  for (guint layer = 0; layer < G_N_ELEMENTS(things); layer++)
    if (!add_things(&builder, layer, error))
      return FALSE;
  add_start(&builder);
  return TRUE;
}
