/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/glyph.h"

#include <math.h>
#include <pango/pangocairo.h>

#define FONT_TO_SQUARE 0.94
#define SQUARE_TINT 0.2
/* A colour that is darker than this would be lost on the ground, and gets a grey square. */
#define LEAST_LIGHTNESS 0.1
#define GROUND_OF_DARK_COLOURS 0x9a9cab
/* A filled square that is darker than this gets a white character. */
#define LEAST_LIGHTNESS_UNDER_BLACK 0.4

static double channel(guint32 rgb, int shift) {
  return (rgb >> shift & 0xff) / 255.0;
}

static double lightness(guint32 rgb) {
  return 0.3 * channel(rgb, 16) + 0.55 * channel(rgb, 8) + 0.15 * channel(rgb, 0);
}

static gboolean is_dark(guint32 rgb) {
  return lightness(rgb) < LEAST_LIGHTNESS;
}

static guint32 on_ground(guint32 rgb, double share) {
  guint32 mixed = 0;
  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (guint32)lround(255 * (channel(rgb, shift) * share +
                                    channel(LW_GLYPH_GROUND, shift) * (1 - share)))
             << shift;
  return mixed;
}

static void set_colour(cairo_t *cr, guint32 rgb) {
  lw_cairo_set_colour(cr, lw_colour_from_rgb(rgb));
}

/* The same hue, as bright as it can be. Every grey becomes white. */
static guint32 brighten(guint32 rgb) {
  double most = MAX(MAX(channel(rgb, 16), channel(rgb, 8)), channel(rgb, 0));
  guint32 bright = 0;
  for (int shift = 0; shift < 24; shift += 8)
    bright |= (guint32)lround(255 * (most > 0 ? channel(rgb, shift) / most : 1)) << shift;
  return bright;
}

guint32 lw_glyph_block_colour(LwGlyph glyph) {
  /* A block has no character, so only its brightness can set it apart from its neighbours. */
  if (glyph.weight >= LW_GLYPH_FILLED)
    return brighten(glyph.rgb);
  return is_dark(glyph.rgb) ? on_ground(GROUND_OF_DARK_COLOURS, glyph.weight * 0.6)
                            : on_ground(glyph.rgb, glyph.weight);
}

/* Centred on its ink, and made smaller if it would stick out. */
static void show_character(cairo_t *cr, gunichar character, int side) {
  char text[8] = {0};
  g_unichar_to_utf8(character, text);
  g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Monospace Bold");
  pango_layout_set_text(layout, text, -1);

  PangoRectangle ink;
  double size = side * FONT_TO_SQUARE;
  for (int attempt = 0; attempt < 2; attempt++) {
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    int extent = MAX(ink.width, ink.height);
    if (extent <= side)
      break;
    size = size * side / extent;
  }

  int left = (side - ink.width) / 2 - ink.x;
  int top = (side - ink.height) / 2 - ink.y;
  cairo_move_to(cr, left, top);
  pango_cairo_show_layout(cr, layout);
}

/* The glyph is drawn in device pixels, so that the font's hints fall on them. */
void lw_glyph_render(cairo_t *cr, LwGlyph glyph, int side) {
  guint32 ink = glyph.rgb;
  guint32 ground = glyph.rgb;
  if (is_dark(glyph.rgb))
    ground = on_ground(GROUND_OF_DARK_COLOURS, sqrtf(MIN(glyph.weight, 1)));
  else if (glyph.weight < LW_GLYPH_FILLED)
    ground = on_ground(glyph.rgb, glyph.weight * SQUARE_TINT);
  else
    ink = lightness(glyph.rgb) < LEAST_LIGHTNESS_UNDER_BLACK ? 0xffffff : LW_GLYPH_GROUND;

  gboolean as_block = side < LW_SMALLEST_GLYPH;
  cairo_identity_matrix(cr);
  set_colour(cr, as_block ? lw_glyph_block_colour(glyph) : ground);
  cairo_paint(cr);
  if (as_block || !glyph.character)
    return;

  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options(cr, options);
  cairo_font_options_destroy(options);
  set_colour(cr, ink);
  show_character(cr, glyph.character, side);
}

LwSprite lw_glyph_sprite(LwGlyph glyph) {
  return (LwSprite){
      .is_glyph = true, .amount = glyph.weight, .character = glyph.character, .rgb = glyph.rgb};
}

void lw_glyph_draw(LwDrawing *drawing, LwGlyph glyph, int x, int y, double opacity) {
  LwSprite sprite = lw_glyph_sprite(glyph);
  drawing->sprite(drawing, &sprite, x, y, opacity);
}
