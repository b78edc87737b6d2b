/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/caption.h"

#include <math.h>
#include <pango/pangocairo.h>

/* A title's letters are in proportion to the picture's width, within these sizes. */
#define WIDTHS_TO_TITLE_SIZE 36
#define MIN_TITLE_SIZE 12
#define MAX_TITLE_SIZE 96

void lw_cairo_set_rgb(cairo_t *cr, guint32 rgb) {
  LwColour colour = lw_colour_from_rgb(rgb);
  cairo_set_source_rgb(cr, colour.red, colour.green, colour.blue);
}

int lw_caption_write(cairo_t *cr, const char *text, LwRect box, LwCaptionStyle style) {
  g_autoptr(PangoLayout) line = pango_cairo_create_layout(cr);
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans");
  pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
  pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description(line, font);

  g_autofree char *valid = g_utf8_make_valid(text, -1);
  pango_layout_set_text(line, g_strdelimit(valid, "\t\r\n", ' '), -1);
  pango_layout_set_width(line, MAX(box.width, 1) * PANGO_SCALE);
  pango_layout_set_ellipsize(line, PANGO_ELLIPSIZE_END);
  pango_layout_set_auto_dir(line, FALSE);
  pango_layout_set_alignment(line, style.centred ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);

  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(line, &width, &height);
  lw_cairo_set_rgb(cr, style.colour);
  cairo_move_to(cr, box.x, box.y + floor((box.height - height) / 2.0));
  pango_cairo_show_layout(cr, line);
  return width;
}

cairo_surface_t *lw_picture_add_title(cairo_surface_t *picture, const char *title) {
  if (!title || !*title)
    return picture;

  int width = cairo_image_surface_get_width(picture);
  int size = CLAMP(width / WIDTHS_TO_TITLE_SIZE, MIN_TITLE_SIZE, MAX_TITLE_SIZE);
  int band = 2 * size;
  cairo_surface_t *titled = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, width, band + cairo_image_surface_get_height(picture));

  g_autoptr(cairo_t) cr = cairo_create(titled);
  lw_cairo_set_rgb(cr, LW_CAPTION_PAGE_RGB);
  cairo_paint(cr);
  lw_caption_write(cr, title, (LwRect){size / 2, 0, width - size, band},
                   (LwCaptionStyle){size, LW_CAPTION_INK_RGB, .bold = TRUE, .centred = TRUE});
  cairo_set_source_surface(cr, picture, 0, band);
  cairo_paint(cr);

  cairo_surface_destroy(picture);
  cairo_surface_flush(titled);
  return titled;
}
