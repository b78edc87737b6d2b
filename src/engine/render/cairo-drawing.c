/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/cairo-drawing.h"

#include <pango/pangocairo.h>

#define TEXT_LAYOUT_SIZE 64.0

void lw_cairo_set_colour(cairo_t *cr, LwColour colour) {
  cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha);
}

void lw_cairo_text(cairo_t *cr, const char *text, double x, double y, double size) {
  cairo_save(cr);
  cairo_translate(cr, x, y);
  /* Pango rounds to whole units, so the text is laid out large and scaled down. */
  cairo_scale(cr, size / TEXT_LAYOUT_SIZE, size / TEXT_LAYOUT_SIZE);
  g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans Bold");
  pango_font_description_set_absolute_size(font, TEXT_LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_text(layout, text, -1);

  PangoRectangle ink;
  pango_layout_get_pixel_extents(layout, &ink, NULL);
  cairo_move_to(cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path(cr, layout);
  cairo_fill(cr);
  cairo_restore(cr);
}

/* The caller restores the context. Sprites may have been copied onto its pixels meanwhile. */
static cairo_t *save_context(LwDrawing *drawing) {
  cairo_t *cr = ((LwCairoDrawing *)drawing)->cr;
  cairo_surface_mark_dirty(cairo_get_target(cr));
  cairo_save(cr);
  return cr;
}

static void trace(cairo_t *cr, const LwSegment *segment) {
  const double *more = segment->more;
  switch (segment->kind) {
  case LW_SEGMENT_MOVE:
    cairo_move_to(cr, segment->x, segment->y);
    break;
  case LW_SEGMENT_LINE:
    cairo_line_to(cr, segment->x, segment->y);
    break;
  case LW_SEGMENT_CURVE:
    cairo_curve_to(cr, more[0], more[1], more[0], more[1], segment->x, segment->y);
    break;
  case LW_SEGMENT_ARC:
    cairo_arc(cr, segment->x, segment->y, more[0], more[1], more[2]);
    break;
  case LW_SEGMENT_BOX:
    cairo_rectangle(cr, segment->x, segment->y, more[0], more[1]);
    break;
  }
}

static void set_fade(cairo_t *cr, const LwSegment *first, const LwSegment *last, const LwPen *pen) {
  cairo_pattern_t *fade = cairo_pattern_create_linear(first->x, first->y, last->x, last->y);
  for (int end = 0; end <= 1; end++) {
    LwColour stop = end ? pen->line : pen->tail;
    cairo_pattern_add_color_stop_rgba(fade, end, stop.red, stop.green, stop.blue, stop.alpha);
  }
  cairo_set_source(cr, fade);
  cairo_pattern_destroy(fade);
}

static void draw_path(LwDrawing *drawing, const LwSegment *segments, int count, const LwPen *pen) {
  cairo_t *cr = save_context(drawing);
  for (int i = 0; i < count; i++)
    trace(cr, &segments[i]);

  if (pen->fill.alpha > 0) {
    lw_cairo_set_colour(cr, pen->fill);
    cairo_fill_preserve(cr);
  }

  if (pen->line.alpha > 0) {
    lw_cairo_set_colour(cr, pen->line);
    if (pen->fades)
      set_fade(cr, segments, segments + count - 1, pen);
    cairo_set_line_width(cr, pen->line_width);
    cairo_set_line_cap(cr, pen->has_round_ends ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    cairo_set_line_join(cr, pen->has_round_corners ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    cairo_stroke_preserve(cr);
  }

  cairo_new_path(cr);
  cairo_restore(cr);
}

static void draw_text(LwDrawing *drawing, const LwLettering *lettering) {
  cairo_t *cr = save_context(drawing);
  lw_cairo_set_colour(cr, lettering->colour);
  lw_cairo_text(cr, lettering->text, lettering->centre.x, lettering->centre.y, lettering->size);
  cairo_restore(cr);
}

/* The mask has a pixel for each cell, and softens as it is stretched. */
static void draw_veil(LwDrawing *drawing, LwRect cells, const uint8_t *depths, LwColour colour) {
  if (cells.width <= 0 || cells.height <= 0)
    return;

  g_autoptr(cairo_surface_t) mask =
      cairo_image_surface_create(CAIRO_FORMAT_A8, cells.width, cells.height);
  guint8 *row = cairo_image_surface_get_data(mask);
  for (int y = 0; y < cells.height; y++, row += cairo_image_surface_get_stride(mask))
    memcpy(row, depths + (gsize)y * cells.width, cells.width);
  cairo_surface_mark_dirty(mask);

  cairo_pattern_t *pattern = cairo_pattern_create_for_surface(mask);
  cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter(pattern, CAIRO_FILTER_BILINEAR);

  cairo_t *cr = save_context(drawing);
  cairo_translate(cr, cells.x, cells.y);
  lw_cairo_set_colour(cr, colour);
  cairo_mask(cr, pattern);
  cairo_restore(cr);
  cairo_pattern_destroy(pattern);
}

LwCairoDrawing lw_cairo_drawing(cairo_t *cr, double tile) {
  return (LwCairoDrawing){
      {tile, {0, 0, 1, 1}, .path = draw_path, .text = draw_text, .veil = draw_veil}, cr};
}
