/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The palette grows one colour at a time, and always by the colour whose pixels are worst served so
 * far: their number times their squared distance from the nearest entry. So every entry is a colour
 * of the picture, large flat areas are exact, and a small bright detail still gets its own. */
#include "engine/publish/animation/palette.h"

#define RGB_MASK 0xffffffU

typedef struct {
  guint32 rgb;
  guint32 pixels;
  guint32 distance; /* To its entry in the palette. */
  guint8 entry;
} Colour;

/* The eye tells greens apart best and blues worst. */
static guint32 measure_distance(guint32 a, guint32 b) {
  int red = (int)(a >> 16) - (int)(b >> 16);
  int green = (int)(a >> 8 & 0xff) - (int)(b >> 8 & 0xff);
  int blue = (int)(a & 0xff) - (int)(b & 0xff);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/* The different Colours of @pixels. @places gets each pixel's index among them. */
static GArray *count_colours(const guint32 *pixels, gsize count, guint32 *places) {
  GArray *colours = g_array_new(FALSE, FALSE, sizeof(Colour));
  g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
  for (gsize i = 0; i < count; i++) {
    gpointer key = GUINT_TO_POINTER(pixels[i]);
    gpointer place = NULL;
    if (i > 0 && pixels[i] == pixels[i - 1]) {
      places[i] = places[i - 1];
    } else if (g_hash_table_lookup_extended(known, key, NULL, &place)) {
      places[i] = GPOINTER_TO_UINT(place);
    } else {
      places[i] = colours->len;
      g_hash_table_insert(known, key, GUINT_TO_POINTER(colours->len));
      Colour colour = {.rgb = pixels[i] & RGB_MASK, .distance = G_MAXUINT32};
      g_array_append_val(colours, colour);
    }
    g_array_index(colours, Colour, places[i]).pixels++;
  }
  return colours;
}

/* Adds @rgb, and returns the colour that is then worst served, or NULL if all are exact. */
static const Colour *add_entry(LwPalette *palette, guint32 rgb, GArray *colours) {
  const Colour *worst = NULL;
  guint64 worst_error = 0;
  for (guint i = 0; i < colours->len; i++) {
    Colour *colour = &g_array_index(colours, Colour, i);
    guint32 distance = measure_distance(colour->rgb, rgb);
    if (distance < colour->distance) {
      colour->distance = distance;
      colour->entry = (guint8)palette->count;
    }

    guint64 error = (guint64)colour->distance * colour->pixels;
    if (error > worst_error) {
      worst = colour;
      worst_error = error;
    }
  }
  palette->colours[palette->count++] = rgb;
  return worst;
}

LwPalette lw_palette_choose(const guint32 *pixels, gsize count, guint8 *indexes) {
  g_autofree guint32 *places = g_new(guint32, count);
  g_autoptr(GArray) colours = count_colours(pixels, count, places);

  LwPalette palette = {.count = 0};
  const Colour *next = colours->len > 0 ? &g_array_index(colours, Colour, 0) : NULL;
  while (next && palette.count < LW_PALETTE_SIZE)
    next = add_entry(&palette, next->rgb, colours);

  for (gsize i = 0; i < count; i++)
    indexes[i] = g_array_index(colours, Colour, places[i]).entry;
  return palette;
}
