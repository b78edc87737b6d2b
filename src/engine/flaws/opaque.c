/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A background is what fills two or more corners and runs on from there. Any colour but white and
 * magenta is taken to be meant, and so is a tile that has nothing else on it. */
#include "engine/flaws/opaque.h"

#include "engine/flaws/fringe.h"

#define WHITE 0xffffffffU
#define NEAR_WHITE_GAP 16
#define N_CORNERS 4
/* The rest are shares of the tile. */
#define LEAST_WHITE 0.05
#define LEAST_HOLE 0.015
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

/* Lists in @region the white pixels that are joined to @start, and sets them in @seen. */
static void flood(const LwPixels *pixels, int start, guint8 *seen, GArray *region) {
  g_array_set_size(region, 0);
  g_array_append_val(region, start);
  seen[start] = TRUE;
  for (guint next = 0; next < region->len; next++) {
    int beside[4];
    for (int i = lw_pixels_beside(pixels, g_array_index(region, int, next), beside); i-- > 0;)
      if (!seen[beside[i]] && is_white(pixels->at[beside[i]])) {
        seen[beside[i]] = TRUE;
        g_array_append_val(region, beside[i]);
      }
  }
}

/* White that the sprite encloses may be an eye, or the gap between two rungs. It is a gap if the
 * built-in picture is mostly transparent there. */
static gboolean is_background(const LwPixels *pixels, const GArray *region, const LwPixels *model) {
  guint over_gaps = 0;
  for (guint i = 0; i < region->len; i++) {
    int x = g_array_index(region, int, i) % pixels->width;
    int y = g_array_index(region, int, i) / pixels->width;
    if (x == 0 || y == 0 || x == pixels->width - 1 || y == pixels->height - 1)
      return TRUE;
    over_gaps += !model->at[y * model->height / pixels->height * model->width +
                            x * model->width / pixels->width];
  }
  return region->len >= LEAST_HOLE * pixels->count && 2 * over_gaps > region->len;
}

static gboolean mark_white(const LwPixels *pixels, const LwPixels *model, guint8 *marks) {
  g_autofree guint8 *seen = g_malloc0(pixels->count);
  g_autoptr(GArray) region = g_array_new(FALSE, FALSE, sizeof(int));
  for (int start = 0; start < pixels->count; start++) {
    if (seen[start] || !is_white(pixels->at[start]))
      continue;
    flood(pixels, start, seen, region);
    guint marked = is_background(pixels, region, model) ? region->len : 0;
    for (guint i = 0; i < marked; i++)
      marks[g_array_index(region, int, i)] = TRUE;
  }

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
