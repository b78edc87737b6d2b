/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <SDL.h>

#include "engine/render/bitmap.h"
#include "engine/render/pixel.h"

#define HEADERS_SIZE 54
#define BYTES_A_PIXEL 3
#define HALF_OPAQUE 128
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

static int count_pixels(Area area, guint32 colour) {
  int count = 0;
  for (int i = 0; i < area.width * area.height; i++)
    count += pixel_in(area, i) == colour;
  return count;
}

/* The commonest colour that is not transparent, or magenta if too little is drawn. */
static guint32 choose_colour(Area area) {
  int size = area.width * area.height;
  if ((size - count_pixels(area, 0)) * FEWEST_DRAWN_ONE_IN < size)
    return LW_BITMAP_MAGENTA;

  guint32 commonest = 0;
  int most = 0;
  for (int i = 0; i < size; i++) {
    guint32 colour = pixel_in(area, i);
    int count = colour ? count_pixels(area, colour) : 0;
    if (count > most) {
      commonest = colour;
      most = count;
    }
  }
  return commonest;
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
  cairo_surface_flush(picture);
  const guint32 *from = (const guint32 *)cairo_image_surface_get_data(picture);

  g_autofree guint32 *pixels = g_new(guint32, (gsize)width * height);
  for (int i = 0; i < width * height; i++)
    pixels[i] = from[i] >> 24 < HALF_OPAQUE ? LW_BITMAP_MAGENTA : lw_unpremultiply(from[i]);
  return encode(pixels, width, height);
}

GBytes *lw_bitmap_scale(GBytes *bytes, int side) {
  LwBitmapInfo old;
  cairo_surface_t *picture = lw_bitmap_decode(bytes, &old, NULL);
  g_return_val_if_fail(picture, NULL);
  if (old.width == side && old.height == side) {
    cairo_surface_destroy(picture);
    return g_bytes_ref(bytes);
  }

  const guint32 *from = (const guint32 *)cairo_image_surface_get_data(picture);
  g_autofree guint32 *pixels = g_new(guint32, (gsize)side * side);
  for (int y = 0; y < side; y++) {
    int top = y * old.height / side;
    int height = MAX((y + 1) * old.height / side - top, 1);
    for (int x = 0; x < side; x++) {
      int left = x * old.width / side;
      int width = MAX((x + 1) * old.width / side - left, 1);
      pixels[y * side + x] =
          choose_colour((Area){&from[top * old.width + left], width, height, old.width});
    }
  }
  cairo_surface_destroy(picture);
  return encode(pixels, side, side);
}
