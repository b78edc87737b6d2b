/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/exchange/tiled-output.h"

#include <glib/gi18n.h>

#include "engine/generate/generator.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

#define TILESET_COLUMNS 8

LwTiledOutput lw_tiled_output_start(int width, int height, const char *tileset_name) {
  LwTiledMap *map = lw_tiled_map_new(width, height);
  map->tile_size = LW_TILED_TILE_SIZE;
  lw_tiled_map_add_tileset(map, tileset_name, 1);
  return (LwTiledOutput){map,
                         g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy)};
}

void lw_tiled_output_clear(LwTiledOutput *output) {
  g_clear_pointer(&output->map, lw_tiled_map_free);
  g_clear_pointer(&output->pictures, g_ptr_array_unref);
}

GArray *lw_tiled_output_add_tile(LwTiledOutput *output, cairo_surface_t *picture) {
  g_ptr_array_add(output->pictures, picture);
  return lw_tiled_tileset_add_tile(lw_tiled_output_tileset(output), output->pictures->len - 1);
}

gboolean lw_tiled_check_tile_count(guint count, GError **error) {
  return count <= LW_TILED_MAX_TILES ||
         lw_fail(error, LW_ERROR_TOO_BIG, _("The level needs more than %d different tiles"),
                 LW_TILED_MAX_TILES);
}

static cairo_surface_t *lay_out_tileset(LwTiledTileset *tileset, const GPtrArray *tiles) {
  tileset->columns = MIN(TILESET_COLUMNS, (int)tiles->len);
  tileset->rows = ((int)tiles->len + TILESET_COLUMNS - 1) / TILESET_COLUMNS;

  int side = LW_TILED_TILE_SIZE;
  cairo_surface_t *picture = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, tileset->columns * side, tileset->rows * side);
  g_autoptr(cairo_t) cr = cairo_create(picture);
  for (int i = 0; i < (int)tiles->len; i++) {
    LwPoint corner = {i % TILESET_COLUMNS * side, i / TILESET_COLUMNS * side};
    cairo_set_source_surface(cr, tiles->pdata[i], corner.x, corner.y);
    cairo_paint(cr);
  }
  return picture;
}

static gboolean convert(const LwExchangeRequest *request, LwConversion *conversion,
                        char *(*write)(const LwTiledMap *map), GError **error) {
  LwMakeTiledOutput *make =
      lw_kind_is_generated(request->kind) ? lw_tiled_output_of_generated : lw_tiled_output_of_grid;
  g_auto(LwTiledOutput) output = {0};
  if (!make(request, &output, error))
    return FALSE;

  g_autofree char *folder = g_path_get_dirname(request->output);
  g_autofree char *stem = lw_path_stem(request->output);
  g_autofree char *image = g_strconcat(stem, "-tiles.png", NULL);
  g_autofree char *image_path = lw_path_join(folder, image);
  LwTiledTileset *tileset = lw_tiled_output_tileset(&output);
  tileset->image = g_filename_display_name(image);
  g_autoptr(cairo_surface_t) picture = lay_out_tileset(tileset, output.pictures);

  lw_conversion_add_text(conversion, request->output, write(output.map));
  return lw_conversion_add_png(conversion, image_path, picture, FALSE, error);
}

gboolean lw_convert_to_tmx(const LwExchangeRequest *request, LwConversion *conversion,
                           GError **error) {
  return convert(request, conversion, lw_tiled_map_to_tmx, error);
}

gboolean lw_convert_to_tmj(const LwExchangeRequest *request, LwConversion *conversion,
                           GError **error) {
  return convert(request, conversion, lw_tiled_map_to_tmj, error);
}
