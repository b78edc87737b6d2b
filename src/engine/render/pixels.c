/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/pixels.h"

#include "engine/render/pixel.h"

static gsize size_for(int count) {
  return sizeof(LwPixels) + count * sizeof(guint32);
}

LwPixels *lw_pixels_new(cairo_surface_t *picture) {
  int width = cairo_image_surface_get_width(picture);
  int height = cairo_image_surface_get_height(picture);
  LwPixels *pixels = g_malloc(size_for(width * height));
  *pixels = (LwPixels){width, height, width * height};

  const guint32 *from = (const guint32 *)cairo_image_surface_get_data(picture);
  for (int i = 0; i < pixels->count; i++)
    pixels->at[i] = lw_unpremultiply(from[i]);
  return pixels;
}

LwPixels *lw_pixels_copy(const LwPixels *pixels) {
  return g_memdup2(pixels, size_for(pixels->count));
}

cairo_surface_t *lw_pixels_to_surface(const LwPixels *pixels) {
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels->width, pixels->height);
  guint32 *to = (guint32 *)cairo_image_surface_get_data(surface);
  for (int i = 0; i < pixels->count; i++) {
    int alpha = (int)(pixels->at[i] >> 24);
    to[i] = pixels->at[i];
    for (int channel = 0; channel < LW_N_CHANNELS; channel++)
      to[i] = lw_with_channel(to[i], channel, lw_channel(to[i], channel) * alpha / 255);
  }
  cairo_surface_mark_dirty(surface);
  return surface;
}

int lw_pixels_beside(const LwPixels *pixels, int index, int beside[4]) {
  int count = 0;
  if (index % pixels->width > 0)
    beside[count++] = index - 1;
  if (index % pixels->width < pixels->width - 1)
    beside[count++] = index + 1;
  if (index >= pixels->width)
    beside[count++] = index - pixels->width;
  if (index + pixels->width < pixels->count)
    beside[count++] = index + pixels->width;
  return count;
}

/* Each pixel learns from the four neighbours that a sweep in that @direction has passed. */
static void sweep(const LwPixels *pixels, guint8 *steps, int direction) {
  static const int passed[][2] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
  for (int done = 0; done < pixels->count; done++) {
    int index = direction > 0 ? done : pixels->count - 1 - done;
    for (gsize i = 0; i < G_N_ELEMENTS(passed) && steps[index] > 0; i++) {
      int x = index % pixels->width + direction * passed[i][0];
      int y = index / pixels->width + direction * passed[i][1];
      if (x >= 0 && x < pixels->width && y >= 0 && y < pixels->height)
        steps[index] = MIN(steps[index], steps[y * pixels->width + x] + 1);
    }
  }
}

guint8 *lw_pixels_measure_from(const LwPixels *pixels, const guint8 *mask) {
  guint8 *steps = g_malloc0(pixels->count);
  for (int i = 0; i < pixels->count; i++)
    steps[i] = mask[i] ? 0 : G_MAXUINT8;
  sweep(pixels, steps, 1);
  sweep(pixels, steps, -1);
  return steps;
}

int lw_pixels_count_set(const LwPixels *pixels, const guint8 *mask) {
  int count = 0;
  for (int i = 0; i < pixels->count; i++)
    count += mask[i] != 0;
  return count;
}
