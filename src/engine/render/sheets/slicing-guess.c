/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the grid of a sheet. Within a picture, a pixel is mostly like the one before it; across the
 * border of a cell it seldom is, since there is either background or another picture. So each line
 * between two columns or rows gets a count of the drawn pixels that carry on across it, and a grid
 * is "clean" if its borders have few of those. Every multiple of the true cell is clean too, so the
 * smallest clean grid wins, and the sizes that artists mostly use are tried first. */
#include <stdlib.h>

#include "engine/render/sheets/slicing.h"

#define USUAL_TILE 32
#define SMALLEST_CELL 8
#define LARGEST_CELL 256
#define WIDEST_GAP 4
/* A square image up to this size, with no grid to be seen, is one picture. */
#define LARGEST_LONE_PICTURE 128
#define BACKGROUND_ONE_IN 20
#define ALIKE_CHANNEL_DISTANCE 24
/* How much of what carries on across an average line may do so across a clean border. */
#define CLEAN_SHARE 0.35

static const int usual_sizes[] = {8, 16, 24, 32, 48, 64, 96, 128, 256};

/* The columns of a sheet, or its rows. */
typedef struct {
  int length;
  int *carried;        /* for each: the drawn pixels that are like those of the one before it */
  gboolean *is_varied; /* for each: whether it has more than one colour */
  double mean_carried;
} Axis;

typedef struct {
  Axis across;
  Axis down;
} Survey;

static gboolean are_alike(guint32 a, guint32 b) {
  for (int shift = 0; shift < 32; shift += 8)
    if (abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > ALIKE_CHANNEL_DISTANCE)
      return FALSE;
  return TRUE;
}

/* A few specks of magenta in a drawing do not make it the background. */
static gboolean has_transparency(const LwSpriteSheet *sheet) {
  const guint32 *pixels = lw_sprite_sheet_row(sheet, 0);
  int size = sheet->width * sheet->height;
  int count = 0;
  for (int i = 0; i < size; i++)
    count += pixels[i] == 0;
  return count * BACKGROUND_ONE_IN > size;
}

static Axis new_axis(int length) {
  return (Axis){length, g_new0(int, length), g_new0(gboolean, length), 0};
}

static void find_mean(Axis *axis) {
  for (int i = 0; i < axis->length; i++)
    axis->mean_carried += (double)axis->carried[i] / axis->length;
}

static Survey take_survey(const LwSpriteSheet *sheet) {
  Survey survey = {new_axis(sheet->width), new_axis(sheet->height)};
  guint32 background = has_transparency(sheet) ? 0 : lw_sprite_sheet_row(sheet, 0)[0];
  for (int y = 0; y < sheet->height; y++) {
    const guint32 *row = lw_sprite_sheet_row(sheet, y);
    const guint32 *above = lw_sprite_sheet_row(sheet, MAX(y - 1, 0));
    for (int x = 0; x < sheet->width; x++) {
      guint32 before = row[MAX(x - 1, 0)];
      survey.across.is_varied[x] |= row[x] != above[x];
      survey.down.is_varied[y] |= row[x] != before;
      if (are_alike(row[x], background))
        continue;
      survey.across.carried[x] += are_alike(row[x], before);
      survey.down.carried[y] += are_alike(row[x], above[x]);
    }
  }

  find_mean(&survey.across);
  find_mean(&survey.down);
  return survey;
}

static void clear_survey(Survey *survey) {
  g_free(survey->across.carried);
  g_free(survey->across.is_varied);
  g_free(survey->down.carried);
  g_free(survey->down.is_varied);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, clear_survey)

/* How many cells of @size lie along @axis, or 0 if they are not clean. */
static int count_clean(const Axis *axis, const LwSlicing *slicing, int size) {
  int count = lw_slicing_fit(slicing, size, axis->length);
  int step = size + slicing->spacing;
  for (int at = 0; count > 0 && at < axis->length; at++) {
    int inside = at - slicing->margin;
    gboolean is_gap = inside < 0 || inside % step >= size || inside / step >= count;
    if (is_gap && axis->is_varied[at])
      return 0;
  }

  double carried = 0;
  for (int i = 1; i < count; i++)
    carried += axis->carried[slicing->margin + i * step];
  return count == 1 || carried < CLEAN_SHARE * axis->mean_carried * (count - 1) ? count : 0;
}

static gboolean is_clean(const Survey *survey, const LwSlicing *slicing) {
  return count_clean(&survey->across, slicing, slicing->width) *
             count_clean(&survey->down, slicing, slicing->height) >
         1;
}

/* Of the clean grids, one with the same margin at both ends is the likeliest. */
static gboolean try_size(const Survey *survey, int size, int widest_gap, LwSlicing *found) {
  gboolean is_found = FALSE;
  for (int spacing = 0; spacing <= widest_gap; spacing++)
    for (int margin = 0; margin <= widest_gap; margin++) {
      LwSlicing slicing = {.width = size, .height = size, .margin = margin, .spacing = spacing};
      gboolean is_even = (survey->across.length - 2 * margin + spacing) % (size + spacing) == 0;
      if ((is_found && !is_even) || !is_clean(survey, &slicing))
        continue;
      *found = slicing;
      is_found = TRUE;
      if (is_even)
        return TRUE;
    }
  return is_found;
}

static gboolean try_usual_sizes(const Survey *survey, int widest_gap, LwSlicing *found) {
  for (gsize i = 0; i < G_N_ELEMENTS(usual_sizes); i++)
    if (try_size(survey, usual_sizes[i], widest_gap, found))
      return TRUE;
  return FALSE;
}

static gboolean try_all_sizes(const Survey *survey, int widest_gap, LwSlicing *found) {
  for (int size = SMALLEST_CELL; size <= LARGEST_CELL; size++)
    if (try_size(survey, size, widest_gap, found))
      return TRUE;
  return FALSE;
}

static int find_smallest_clean(const Axis *axis) {
  int size = MIN(SMALLEST_CELL, axis->length);
  while (!count_clean(axis, &(LwSlicing){0}, size))
    size++;
  return size;
}

static gboolean try_oblongs(const Survey *survey, LwSlicing *found) {
  *found = (LwSlicing){.width = find_smallest_clean(&survey->across),
                       .height = find_smallest_clean(&survey->down)};
  int longer = MAX(found->width, found->height);
  return is_clean(survey, found) && longer <= 2 * MIN(found->width, found->height);
}

/* Floors that tile show no borders, so only the sheet's size is left to go by. */
static LwSlicing judge_by_size(const LwSpriteSheet *sheet, int tile) {
  int shorter = MIN(sheet->width, sheet->height);
  const int sizes[] = {shorter <= LARGEST_LONE_PICTURE ? shorter : tile, tile, USUAL_TILE,
                       USUAL_TILE / 2, shorter};
  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++)
    if (sheet->width % sizes[i] == 0 && sheet->height % sizes[i] == 0)
      return (LwSlicing){.width = sizes[i], .height = sizes[i]};
  return (LwSlicing){.width = sheet->width, .height = sheet->height};
}

static LwSlicing find_grid(const LwSpriteSheet *sheet, int tile) {
  /* The pattern of bricks in one tile, or in a strip of them, must not be taken for a grid. */
  if (MIN(sheet->width, sheet->height) == tile && MAX(sheet->width, sheet->height) % tile == 0)
    return (LwSlicing){.width = tile, .height = tile};

  g_auto(Survey) survey = take_survey(sheet);
  LwSlicing found;
  if (try_usual_sizes(&survey, 0, &found) || try_usual_sizes(&survey, WIDEST_GAP, &found) ||
      try_all_sizes(&survey, 0, &found) || try_oblongs(&survey, &found) ||
      try_all_sizes(&survey, WIDEST_GAP, &found))
    return found;
  return judge_by_size(sheet, tile);
}

/* The key is the colour of most of the cells' corners. It is found by a running vote, which ends on
 * the colour of the majority if there is one. */
void lw_slicing_guess_key(LwSlicing *slicing, const LwSpriteSheet *sheet) {
  slicing->key = 0;
  slicing->key_is_guessed = TRUE;
  if (has_transparency(sheet))
    return;

  int n_corners = 4 * MIN(lw_slicing_count(slicing, sheet), LW_SHEET_MAX_FRAMES);
  g_autofree guint32 *corners = g_new(guint32, n_corners);
  guint32 leader = 0;
  int lead = 0;
  for (int i = 0; i < n_corners; i++) {
    LwRect area = lw_slicing_get_cell(slicing, sheet, i / 4).area;
    int y = area.y + i / 2 % 2 * (area.height - 1);
    corners[i] = lw_sprite_sheet_row(sheet, y)[area.x + i % 2 * (area.width - 1)];
    leader = lead == 0 ? corners[i] : leader;
    lead += corners[i] == leader ? 1 : -1;
  }

  int votes = 0;
  for (int i = 0; i < n_corners; i++)
    votes += corners[i] == leader;
  if (2 * votes > n_corners)
    slicing->key = leader;
}

LwSlicing lw_slicing_guess(const LwSpriteSheet *sheet, int tile) {
  LwSlicing slicing = {.by_frames = TRUE};
  if (sheet->frames->len > 0) {
    slicing.width = g_array_index(sheet->frames, LwSheetFrame, 0).cell.width;
    slicing.height = g_array_index(sheet->frames, LwSheetFrame, 0).cell.height;
  } else {
    slicing = find_grid(sheet, tile > 0 ? tile : USUAL_TILE);
  }
  lw_slicing_guess_key(&slicing, sheet);
  return slicing;
}
