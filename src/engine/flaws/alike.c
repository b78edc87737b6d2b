/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Both pictures are reduced to a small grid, and its cells compared in CIELAB, where distance is
 * about what the eye sees. They are alike if hardly any of the cells that they cover differ. */
#include "engine/flaws/alike.h"

#include <math.h>

#define SIDE 16
#define CELLS (SIDE * SIDE)
/* A difference in CIELAB that shows while things are moving. */
#define PLAIN_DIFFERENCE 14
#define FEWEST_DIFFERENT_SHARE 0.04

typedef struct {
  double parts[LW_N_CHANNELS];
} Colour;

typedef double Matrix[LW_N_CHANNELS][LW_N_CHANNELS];

struct LwGlance {
  Colour cells[LW_N_VISIONS][CELLS]; /* CIELAB */
  double covered;                    /* how many cells the picture's own pixels amount to */
};

/* These act on linear light. They are those of Machado, Oliveira and Fernandes (2009). */
static const Matrix visions[LW_N_VISIONS] = {
    [LW_VISION_FULL] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    [LW_VISION_NO_GREEN] = {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    [LW_VISION_NO_RED] = {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    [LW_VISION_NO_BLUE] = {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
};

/* From linear sRGB to XYZ, as shares of the white point. */
static const Matrix to_xyz = {{0.434, 0.376, 0.190}, {0.213, 0.715, 0.072}, {0.018, 0.109, 0.873}};

static Colour transform(const Matrix matrix, Colour colour) {
  Colour result = {0};
  for (int row = 0; row < LW_N_CHANNELS; row++) {
    for (int column = 0; column < LW_N_CHANNELS; column++)
      result.parts[row] += matrix[row][column] * colour.parts[column];
    result.parts[row] = CLAMP(result.parts[row], 0, 1);
  }
  return result;
}

static double to_linear(double level) {
  level /= 255;
  return level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
}

static int to_level(double light) {
  double level = light <= 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055;
  return (int)lround(255 * level);
}

static Colour to_lab(Colour linear) {
  Colour xyz = transform(to_xyz, linear);
  double *part = xyz.parts;
  for (int i = 0; i < LW_N_CHANNELS; i++)
    part[i] = part[i] > 0.008856 ? cbrt(part[i]) : 7.787 * part[i] + 16.0 / 116;
  return (Colour){{116 * part[1] - 16, 500 * (part[0] - part[1]), 200 * (part[1] - part[2])}};
}

/* Lays the mean of the pixels in @cell over @colour, and returns how opaque they are. */
static double lay_over(Colour *colour, const LwPixels *pixels, int cell) {
  int left = cell % SIDE * pixels->width / SIDE;
  int top = cell / SIDE * pixels->height / SIDE;
  int width = MAX((cell % SIDE + 1) * pixels->width / SIDE - left, 1);
  int height = MAX((cell / SIDE + 1) * pixels->height / SIDE - top, 1);

  Colour mean = {0};
  double opacity = 0;
  for (int y = top; y < top + height; y++)
    for (int x = left; x < left + width; x++) {
      guint32 pixel = pixels->at[y * pixels->width + x];
      double weight = (pixel >> 24) / (255.0 * width * height);
      opacity += weight;
      for (int channel = 0; channel < LW_N_CHANNELS; channel++)
        mean.parts[channel] += weight * lw_channel(pixel, channel);
    }

  for (int channel = 0; channel < LW_N_CHANNELS; channel++)
    colour->parts[channel] = mean.parts[channel] + (1 - opacity) * colour->parts[channel];
  return opacity;
}

LwGlance *lw_glance_new(const LwPixels *picture, const LwPixels *background) {
  LwGlance *glance = g_new0(LwGlance, 1);
  for (int cell = 0; cell < CELLS; cell++) {
    Colour colour = {0};
    lay_over(&colour, background, cell);
    glance->covered += lay_over(&colour, picture, cell);

    for (int channel = 0; channel < LW_N_CHANNELS; channel++)
      colour.parts[channel] = to_linear(colour.parts[channel]);
    for (LwVision vision = 0; vision < LW_N_VISIONS; vision++)
      glance->cells[vision][cell] = to_lab(transform(visions[vision], colour));
  }
  return glance;
}

static int count_different(const Colour *first, const Colour *second) {
  int count = 0;
  for (int cell = 0; cell < CELLS; cell++) {
    double sum = 0;
    for (int i = 0; i < LW_N_CHANNELS; i++) {
      double difference = first[cell].parts[i] - second[cell].parts[i];
      sum += difference * difference;
    }
    count += sum > PLAIN_DIFFERENCE * PLAIN_DIFFERENCE;
  }
  return count;
}

gboolean lw_glances_are_alike(const LwGlance *first, const LwGlance *second, LwVision *vision) {
  double needed = FEWEST_DIFFERENT_SHARE * MIN(first->covered, second->covered);
  for (*vision = 0; *vision < LW_N_VISIONS; ++*vision)
    if (count_different(first->cells[*vision], second->cells[*vision]) < needed)
      return TRUE;
  return FALSE;
}

void lw_pixels_see_with(LwPixels *picture, LwVision vision) {
  for (guint32 *pixel = picture->at; pixel < picture->at + picture->count; pixel++) {
    Colour colour;
    for (int channel = 0; channel < LW_N_CHANNELS; channel++)
      colour.parts[channel] = to_linear(lw_channel(*pixel, channel));
    colour = transform(visions[vision], colour);
    for (int channel = 0; channel < LW_N_CHANNELS; channel++)
      *pixel = lw_with_channel(*pixel, channel, to_level(colour.parts[channel]));
  }
}

void lw_pixels_lighten(LwPixels *picture, double share) {
  int goal = share > 0 ? 255 : 0;
  for (guint32 *pixel = picture->at; pixel < picture->at + picture->count; pixel++)
    for (int channel = 0; *pixel && channel < LW_N_CHANNELS; channel++) {
      int level = lw_channel(*pixel, channel);
      *pixel = lw_with_channel(*pixel, channel, level + (int)(fabs(share) * (goal - level)));
    }
}
