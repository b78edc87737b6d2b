/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <SDL.h>
#include <stdlib.h>

#include "engine/render/bitmap.h"
#include "engine/render/cairo-drawing.h"
#include "engine/render/pixel.h"

#define HEADERS_SIZE 54
#define BYTES_A_PIXEL 3
/* A new pixel is drawn if one in this many of the old ones under it are, so that thin lines last.
 */
#define FEWEST_DRAWN_ONE_IN 4

typedef struct {
  const guint32 *pixels; /* the top left one */
  int width;
  int height;
  int stride; /* in pixels */
} Area;

static guint32 pixel_in(Area area, int index) {
  return area.pixels[index / area.width * area.stride + index % area.width];
}

static int compare_pixels(const void *a, const void *b) {
  return (*(const guint32 *)a > *(const guint32 *)b) - (*(const guint32 *)a < *(const guint32 *)b);
}

/* The commonest colour that is not transparent, or 0 if too little is drawn. Of two that are as
 * common, the one that comes first in @area wins. @sorted has room for the area's pixels. */
static guint32 choose_colour(Area area, guint32 *sorted) {
  int size = area.width * area.height;
  int drawn = 0;
  for (int i = 0; i < size; i++)
    if (pixel_in(area, i))
      sorted[drawn++] = pixel_in(area, i);
  if (drawn * FEWEST_DRAWN_ONE_IN < size)
    return 0;
  qsort(sorted, drawn, sizeof *sorted, compare_pixels);

  /* The colours that have the longest run so far are gathered at the front. */
  int most = 0;
  int n_commonest = 0;
  for (int start = 0, end = 0; start < drawn; start = end) {
    while (end < drawn && sorted[end] == sorted[start])
      end++;
    if (end - start > most) {
      most = end - start;
      n_commonest = 0;
    }
    if (end - start == most)
      sorted[n_commonest++] = sorted[start];
  }

  for (int i = 0; i < size; i++) {
    guint32 colour = pixel_in(area, i);
    if (bsearch(&colour, sorted, n_commonest, sizeof *sorted, compare_pixels))
      return colour;
  }
  return 0;
}

static guint32 *pixels_of(cairo_surface_t *picture) {
  cairo_surface_flush(picture);
  return (guint32 *)cairo_image_surface_get_data(picture);
}

cairo_surface_t *lw_picture_flatten(cairo_surface_t *picture) {
  int width = cairo_image_surface_get_width(picture);
  int height = cairo_image_surface_get_height(picture);
  cairo_surface_t *flat = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  const guint32 *from = pixels_of(picture);
  guint32 *to = pixels_of(flat);
  for (int i = 0; i < width * height; i++)
    to[i] = lw_flatten(lw_unpremultiply(from[i]));
  cairo_surface_mark_dirty(flat);
  return flat;
}

cairo_surface_t *lw_picture_scale(cairo_surface_t *picture, int side) {
  g_autoptr(cairo_surface_t) flat = lw_picture_flatten(picture);
  int old_width = cairo_image_surface_get_width(flat);
  int old_height = cairo_image_surface_get_height(flat);
  if (old_width == side && old_height == side)
    return g_steal_pointer(&flat);

  cairo_surface_t *scaled = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
  const guint32 *from = pixels_of(flat);
  guint32 *to = pixels_of(scaled);
  g_autofree guint32 *sorted =
      g_new(guint32, (gsize)(old_width / side + 1) * (old_height / side + 1));
  for (int y = 0; y < side; y++) {
    int top = y * old_height / side;
    int height = MAX((y + 1) * old_height / side - top, 1);
    for (int x = 0; x < side; x++) {
      int left = x * old_width / side;
      int width = MAX((x + 1) * old_width / side - left, 1);
      to[y * side + x] =
          choose_colour((Area){&from[top * old_width + left], width, height, old_width}, sorted);
    }
  }
  cairo_surface_mark_dirty(scaled);
  return scaled;
}

guint64 lw_picture_sum(cairo_surface_t *picture) {
  int width = cairo_image_surface_get_width(picture);
  int height = cairo_image_surface_get_height(picture);
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
  g_checksum_update(checksum, (const guchar *)&width, sizeof width);
  g_checksum_update(checksum, (const guchar *)pixels_of(picture),
                    (gssize)sizeof(guint32) * width * height);

  guint64 digest[2];
  g_checksum_get_digest(checksum, (guint8 *)digest, &(gsize){sizeof digest});
  return digest[0];
}

static GBytes *encode(guint32 *pixels, int width, int height) {
  int size = HEADERS_SIZE + (width * BYTES_A_PIXEL + 3) / 4 * 4 * height;
  gpointer bytes = g_malloc0(size);
  SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
      pixels, width, height, 32, width * (int)sizeof *pixels, SDL_PIXELFORMAT_RGB888);
  /* Into memory of the right size, only a lack of memory can make this fail. */
  if (SDL_SaveBMP_RW(surface, SDL_RWFromMem(bytes, size), SDL_TRUE) != 0)
    g_error("%s", SDL_GetError());
  SDL_FreeSurface(surface);
  return g_bytes_new_take(bytes, size);
}

GBytes *lw_bitmap_encode(cairo_surface_t *picture) {
  int width = cairo_image_surface_get_width(picture);
  int height = cairo_image_surface_get_height(picture);
  g_autoptr(cairo_surface_t) flat = lw_picture_flatten(picture);
  guint32 *pixels = pixels_of(flat);
  for (int i = 0; i < width * height; i++)
    pixels[i] = pixels[i] ? pixels[i] : LW_BITMAP_MAGENTA;
  return encode(pixels, width, height);
}

GBytes *lw_bitmap_scale(GBytes *bytes, int side) {
  LwBitmapInfo old;
  g_autoptr(cairo_surface_t) picture = lw_bitmap_decode(bytes, &old, NULL);
  g_return_val_if_fail(picture, NULL);
  if (old.width == side && old.height == side)
    return g_bytes_ref(bytes);

  g_autoptr(cairo_surface_t) scaled = lw_picture_scale(picture, side);
  return lw_bitmap_encode(scaled);
}
