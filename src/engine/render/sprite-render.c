/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/sprite-render.h"

#include "engine/render/glyph.h"

#define BADGED_OPACITY 0.62

static cairo_surface_t *scale(cairo_surface_t *picture, int width, int height,
                              cairo_filter_t filter) {
  cairo_surface_t *scaled = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr(cairo_t) cr = cairo_create(scaled);
  cairo_scale(cr, (double)width / cairo_image_surface_get_width(picture),
              (double)height / cairo_image_surface_get_height(picture));
  cairo_set_source_surface(cr, picture, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), filter);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_paint(cr);
  return scaled;
}

/* Pixel art stays sharp and even if it is enlarged by a whole number and then averaged down. */
static cairo_surface_t *scale_crisply(cairo_surface_t *picture, int size) {
  int side = cairo_image_surface_get_width(picture);
  if (side > size) /* A user's image may be very wide, and far from square. */
    return scale(picture, size, size, CAIRO_FILTER_GOOD);
  int enlarged = (size + side - 1) / side * side;
  g_autoptr(cairo_surface_t) large = scale(picture, enlarged, enlarged, CAIRO_FILTER_NEAREST);
  return enlarged == size ? g_steal_pointer(&large) : scale(large, size, size, CAIRO_FILTER_GOOD);
}

static cairo_surface_t *apply_inks(const LwSprite *sprite, cairo_surface_t *picture) {
  if (!lw_sprite_has_inks(sprite))
    return cairo_surface_reference(picture);
  int width = cairo_image_surface_get_width(picture);
  int height = cairo_image_surface_get_height(picture);
  cairo_surface_t *inked = scale(picture, width, height, CAIRO_FILTER_NEAREST);
  cairo_surface_flush(inked);
  guint32 *pixels = (guint32 *)cairo_image_surface_get_data(inked);
  for (int i = 0; i < width * height; i++)
    pixels[i] = lw_sprite_ink_pixel(sprite, pixels[i]);
  cairo_surface_mark_dirty(inked);
  return inked;
}

/* The badges that the games use are drawn as lines, so that no font has to be loaded for them. */
static gboolean trace_character(cairo_t *cr, char character) {
  if (character == '1') {
    cairo_move_to(cr, -0.32, -0.26);
    cairo_line_to(cr, 0.08, -0.55);
    cairo_line_to(cr, 0.08, 0.58);
  } else if (character == '2') {
    cairo_arc(cr, 0, -0.24, 0.33, G_PI * 1.1, G_PI * 2.2);
    cairo_line_to(cr, -0.33, 0.54);
    cairo_line_to(cr, 0.38, 0.54);
  } else if (character == '?') {
    cairo_arc(cr, 0, -0.3, 0.3, G_PI * 1.05, G_PI * 2.3);
    cairo_line_to(cr, 0, 0.16);
    cairo_move_to(cr, 0, 0.58);
    cairo_close_path(cr);
  }
  return cairo_has_current_point(cr);
}

static void draw_badge(cairo_t *cr, char badge, int size) {
  static const double tints[][3] = {{1, 0.74, 0.86}, {0.56, 0.94, 0.64}, {0.6, 0.8, 1}};
  const double *tint = tints[badge == '1' || badge == '2' ? badge - '0' : 0];
  double line = MAX(1, size / 32);
  cairo_set_line_width(cr, line);
  cairo_rectangle(cr, line / 2, line / 2, size - line, size - line);
  cairo_set_source_rgba(cr, 0, 0, 0, 0.3);
  cairo_stroke_preserve(cr);
  cairo_set_source_rgba(cr, tint[0], tint[1], tint[2], 0.8);
  cairo_set_dash(cr, (double[]){2 * line}, 1, line / 2);
  cairo_stroke(cr);
  cairo_set_dash(cr, NULL, 0, 0);

  double radius = CLAMP(5.0, size * 0.19, size * 0.3);
  cairo_translate(cr, size - radius, radius);
  cairo_scale(cr, radius, radius);
  cairo_set_source_rgb(cr, tint[0], tint[1], tint[2]);
  cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_fill_preserve(cr);

  /* The dark rim is for light artwork. */
  cairo_set_source_rgb(cr, 0.07, 0.07, 0.12);
  cairo_set_line_width(cr, 0.12);
  cairo_stroke(cr);
  cairo_set_line_width(cr, 0.28);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  if (trace_character(cr, badge))
    cairo_stroke(cr);
  else
    lw_cairo_text(cr, (char[]){badge, 0}, 0, 0, 1.5);
}

cairo_surface_t *lw_sprite_render(const LwSprite *sprite, LwArtwork *artwork, int size) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size, size);
  g_autoptr(cairo_t) cr = cairo_create(surface);
  cairo_translate(cr, size / 2.0, size / 2.0);
  cairo_rotate(cr, sprite->angle);
  cairo_scale(cr, sprite->mirrored ? -1 : 1, 1);
  cairo_translate(cr, -size / 2.0, -size / 2.0);

  if (sprite->picture) {
    LwSprite still = lw_sprite_at(sprite, 0);
    g_autoptr(cairo_surface_t) inked = apply_inks(&still, lw_artwork_get(artwork, still.picture));
    g_autoptr(cairo_surface_t) picture = scale_crisply(inked, size);
    cairo_set_source_surface(cr, picture, 0, 0);
    cairo_paint_with_alpha(cr, sprite->badge ? BADGED_OPACITY : 1);
  }
  if (sprite->image) {
    g_autoptr(cairo_surface_t) image = scale_crisply(sprite->image, size);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
  }

  if (sprite->is_glyph)
    lw_glyph_render(cr, (LwGlyph){sprite->character, sprite->rgb, sprite->amount}, size);
  if (sprite->paint) {
    cairo_save(cr);
    cairo_scale(cr, size, size);
    LwCairoDrawing canvas = lw_cairo_drawing(cr, size);
    sprite->paint(&canvas.drawing, sprite);
    cairo_restore(cr);
  }

  if (sprite->badge) {
    cairo_identity_matrix(cr);
    draw_badge(cr, sprite->badge, size);
  }
  cairo_surface_flush(surface);
  return surface;
}
