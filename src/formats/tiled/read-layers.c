/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A map's tile layers. A finite map's layer is one block of cells. An infinite map's is any number
 * of chunks, which are read twice: once to find the bounds of all tiles, and once to lay them out
 * within those bounds. So no more than one chunk is ever kept besides the layers. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/text/error.h"
#include "formats/tiled/packing.h"
#include "formats/tiled/tree.h"

#define MAX_CELLS ((gsize)8 * LW_TILED_MAX_SIDE * LW_TILED_MAX_SIDE) /* in all layers together */
#define MAX_DISTANCE 1000000000 /* of a chunk from cell 0,0, which keeps sums within an int */
#define CSV_GAP ", \t\r\n"

typedef struct {
  LwTiledMap *map;
  gsize cells_read; /* of the chunks */
} Reader;

typedef gboolean LayerFunc(Reader *reader, const LwValue *layer, GError **error);

/* These three fill in at most @area cells, and return how many there were, or -1. */
static gssize read_list(const LwValue *list, guint32 *cells, gsize area, GError **error) {
  for (guint i = 0; i < MIN(lw_value_count(list), area); i++) {
    gint64 cell = lw_tiled_to_number(lw_value_at(list, i));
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

static gssize read_base64(const char *base64, const char *compression, guint32 *cells, gsize area,
                          GError **error) {
  g_autoptr(GBytes) bytes = lw_tiled_unpack(base64, compression, area * sizeof *cells, error);
  if (!bytes)
    return -1;
  gsize count = g_bytes_get_size(bytes) / sizeof *cells;
  const guint32 *stored = g_bytes_get_data(bytes, NULL);
  for (gsize i = 0; i < MIN(count, area); i++)
    cells[i] = GUINT32_FROM_LE(stored[i]);
  return (gssize)count;
}

/* Reads @data, which is @layer's or that of one of its chunks, in the same way. */
static gssize read_data(const LwValue *layer, const LwValue *data, guint32 *cells, gsize area,
                        GError **error) {
  const char *encoding = lw_tiled_string(layer, "encoding");
  if (!g_strv_contains((const char *const[]){"", "csv", "base64", NULL}, encoding)) {
    lw_fail(error, LW_ERROR_UNREADABLE, _("The encoding “%s” cannot be read"), encoding);
    return -1;
  }
  if (!data || !data->string)
    return read_list(data, cells, area, error);
  if (g_str_equal(encoding, "base64"))
    return read_base64(data->string, lw_tiled_string(layer, "compression"), cells, area, error);
  return read_csv(data->string, cells, area, error);
}

static gboolean check_cell_count(gsize count, GError **error) {
  return count <= MAX_CELLS ||
         lw_fail(error, LW_ERROR_TOO_BIG, _("With it the layers have more than %u cells"),
                 (guint)MAX_CELLS);
}

static LwTiledLayer *add_layer(LwTiledMap *map, const LwValue *layer, GError **error) {
  if (!check_cell_count((map->layers->len + 1) * lw_tiled_map_area(map), error))
    return NULL;
  return lw_tiled_map_add_layer(map, lw_tiled_string(layer, "name"));
}

static gboolean read_finite_layer(Reader *reader, const LwValue *layer, GError **error) {
  LwTiledMap *map = reader->map;
  if (lw_tiled_number(layer, "width") >= 0 && lw_tiled_number(layer, "width") != map->width)
    return lw_fail(error, LW_ERROR_INVALID, _("It is not as wide as the map"));
  LwTiledLayer *added = add_layer(map, layer, error);
  if (!added)
    return FALSE;

  gsize area = lw_tiled_map_area(map);
  gssize count = read_data(layer, lw_value_get(layer, "data"), added->cells, area, error);
  if (count >= 0 && (gsize)count != area)
    return lw_fail(error, LW_ERROR_SYNTAX, _("The map has %d × %d cells, but this layer has %u"),
                   map->width, map->height, (guint)count);
  lw_tiled_layer_compact(added, area);
  return count >= 0;
}

/* A layer of an infinite map that has its cells in one block is its own only chunk, at 0,0. */
static gboolean is_own_chunk(const LwValue *layer) {
  const LwValue *data = lw_value_get(layer, "data");
  const char *text = lw_value_string(data, "");
  return !lw_value_get(layer, "chunks") && (lw_value_count(data) || text[strspn(text, CSV_GAP)]);
}

static guint count_chunks(const LwValue *layer) {
  return is_own_chunk(layer) ? 1 : lw_value_count(lw_value_get(layer, "chunks"));
}

static gboolean is_near(gint64 coordinate) {
  return coordinate >= -MAX_DISTANCE && coordinate <= MAX_DISTANCE;
}

static gboolean read_chunk_box(const LwValue *chunk, const LwValue *layer, LwTiledBox *box,
                               GError **error) {
  gint64 x = chunk == layer ? 0 : lw_tiled_number(chunk, "x");
  gint64 y = chunk == layer ? 0 : lw_tiled_number(chunk, "y");
  gint64 width = lw_tiled_number(chunk, "width");
  gint64 height = lw_tiled_number(chunk, "height");
  if (!is_near(x) || !is_near(y))
    return lw_fail(error, LW_ERROR_SYNTAX, _("A chunk’s x and y must be from -%d to %d"),
                   MAX_DISTANCE, MAX_DISTANCE);
  if (MIN(width, height) < 1 || MAX(width, height) > LW_TILED_MAX_SIDE)
    return lw_fail(error, LW_ERROR_TOO_BIG, _("A chunk’s width and height must be from 1 to %d"),
                   LW_TILED_MAX_SIDE);
  *box = (LwTiledBox){(int)x, (int)y, (int)width, (int)height};
  return TRUE;
}

/* Returns the cells of chunk @index, and gives its place in @box. */
static guint32 *read_chunk(const LwValue *layer, guint index, LwTiledBox *box, GError **error) {
  const LwValue *chunks = lw_value_get(layer, "chunks");
  const LwValue *chunk = chunks ? lw_value_at(chunks, index) : layer;
  if (!read_chunk_box(chunk, layer, box, error))
    return NULL;

  gsize area = (gsize)box->width * box->height;
  g_autofree guint32 *cells = g_new0(guint32, area);
  gssize count = read_data(layer, lw_value_get(chunk, "data"), cells, area, error);
  if ((gsize)count == area)
    return g_steal_pointer(&cells);
  if (count >= 0)
    lw_fail(error, LW_ERROR_SYNTAX, _("It should have %d × %d cells, but has %u"), box->width,
            box->height, (guint)count);
  g_prefix_error(error, _("Chunk at %d,%d: "), box->x, box->y);
  return NULL;
}

/* Widens a stretch of *@length cells from *@start, which may be empty, so that it holds @at. */
static void stretch(int *start, int *length, int at) {
  int end = *length ? MAX(*start + *length, at + 1) : at + 1;
  *start = *length ? MIN(*start, at) : at;
  *length = end - *start;
}

static gboolean measure_chunks(Reader *reader, const LwValue *layer, GError **error) {
  LwTiledMap *map = reader->map;
  for (guint i = 0, count = count_chunks(layer); i < count; i++) {
    LwTiledBox box = {0};
    g_autofree guint32 *cells = read_chunk(layer, i, &box, error);
    reader->cells_read += (gsize)box.width * box.height;
    if (!cells || !check_cell_count(reader->cells_read, error))
      return FALSE;

    for (int at = 0; at < box.width * box.height; at++) {
      if (!(cells[at] & LW_TILED_NUMBER))
        continue;
      stretch(&map->left, &map->width, box.x + at % box.width);
      stretch(&map->top, &map->height, box.y + at / box.width);
    }
    if (MAX(map->width, map->height) > LW_TILED_MAX_SIDE)
      return lw_fail(error, LW_ERROR_TOO_BIG,
                     _("With the chunk at %d,%d the tiles span %d × %d cells, and the limit is %d "
                       "a side"),
                     box.x, box.y, map->width, map->height, LW_TILED_MAX_SIDE);
  }
  return TRUE;
}

static gboolean lay_out_chunks(Reader *reader, const LwValue *layer, GError **error) {
  LwTiledMap *map = reader->map;
  LwTiledLayer *added = add_layer(map, layer, error);
  for (guint i = 0, count = count_chunks(layer); added && i < count; i++) {
    LwTiledBox box = {0};
    g_autofree guint32 *cells = read_chunk(layer, i, &box, error);
    if (!cells)
      return FALSE;

    for (int at = 0; at < box.width * box.height; at++) {
      int x = box.x + at % box.width - map->left;
      int y = box.y + at / box.width - map->top;
      if (cells[at] & LW_TILED_NUMBER)
        added->cells[(gsize)y * map->width + x] = cells[at];
    }
  }
  if (added)
    lw_tiled_layer_compact(added, lw_tiled_map_area(map));
  return added != NULL;
}

static gboolean visit_layer(Reader *reader, const LwValue *layer, LayerFunc *func, GError **error) {
  const char *type = lw_tiled_string(layer, "type");
  if (g_str_equal(type, "tilelayer"))
    return func(reader, layer, error);
  if (g_str_equal(type, "objectgroup"))
    return lw_value_count(lw_value_get(layer, "objects")) == 0 ||
           lw_fail(error, LW_ERROR_INVALID, _("It holds objects, and a level can take only tiles"));
  return lw_fail(error, LW_ERROR_INVALID, _("Its type is “%s”, and a level can take only tiles"),
                 type);
}

/* Calls @func for each tile layer in @owner and its groups, from the back to the front. */
static gboolean visit_layers(Reader *reader, const LwValue *owner, LayerFunc *func,
                             GError **error) {
  const LwValue *layers = lw_value_get(owner, "layers");
  for (guint i = 0; i < lw_value_count(layers); i++) {
    const LwValue *layer = lw_value_at(layers, i);
    g_autoptr(GError) cause = NULL;
    if (g_str_equal(lw_tiled_string(layer, "type"), "group")) {
      if (!visit_layers(reader, layer, func, error))
        return FALSE;
    } else if (!visit_layer(reader, layer, func, &cause)) {
      return lw_fail_at(error, cause->code, layer->span.line, layer->span.column,
                        _("Layer “%s”: %s"), lw_tiled_string(layer, "name"), cause->message);
    }
  }
  return TRUE;
}

gboolean lw_tiled_read_layers(LwTiledMap *map, const LwValue *tree, GError **error) {
  Reader reader = {map, .cells_read = 0};
  if (!map->is_infinite)
    return visit_layers(&reader, tree, read_finite_layer, error);
  return visit_layers(&reader, tree, measure_chunks, error) &&
         visit_layers(&reader, tree, lay_out_chunks, error);
}
