/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cairo's own writer tries five filters on every row, which is most of the time that a level takes
 * to render. Repeated tiles compress well with none. */
#include "engine/render/png-file.h"

#include <glib/gi18n.h>
#include <png.h>

#include "engine/render/pixel.h"
#include "formats/text/error.h"

#define COMPRESSION_LEVEL 3

typedef struct {
  cairo_surface_t *picture;
  gboolean opaque;
  LwPngNote note; /* It has no keyword if there is none. */
} Request;

static void collect(png_structp writer, png_bytep data, size_t length) {
  g_byte_array_append(png_get_io_ptr(writer), data, length);
}

static void spell_row(const guint32 *pixels, int width, gboolean opaque, guchar *to) {
  for (int x = 0; x < width; x++) {
    guint32 pixel = opaque ? pixels[x] : lw_unpremultiply(pixels[x]);
    *to++ = pixel >> 16 & 0xff;
    *to++ = pixel >> 8 & 0xff;
    *to++ = pixel & 0xff;
    if (!opaque)
      *to++ = pixel >> 24;
  }
}

static void write_picture(png_structp writer, png_infop info, const Request *request, guchar *row) {
  cairo_surface_t *picture = request->picture;
  gboolean opaque = request->opaque;
  int width = cairo_image_surface_get_width(picture);
  int height = cairo_image_surface_get_height(picture);
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(picture);
  gsize stride = cairo_image_surface_get_stride(picture) / sizeof *pixels;
  png_set_IHDR(writer, info, width, height, 8, opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_filter(writer, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
  png_set_compression_level(writer, COMPRESSION_LEVEL);
  png_text note = {.compression = PNG_TEXT_COMPRESSION_zTXt,
                   .key = (char *)request->note.keyword,
                   .text = (char *)request->note.text};
  png_set_text(writer, info, &note, note.key ? 1 : 0);
  png_write_info(writer, info);

  for (int y = 0; y < height; y++) {
    spell_row(pixels + y * stride, width, opaque, row);
    png_write_row(writer, row);
  }
  png_write_end(writer, info);
}

/* libpng jumps back here when it fails, which it does only for want of memory. */
static gboolean try_to_write(png_structp writer, png_infop info, const Request *request,
                             guchar *row) {
  if (setjmp(png_jmpbuf(writer)))
    return FALSE;
  write_picture(writer, info, request, row);
  return TRUE;
}

static GBytes *fail(cairo_status_t status, GError **error) {
  lw_fail(error, LW_ERROR_UNWRITABLE, _("Cannot make the picture: %s"),
          cairo_status_to_string(status));
  return NULL;
}

static GBytes *encode(const Request *request, GError **error) {
  cairo_surface_t *picture = request->picture;
  if (cairo_surface_status(picture) != CAIRO_STATUS_SUCCESS)
    return fail(cairo_surface_status(picture), error);
  cairo_surface_flush(picture);
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  g_autofree guchar *row = g_malloc(cairo_image_surface_get_stride(picture));
  png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct(writer);
  png_set_write_fn(writer, bytes, collect, NULL);
  gboolean written = info && try_to_write(writer, info, request, row);
  png_destroy_write_struct(&writer, &info);
  return written ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes))
                 : fail(CAIRO_STATUS_NO_MEMORY, error);
}

GBytes *lw_png_encode(cairo_surface_t *picture, gboolean opaque, GError **error) {
  return encode(&(Request){picture, .opaque = opaque}, error);
}

GBytes *lw_png_encode_with_note(cairo_surface_t *picture, LwPngNote note, GError **error) {
  return encode(&(Request){picture, .note = note}, error);
}
