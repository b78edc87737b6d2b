/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/sheets/slicing.h"

#include <glib/gi18n.h>

#include "engine/render/bitmap.h"
#include "formats/text/error.h"

static int count_along(const LwSlicing *slicing, int size, int length) {
  return MAX(length - slicing->margin + slicing->spacing, 0) / (size + slicing->spacing);
}

/* Some programs put the margin at both ends, and some a spacing after the last cell. */
int lw_slicing_fit(const LwSlicing *slicing, int size, int length) {
  int count = count_along(slicing, size, length);
  int left_over = length - slicing->margin - count * (size + slicing->spacing) + slicing->spacing;
  gboolean fits = left_over == 0 || left_over == slicing->margin || left_over == slicing->spacing;
  return fits ? count : 0;
}

gboolean lw_slicing_check(const LwSlicing *slicing, const LwSpriteSheet *sheet, GError **error) {
  if (slicing->by_frames)
    return sheet->frames->len > 0 ||
           lw_fail(error, LW_ERROR_INVALID, _("The file that lists the sheet’s frames is missing"));
  if (MAX(slicing->width, slicing->height) > LW_BITMAP_MAX_SIDE)
    return lw_fail(error, LW_ERROR_TOO_BIG, _("A cell must be from 1 to %d pixels a side"),
                   LW_BITMAP_MAX_SIDE);
  if (lw_slicing_fit(slicing, slicing->width, sheet->width) &&
      lw_slicing_fit(slicing, slicing->height, sheet->height))
    return TRUE;
  return lw_fail(error, LW_ERROR_INVALID,
                 _("The sheet is %d × %d pixels, which cells of %d × %d do not fill; check their "
                   "size, margin and spacing"),
                 sheet->width, sheet->height, slicing->width, slicing->height);
}

int lw_slicing_count(const LwSlicing *slicing, const LwSpriteSheet *sheet) {
  if (slicing->by_frames)
    return (int)sheet->frames->len;
  return count_along(slicing, slicing->width, sheet->width) *
         count_along(slicing, slicing->height, sheet->height);
}

gboolean lw_slicing_is_strip(const LwSlicing *slicing, const LwSpriteSheet *sheet) {
  return slicing->by_frames || count_along(slicing, slicing->width, sheet->width) == 1 ||
         count_along(slicing, slicing->height, sheet->height) == 1;
}

LwSheetFrame lw_slicing_get_cell(const LwSlicing *slicing, const LwSpriteSheet *sheet, int index) {
  if (slicing->by_frames)
    return g_array_index(sheet->frames, LwSheetFrame, index);

  int columns = MAX(count_along(slicing, slicing->width, sheet->width), 1);
  LwRect area = {slicing->margin + index % columns * (slicing->width + slicing->spacing),
                 slicing->margin + index / columns * (slicing->height + slicing->spacing),
                 slicing->width, slicing->height};
  return (LwSheetFrame){area, area};
}

int lw_slicing_find_cell(const LwSlicing *slicing, const LwSpriteSheet *sheet, LwPoint place) {
  int count = lw_slicing_count(slicing, sheet);
  for (int i = 0; i < count; i++)
    if (lw_rect_contains(lw_slicing_get_cell(slicing, sheet, i).area, place))
      return i;
  return -1;
}

cairo_surface_t *lw_slicing_cut(const LwSlicing *slicing, const LwSpriteSheet *sheet, int index) {
  LwSheetFrame frame = lw_slicing_get_cell(slicing, sheet, index);
  int side = MAX(frame.cell.width, frame.cell.height);
  int left = (side - frame.cell.width) / 2 + frame.area.x - frame.cell.x;
  int top = side - frame.cell.height + frame.area.y - frame.cell.y;

  cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
  guint32 *pixels = (guint32 *)cairo_image_surface_get_data(picture);
  for (int y = 0; y < frame.area.height; y++) {
    const guint32 *from = lw_sprite_sheet_row(sheet, frame.area.y + y) + frame.area.x;
    for (int x = 0; x < frame.area.width; x++)
      pixels[(top + y) * side + left + x] = from[x];
  }
  cairo_surface_mark_dirty(picture);
  return picture;
}
