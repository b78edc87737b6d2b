/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A background is what fills two or more corners and runs on from there. Any colour but white and
 * magenta is taken to be meant, and so is a tile that has nothing else on it. */
#include "engine/flaws/opaque.h"

#include "engine/flaws/fringe.h"
#include "engine/render/background.h"

#define WHITE 0xffffffffU
#define NEAR_WHITE_GAP 16
#define N_CORNERS 4
/* The rest are shares of the tile. */
#define LEAST_WHITE 0.05
/* A white door may well fill its tile, and a white coin does not. */
#define LARGE_BACKGROUND 0.5
#define AIRY_MODEL 0.25

typedef gboolean (*ColourTest)(guint32 colour);

static gboolean is_white(guint32 colour) {
  return colour >> 24 == 0xff && lw_colour_gap(colour, WHITE) <= NEAR_WHITE_GAP;
}

static int count_colour(const LwPixels *pixels, guint32 colour) {
  int count = 0;
  for (int i = 0; i < pixels->count; i++)
    count += pixels->at[i] == colour;
  return count;
}

static int corner_of(const LwPixels *pixels, int number) {
  return number % 2 * (pixels->width - 1) + number / 2 * (pixels->count - pixels->width);
}

/* Returns the colour of a corner that passes @test if two or more do, and else 0. */
static guint32 find_corner_colour(const LwPixels *pixels, ColourTest test) {
  guint32 first = 0;
  for (int number = 0; number < N_CORNERS; number++) {
    guint32 colour = pixels->at[corner_of(pixels, number)];
    if (test(colour) && first)
      return first;
    if (test(colour))
      first = colour;
  }
  return 0;
}

static gboolean mark_white(const LwPixels *pixels, const LwPixels *model, guint8 *marks) {
  for (int i = 0; i < pixels->count; i++)
    marks[i] = is_white(pixels->at[i]);
  lw_mask_keep_background(marks, pixels, model);

  double share = (double)lw_pixels_count_set(pixels, marks) / pixels->count;
  gboolean is_airy = count_colour(model, 0) >= AIRY_MODEL * model->count;
  return share >= LEAST_WHITE && share < 1 && (is_airy || share < LARGE_BACKGROUND);
}

/* A few pixels in as many shades are a fringe. */
static gboolean mark_magenta(const LwPixels *pixels, guint32 colour, guint8 *marks) {
  for (int i = 0; i < pixels->count; i++)
    marks[i] = lw_is_almost_magenta(pixels->at[i]);

  int marked = lw_pixels_count_set(pixels, marks);
  gboolean is_plain = 2 * count_colour(pixels, colour) > marked || 4 * marked > pixels->count;
  return is_plain && marked < pixels->count && 4 * count_colour(pixels, 0) < marked;
}

guint8 *lw_opaque_background_find(const LwPixels *sprite, const LwPixels *model, guint32 *colour) {
  if (count_colour(model, 0) == 0)
    return NULL;
  g_autofree guint8 *marks = g_malloc0(sprite->count);

  *colour = find_corner_colour(sprite, lw_is_almost_magenta);
  if (*colour)
    return mark_magenta(sprite, *colour, marks) ? g_steal_pointer(&marks) : NULL;

  /* Whoever has made some of a sprite transparent means its white to show. */
  *colour = find_corner_colour(sprite, is_white);
  if (*colour && count_colour(sprite, 0) == 0 && mark_white(sprite, model, marks))
    return g_steal_pointer(&marks);
  return NULL;
}
