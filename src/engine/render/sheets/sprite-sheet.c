/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/sheets/sprite-sheet.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/render/bitmap.h"
#include "engine/render/cairo-drawing.h"
#include "engine/render/gif-reader.h"
#include "engine/render/png-file.h"
#include "engine/render/sheets/aseprite.h"
#include "formats/text/array.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

#define GUIDE_ENDING "-guide.png"
#define GIF_FRAMES_A_ROW 8
#define GIF_SIZE_AT 6
#define GIF_HEADER_SIZE 13

gboolean lw_is_sheet_name(const char *name) {
  return g_regex_match_simple("\\.(png|bmp|gif)\\z", name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

gboolean lw_is_guide_name(const char *name) {
  return g_str_has_suffix(name, GUIDE_ENDING);
}

static char *path_beside(const char *path, const char *ending) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *stem = lw_path_stem(path);
  g_autofree char *name = g_strconcat(stem, ending, NULL);
  return lw_path_join(folder, name);
}

char *lw_sheet_guide_path(const char *path) {
  return path_beside(path, GUIDE_ENDING);
}

char *lw_sheet_frames_path(const char *path) {
  return path_beside(path, ".json");
}

gboolean lw_sheet_check_size(gint64 width, gint64 height, GError **error) {
  if (MIN(width, height) >= 1 && MAX(width, height) <= LW_SHEET_MAX_SIDE &&
      width * height <= (gint64)LW_SHEET_MAX_PIXELS)
    return TRUE;
  return lw_fail(error, LW_ERROR_TOO_BIG,
                 _("The sheet is too large: it has %lld × %lld pixels, and the limit is %d a side "
                   "and 16 million pixels"),
                 (long long)width, (long long)height, LW_SHEET_MAX_SIDE);
}

static void clear_tag(gpointer tag) {
  g_free(((LwSheetTag *)tag)->name);
}

LwSpriteSheet *lw_sprite_sheet_new(const char *path, cairo_surface_t *image) {
  LwSpriteSheet *sheet = g_new0(LwSpriteSheet, 1);
  sheet->path = g_canonicalize_filename(path, NULL);
  sheet->width = cairo_image_surface_get_width(image);
  sheet->height = cairo_image_surface_get_height(image);
  sheet->image = image;
  sheet->frames = g_array_new(FALSE, FALSE, sizeof(LwSheetFrame));
  sheet->tags = lw_array_new(sizeof(LwSheetTag), clear_tag);
  return sheet;
}

void lw_sprite_sheet_free(LwSpriteSheet *sheet) {
  g_free(sheet->path);
  cairo_surface_destroy(sheet->image);
  g_array_unref(sheet->frames);
  g_array_unref(sheet->tags);
  g_free(sheet->layout);
  g_free(sheet);
}

/* Many image editors drop the text of a PNG that they save, so the guide has the layout too. */
static char *read_guide(const char *sheet_path) {
  g_autofree char *path = lw_sheet_guide_path(sheet_path);
  GString *read = lw_file_read(path, LW_SHEET_MAX_BYTES, NULL);
  g_autoptr(GBytes) bytes = read ? g_string_free_to_bytes(read) : NULL;
  return bytes ? lw_png_read_note(bytes, LW_GUIDE_KEYWORD) : NULL;
}

static LwSpriteSheet *read_png(const char *path, GBytes *bytes, GError **error) {
  g_autofree char *as_guide = lw_png_read_note(bytes, LW_GUIDE_KEYWORD);
  if (as_guide) {
    lw_fail(error, LW_ERROR_INVALID, _("This is the guide to a sheet; choose the sheet beside it"));
    return NULL;
  }

  cairo_surface_t *image = lw_png_decode_flat(bytes, lw_sheet_check_size, error);
  LwSpriteSheet *sheet = image ? lw_sprite_sheet_new(path, image) : NULL;
  if (sheet)
    sheet->layout = lw_png_read_note(bytes, LW_SHEET_KEYWORD);
  return sheet;
}

static LwSpriteSheet *read_bmp(const char *path, GBytes *bytes, GError **error) {
  g_autoptr(cairo_surface_t) image = lw_bitmap_decode_large(bytes, lw_sheet_check_size, error);
  return image ? lw_sprite_sheet_new(path, lw_picture_flatten(image)) : NULL;
}

/* The frames of an animation are laid out in rows, as if they had been drawn on one sheet. */
static LwSpriteSheet *join_frames(const char *path, const GPtrArray *frames, GError **error) {
  int width = cairo_image_surface_get_width(frames->pdata[0]);
  int height = cairo_image_surface_get_height(frames->pdata[0]);
  int count = (int)frames->len;
  int columns = MIN(count, GIF_FRAMES_A_ROW);
  int rows = (count + columns - 1) / columns;
  if (!lw_sheet_check_size((gint64)columns * width, (gint64)rows * height, error))
    return NULL;

  g_autoptr(cairo_surface_t) image =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, columns * width, rows * height);
  g_autoptr(cairo_t) cr = cairo_create(image);
  for (int i = 0; i < count; i++) {
    LwPoint corner = {i % columns * width, i / columns * height};
    cairo_set_source_surface(cr, frames->pdata[i], corner.x, corner.y);
    cairo_paint(cr);
  }

  LwSpriteSheet *sheet = lw_sprite_sheet_new(path, lw_picture_flatten(image));
  for (int i = 0; count > 1 && i < count; i++) {
    LwRect area = {i % columns * width, i / columns * height, width, height};
    LwSheetFrame frame = {area, area};
    g_array_append_val(sheet->frames, frame);
  }
  return sheet;
}

static LwSpriteSheet *read_gif(const char *path, GBytes *bytes, GError **error) {
  const guint8 *size = (const guint8 *)g_bytes_get_data(bytes, NULL) + GIF_SIZE_AT;
  gboolean has_header = g_bytes_get_size(bytes) >= GIF_HEADER_SIZE;
  int width = has_header ? size[0] | size[1] << 8 : 1;
  int height = has_header ? size[2] | size[3] << 8 : 1;
  if (!lw_sheet_check_size(width, height, error))
    return NULL;

  g_autoptr(LwGifReader) reader = lw_gif_reader_new(bytes);
  g_autoptr(GPtrArray) frames =
      g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
  guint most = MIN(LW_SHEET_MAX_FRAMES, LW_SHEET_MAX_PIXELS / (width * height));
  for (cairo_surface_t *frame; reader && (frame = lw_gif_reader_next(reader, &(int){0}));) {
    g_ptr_array_add(frames, frame);
    if (frames->len > most) {
      lw_fail(error, LW_ERROR_TOO_BIG,
              ngettext("The limit for an animation of this size is %u frame",
                       "The limit for an animation of this size is %u frames", most),
              most);
      return NULL;
    }
  }

  if (frames->len > 0 && lw_gif_reader_has_ended(reader))
    return join_frames(path, frames, error);
  lw_fail(error, LW_ERROR_UNREADABLE, _("This GIF image is cut short (truncated) or damaged"));
  return NULL;
}

static gboolean starts_with(GBytes *bytes, const char *signature) {
  return g_bytes_get_size(bytes) >= strlen(signature) &&
         memcmp(g_bytes_get_data(bytes, NULL), signature, strlen(signature)) == 0;
}

static LwSpriteSheet *decode(const char *path, GBytes *bytes, GError **error) {
  if (starts_with(bytes, "\x89PNG"))
    return read_png(path, bytes, error);
  if (starts_with(bytes, "GIF8"))
    return read_gif(path, bytes, error);
  if (starts_with(bytes, "BM"))
    return read_bmp(path, bytes, error);

  lw_fail(error, LW_ERROR_UNREADABLE, "%s",
          g_bytes_get_size(bytes) ? _("This is not a PNG, BMP or GIF image; export it as a PNG")
                                  : _("The file is empty"));
  return NULL;
}

LwSpriteSheet *lw_sprite_sheet_read(const char *path, GError **error) {
  GString *read = lw_file_read(path, LW_SHEET_MAX_BYTES, error);
  g_autoptr(GBytes) bytes = read ? g_string_free_to_bytes(read) : NULL;
  g_autoptr(LwSpriteSheet) sheet = bytes ? decode(path, bytes, error) : NULL;
  if (!sheet || (sheet->frames->len == 0 && !lw_aseprite_read(sheet, error)))
    return NULL;

  if (!sheet->layout)
    sheet->layout = read_guide(path);
  return g_steal_pointer(&sheet);
}
