/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cairo's own reader says nothing of why it fails, and allocates whatever a header asks for. */
#include <glib/gi18n.h>
#include <png.h>
#include <string.h>

#include "engine/render/png-file.h"
#include "formats/text/error.h"

#define MAX_NOTE_BYTES (1 << 20)
#define MAX_NOTES 100
#define SIGNATURE_BYTES 8
#define CHUNK_FRAME_BYTES 12 /* its length, its type and its checksum */

typedef struct {
  png_structp png;
  png_infop info;
  GBytes *bytes;
  gsize at;
  gboolean is_short;
  char *complaint;
  cairo_surface_t *image;
} Reader;

static void feed(png_structp png, png_bytep to, size_t length) {
  Reader *reader = png_get_io_ptr(png);
  const void *from = g_bytes_get_region(reader->bytes, 1, reader->at, length);
  reader->is_short = from == NULL;
  if (!from)
    png_error(png, "");
  memcpy(to, from, length);
  reader->at += length;
}

static void give_up(png_structp png, png_const_charp message) {
  ((Reader *)png_get_error_ptr(png))->complaint = g_utf8_make_valid(message, -1);
  png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp message) {
}

static void start(Reader *reader, GBytes *bytes) {
  reader->bytes = bytes;
  reader->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, reader, give_up, ignore);
  reader->info = png_create_info_struct(reader->png);
  png_set_read_fn(reader->png, reader, feed);
  png_set_user_limits(reader->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_chunk_malloc_max(reader->png, MAX_NOTE_BYTES);
  png_set_chunk_cache_max(reader->png, MAX_NOTES);
}

static void clear_reader(Reader *reader) {
  png_destroy_read_struct(&reader->png, &reader->info, NULL);
  g_free(reader->complaint);
  cairo_surface_destroy(reader->image);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, clear_reader)

/* libpng jumps back here when @step fails. */
static gboolean attempt(Reader *reader, void (*step)(Reader *), GError **error) {
  if (setjmp(png_jmpbuf(reader->png)) == 0) {
    step(reader);
    return TRUE;
  }
  if (reader->is_short)
    return lw_fail(error, LW_ERROR_UNREADABLE,
                   _("This PNG image is cut short (truncated); save it again"));
  return lw_fail(error, LW_ERROR_UNREADABLE, _("This PNG image is damaged (%s)"),
                 reader->complaint);
}

static void read_head(Reader *reader) {
  png_read_info(reader->png, reader->info);
}

/* No gamma is applied, since key colours must stay exact. */
static void read_pixels(Reader *reader) {
  png_set_expand(reader->png);
  png_set_scale_16(reader->png);
  png_set_gray_to_rgb(reader->png);
  png_set_add_alpha(reader->png, 0xff, PNG_FILLER_AFTER);
  int passes = png_set_interlace_handling(reader->png);
  png_read_update_info(reader->png, reader->info);

  guchar *rows = cairo_image_surface_get_data(reader->image);
  gsize stride = cairo_image_surface_get_stride(reader->image);
  for (int pass = 0; pass < passes; pass++)
    for (int y = 0; y < cairo_image_surface_get_height(reader->image); y++)
      png_read_row(reader->png, rows + y * stride, NULL);
  png_read_end(reader->png, NULL);
}

cairo_surface_t *lw_png_decode_flat(GBytes *bytes, LwSizeCheck check, GError **error) {
  g_auto(Reader) reader = {0};
  start(&reader, bytes);
  if (!attempt(&reader, read_head, error))
    return NULL;
  int width = (int)png_get_image_width(reader.png, reader.info);
  int height = (int)png_get_image_height(reader.png, reader.info);
  if (!check(width, height, error))
    return NULL;

  reader.image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  if (!attempt(&reader, read_pixels, error))
    return NULL;
  guint32 *pixels = (guint32 *)cairo_image_surface_get_data(reader.image);
  for (int i = 0; i < width * height; i++) {
    guint32 rgba = GUINT32_FROM_BE(pixels[i]);
    pixels[i] = lw_flatten(rgba >> 8 | rgba << 24);
  }
  cairo_surface_mark_dirty(reader.image);
  return g_steal_pointer(&reader.image);
}

/* Some programs move the text behind the pixels. Without those, libpng finds it in the head. */
static GBytes *drop_pixels(GBytes *bytes) {
  gsize size = 0;
  const guint8 *data = g_bytes_get_data(bytes, &size);
  GByteArray *kept = g_byte_array_append(g_byte_array_new(), data, MIN(size, SIGNATURE_BYTES));
  for (gsize at = SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= size;) {
    gsize length = MIN((gsize)png_get_uint_32(data + at) + CHUNK_FRAME_BYTES, size - at);
    if (memcmp(data + at + sizeof(guint32), "IDAT", strlen("IDAT")) != 0)
      g_byte_array_append(kept, data + at, length);
    at += length;
  }
  return g_byte_array_free_to_bytes(kept);
}

char *lw_png_read_note(GBytes *bytes, const char *keyword) {
  g_autoptr(GBytes) head = drop_pixels(bytes);
  g_auto(Reader) reader = {0};
  start(&reader, head);
  attempt(&reader, read_head, NULL);

  png_textp notes = NULL;
  int count = png_get_text(reader.png, reader.info, &notes, NULL);
  for (int i = 0; i < count; i++)
    if (g_str_equal(notes[i].key, keyword))
      return g_utf8_make_valid(notes[i].text, -1);
  return NULL;
}
