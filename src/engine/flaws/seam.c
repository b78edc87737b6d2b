/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A seam is a jump from a tile's last line of pixels to its first that is much larger than any
 * between two lines inside it. So mortar and stripes are no seam, since the tile has such jumps
 * anyway. Nor is the bevel of a block: there the jump is drawn, within a narrow border. */
#include "engine/flaws/seam.h"

#define SMALLEST_SIDE 4
/* In levels of one channel, out of 255. */
#define FAINTEST_SEAM 24
#define SHADE_FACTOR 1.5
#define PATTERN_FACTOR 2.5
/* These two are fractions of the side. */
#define BORDER_ONE_IN 6
#define BLEND_ONE_IN 4

/* A tile as columns from left to right, or as rows from top to bottom. */
typedef struct {
  const LwPixels *pixels;
  int count;
  int length;
  int across; /* from a pixel's index to that of its neighbour in the next line */
  int along;
} Lines;

typedef struct {
  double shade;   /* between the mean colours of two lines */
  double pattern; /* the mean of the gaps between their pixels */
} Jump;

static Lines lines_of(const LwPixels *pixels, LwSeams seam) {
  return seam == LW_SEAM_SIDES ? (Lines){pixels, pixels->width, pixels->height, 1, pixels->width}
                               : (Lines){pixels, pixels->height, pixels->width, pixels->width, 1};
}

static int index_in(Lines lines, int line, int place) {
  return line * lines.across + place * lines.along;
}

static Jump measure_jump(Lines lines, int from, int to) {
  int sums[LW_N_CHANNELS] = {0};
  int gaps = 0;
  for (int place = 0; place < lines.length; place++) {
    guint32 first = lines.pixels->at[index_in(lines, from, place)];
    guint32 second = lines.pixels->at[index_in(lines, to, place)];
    gaps += lw_colour_gap(first, second);
    for (int channel = 0; channel < LW_N_CHANNELS; channel++)
      sums[channel] += lw_channel(first, channel) - lw_channel(second, channel);
  }

  int largest = MAX(ABS(sums[LW_RED]), MAX(ABS(sums[LW_GREEN]), ABS(sums[LW_BLUE])));
  return (Jump){(double)largest / lines.length, (double)gaps / lines.length};
}

static gboolean has_seam(Lines lines) {
  if (lines.count < SMALLEST_SIDE)
    return FALSE;
  int last = lines.count - 1;
  Jump seam = measure_jump(lines, last, 0);
  if (seam.pattern < FAINTEST_SEAM)
    return FALSE;

  Jump inside = {0};
  for (int line = 0; line < last; line++) {
    Jump jump = measure_jump(lines, line, line + 1);
    inside = (Jump){MAX(inside.shade, jump.shade), MAX(inside.pattern, jump.pattern)};
  }
  if (2 * seam.shade < seam.pattern)
    return seam.pattern > PATTERN_FACTOR * inside.pattern;

  int border = MAX(lines.count / BORDER_ONE_IN, 1);
  gboolean is_bevel = 2 * measure_jump(lines, border, last - border).shade < seam.shade;
  return !is_bevel && seam.shade > SHADE_FACTOR * inside.shade;
}

/* A floor with holes in it is a shape, whose edges need not meet. */
static gboolean is_solid(const LwPixels *pixels) {
  for (int i = 0; i < pixels->count; i++)
    if (pixels->at[i] >> 24 != 0xff)
      return FALSE;
  return TRUE;
}

guint8 *lw_seams_find(const LwPixels *floor, LwSeams *seams) {
  g_autofree guint8 *marks = g_malloc0(floor->count);
  *seams = 0;
  for (LwSeams seam = LW_SEAM_SIDES; seam <= LW_SEAM_ENDS && is_solid(floor); seam++) {
    Lines lines = lines_of(floor, seam);
    if (!has_seam(lines))
      continue;
    *seams |= seam;
    for (int place = 0; place < lines.length; place++)
      marks[index_in(lines, 0, place)] = marks[index_in(lines, lines.count - 1, place)] = TRUE;
  }
  return *seams ? g_steal_pointer(&marks) : NULL;
}

static void shift(guint32 *pixel, int channel, int amount) {
  *pixel = lw_with_channel(*pixel, channel, lw_channel(*pixel, channel) + amount);
}

static void blend(LwPixels *floor, Lines lines) {
  int last = lines.count - 1;
  int width = MAX(lines.count / BLEND_ONE_IN, 2);
  for (int place = 0; place < lines.length; place++)
    for (int channel = 0; channel < LW_N_CHANNELS; channel++) {
      int jump = lw_channel(floor->at[index_in(lines, last, place)], channel) -
                 lw_channel(floor->at[index_in(lines, 0, place)], channel);
      for (int line = 0; line < width; line++) {
        int amount = jump * (width - line) / (2 * width);
        shift(&floor->at[index_in(lines, line, place)], channel, amount);
        shift(&floor->at[index_in(lines, last - line, place)], channel, -amount);
      }
    }
}

void lw_seams_blend(LwPixels *floor) {
  for (LwSeams seam = LW_SEAM_SIDES; seam <= LW_SEAM_ENDS; seam++)
    if (has_seam(lines_of(floor, seam)))
      blend(floor, lines_of(floor, seam));
}
