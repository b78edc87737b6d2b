/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level as a PNG picture. */
#include <glib/gi18n.h>
#include <math.h>

#include "engine/generate/generator.h"
#include "engine/play/session.h"
#include "engine/publish/exchange/converter.h"
#include "engine/render/caption.h"
#include "engine/render/level-picture.h"
#include "engine/render/png-file.h"
#include "engine/render/sheets/sprite-sheet.h"
#include "formats/text/error.h"
#include "formats/text/file.h"

#define DEFAULT_TILE 32
#define MAX_SIDE 16384
#define USUAL_PIXELS (8192.0 * 8192) /* the tiles of a big level shrink to keep to this */
#define USUAL_MAP_SIDE 6144          /* the tiles of a big generated map shrink to keep to this */

/* A sheet of artwork is a PNG too, but cannot be made again from a level. An image editor may have
 * dropped its note, and then its guide tells. */
static gboolean is_artwork_sheet(const char *path) {
  g_autoptr(GBytes) old = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? lw_file_map(path) : NULL;
  g_autofree char *layout = old ? lw_png_read_note(old, LW_SHEET_KEYWORD) : NULL;
  g_autofree char *guide = lw_sheet_guide_path(path);
  return layout || g_file_test(guide, G_FILE_TEST_IS_REGULAR);
}

gboolean lw_conversion_add_png(LwConversion *conversion, const char *path, cairo_surface_t *picture,
                               gboolean opaque, GError **error) {
  GBytes *bytes = lw_png_encode(picture, opaque, error);
  if (!bytes)
    return FALSE;

  gboolean is_main = conversion->outputs->files->len == 0;
  if (is_main) {
    conversion->width = cairo_image_surface_get_width(picture);
    conversion->height = cairo_image_surface_get_height(picture);
  }
  LwOutputRole role = is_artwork_sheet(path) ? LW_OUTPUT_NAMED : LW_OUTPUT_DERIVED;
  lw_outputs_add(conversion->outputs, path, bytes, is_main ? role : LW_OUTPUT_UNNAMED);
  return TRUE;
}

LwPainter *lw_request_painter(const LwExchangeRequest *request, LwFiledLevel filed) {
  return lw_painter_new(
      request->artwork ? lw_artwork_new(request->kind->game, request->artwork)
                       : lw_artwork_for_level(request->kind, lw_filed_level(filed), filed.home));
}

cairo_surface_t *lw_request_render(const LwExchangeRequest *request, LwFiledLevel filed,
                                   const LwMap *map, double tile) {
  const LwLevel *level = lw_filed_level(filed);
  g_autoptr(LwPainter) painter = lw_request_painter(request, filed);
  if (!map)
    return lw_render_level(painter, request->kind, level, &request->view, tile);
  if (!request->view.as_player)
    return lw_render_map(painter, request->kind, level, map, tile);

  /* Of a generated map, the player knows only what he can see from its start. */
  g_autoptr(LwSession) session =
      lw_session_new(request->kind, level, &(LwSetup){.seed = map->seed}, NULL);
  lw_painter_begin(painter, (int)ceil(map->width * tile), (int)ceil(map->height * tile), tile,
                   (LwPoint){0, 0});
  if (session)
    lw_session_draw(session, 1, lw_painter_drawing(painter));
  return lw_painter_finish(painter);
}

/* The largest picture takes a gibibyte, and a painter cannot fail once it has begun. */
static gboolean check_memory(double pixels, GError **error) {
  gsize bytes = (gsize)pixels * sizeof(guint32);
  g_autofree gpointer trial = g_try_malloc(bytes + 1);
  return trial ||
         lw_fail(
             error, LW_ERROR_TOO_BIG,
             _("There is not enough memory for a picture of %d MiB; choose a smaller cell size"),
             (int)(bytes >> 20));
}

gboolean lw_convert_to_png(const LwExchangeRequest *request, LwConversion *conversion,
                           GError **error) {
  const LwLevel *level = lw_filed_level(request->levels[0]);
  const LwFileKind *kind = request->kind;
  g_autoptr(LwMap) map =
      lw_kind_is_generated(kind) ? lw_kind_generate(kind, level, request->view.seed, error) : NULL;
  if (lw_kind_is_generated(kind) && !map)
    return FALSE;
  int side = map ? MAX(map->width, map->height) : MAX(level->width, level->height);
  int most_tile = MAX_SIDE / MAX(side, 1);
  if (request->tile > most_tile)
    return lw_fail(
        error, LW_ERROR_TOO_BIG,
        _("A picture can have at most %d pixels a side; choose a cell size of %d or less"),
        MAX_SIDE, most_tile);

  int usual_tile = CLAMP((map ? USUAL_MAP_SIDE : MAX_SIDE) / MAX(side, 1), 1, DEFAULT_TILE);
  double cells = MAX(map ? map->width * map->height : level->width * level->height, 1);
  int tile = request->tile ? request->tile : MIN(usual_tile, (int)sqrt(USUAL_PIXELS / cells));
  int copies = request->title ? 2 : 1;
  if (!check_memory(copies * cells * tile * tile, error))
    return FALSE;
  g_autoptr(cairo_surface_t) picture = lw_picture_add_title(
      lw_request_render(request, request->levels[0], map, tile), request->title);
  return lw_conversion_add_png(conversion, request->output, picture, TRUE, error);
}
