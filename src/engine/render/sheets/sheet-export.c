/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/sheets/sheet-export.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/render/artwork-check.h"
#include "engine/render/caption.h"
#include "engine/render/png-file.h"
#include "engine/render/sheets/sheet-import.h"
#include "engine/render/sheets/sheet-layout.h"
#include "formats/text/error.h"

#define GUIDE_PICTURE 96
#define GUIDE_COLUMN 136
#define GUIDE_LINE 16
#define GUIDE_ROW (GUIDE_PICTURE + 3 * GUIDE_LINE)
#define GUIDE_TEXT_SIZE 11
#define GUIDE_BACKDROP_RGB 0x5c6370
#define GUIDE_NUMBER_RGB 0x9aa3b2

/* Draws the sheet, and notes in @cut what each cell and each bitmap holds. */
static cairo_surface_t *draw_sheet(LwArtwork *artwork, LwCut *cut) {
  int tile = cut->slicing.width;
  int columns = cut->sheet_width / tile;
  cairo_surface_t *image =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, cut->sheet_width, cut->sheet_height);
  g_autoptr(cairo_t) cr = cairo_create(image);
  for (guint i = 0; i < cut->takes->len; i++) {
    LwTake *take = lw_cut_get(cut, i);
    cairo_surface_t *picture = lw_artwork_get(artwork, take->picture);
    g_autoptr(cairo_surface_t) cell = lw_picture_scale(picture, tile);
    take->bitmap_sum = lw_picture_sum(picture);
    take->cell_sum = lw_picture_sum(cell);

    LwPoint corner = {take->cell % columns * tile, take->cell / columns * tile};
    cairo_set_source_surface(cr, cell, corner.x, corner.y);
    cairo_paint(cr);
  }
  cairo_surface_flush(image);
  return image;
}

static void draw_guide_cell(cairo_t *cr, LwArtwork *artwork, const LwTake *take, LwPoint corner) {
  g_autoptr(cairo_surface_t) picture =
      lw_picture_scale(lw_artwork_get(artwork, take->picture), GUIDE_PICTURE);
  int left = corner.x + (GUIDE_COLUMN - GUIDE_PICTURE) / 2;
  int top = corner.y + GUIDE_LINE / 2;
  lw_cairo_set_rgb(cr, GUIDE_BACKDROP_RGB);
  cairo_rectangle(cr, left, top, GUIDE_PICTURE, GUIDE_PICTURE);
  cairo_fill(cr);
  cairo_set_source_surface(cr, picture, left, top);
  cairo_paint(cr);

  g_autofree char *number = g_strdup_printf("%d", take->cell);
  LwRect line = {corner.x, top + GUIDE_PICTURE + 2, GUIDE_COLUMN, GUIDE_LINE};
  lw_caption_write(cr, take->picture, line,
                   (LwCaptionStyle){GUIDE_TEXT_SIZE, LW_CAPTION_INK_RGB, .centred = TRUE});
  line.y += GUIDE_LINE;
  lw_caption_write(cr, number, line,
                   (LwCaptionStyle){GUIDE_TEXT_SIZE, GUIDE_NUMBER_RGB, .centred = TRUE});
}

static cairo_surface_t *draw_guide(LwArtwork *artwork, const LwCut *cut) {
  int columns = cut->sheet_width / cut->slicing.width;
  int rows = cut->sheet_height / cut->slicing.height;
  cairo_surface_t *image =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, columns * GUIDE_COLUMN, rows * GUIDE_ROW);
  g_autoptr(cairo_t) cr = cairo_create(image);
  lw_cairo_set_rgb(cr, LW_CAPTION_PAGE_RGB);
  cairo_paint(cr);

  for (guint i = 0; i < cut->takes->len; i++) {
    const LwTake *take = lw_cut_get(cut, i);
    draw_guide_cell(
        cr, artwork, take,
        (LwPoint){take->cell % columns * GUIDE_COLUMN, take->cell / columns * GUIDE_ROW});
  }
  return image;
}

/* A sheet may be all that is left of a set, or of an earlier state of it, even if nobody has
 * painted on it. So only one that has just the pixels that it is to get can be made again. */
static gboolean can_be_made_again(const char *path, cairo_surface_t *image) {
  g_autoptr(LwSpriteSheet) old = lw_sprite_sheet_read(path, NULL);
  return old && lw_picture_sum(old->image) == lw_picture_sum(image);
}

static gboolean check_name(const char *path, GError **error) {
  const char *dot = strrchr(path, '.');
  return (dot && g_ascii_strcasecmp(dot, ".png") == 0) ||
         lw_fail(error, LW_ERROR_INVALID,
                 _("A sheet is written as a PNG, so its name must end in .png"));
}

LwOutputs *lw_sheet_export(const LwArtworkSet *set, const char *path, LwCut **cut, GError **error) {
  g_autoptr(LwArtwork) artwork = lw_artwork_new_for_set(set);
  int tile = lw_artwork_set_tile_size(set);
  if (tile == 0)
    tile = cairo_image_surface_get_width(lw_artwork_get(artwork, set->pictures[0].name));
  g_autoptr(LwCut) layout = lw_layout_new(set, tile);
  if (!check_name(path, error) || !lw_artwork_check(artwork, error) ||
      !lw_sheet_check_size(layout->sheet_width, layout->sheet_height, error))
    return NULL;

  g_autoptr(cairo_surface_t) image = draw_sheet(artwork, layout);
  g_autoptr(cairo_surface_t) guide = draw_guide(artwork, layout);
  g_autofree char *text = lw_cut_to_text(layout);
  g_autoptr(GBytes) sheet_bytes =
      lw_png_encode_with_note(image, (LwPngNote){LW_SHEET_KEYWORD, text}, error);
  GBytes *guide_bytes =
      sheet_bytes ? lw_png_encode_with_note(guide, (LwPngNote){LW_GUIDE_KEYWORD, text}, error)
                  : NULL;
  if (!guide_bytes)
    return NULL;

  LwOutputs *outputs = lw_outputs_new();
  g_autofree char *guide_path = lw_sheet_guide_path(path);
  lw_outputs_add(outputs, path, g_steal_pointer(&sheet_bytes),
                 can_be_made_again(path, image) ? LW_OUTPUT_DERIVED : LW_OUTPUT_NAMED);
  lw_outputs_add(outputs, guide_path, guide_bytes, LW_OUTPUT_DERIVED);
  lw_outputs_get(outputs, 1)->mark = LW_GUIDE_KEYWORD;

  layout->path = g_canonicalize_filename(path, NULL);
  if (cut)
    *cut = g_steal_pointer(&layout);
  return outputs;
}
