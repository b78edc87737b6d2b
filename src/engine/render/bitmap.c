/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/bitmap.h"

#include <SDL.h>
#include <glib/gi18n.h>
#include <string.h>

#include "formats/error.h"

#define MAGENTA 0xff00ffU
#define COLOUR_BITS 0xffffffU
#define OPAQUE 0xff000000U

#define PIXELS_OFFSET_AT 10
#define FILE_HEADER_SIZE 14
#define WIDTH_AT 18
#define COMPRESSION_AT 30
#define OS2_HEADER_SIZE 12
#define WINDOWS_HEADER_SIZE 40
#define LARGEST_HEADER_SIZE 124

enum { PLAIN, RLE8, RLE4, BIT_FIELDS };
enum { END_OF_ROW, END_OF_IMAGE, JUMP };

typedef struct {
  const guchar *bytes;
  gsize length;
  gsize pixels_at;
  gint64 compression;
  gboolean top_down;
  LwBitmapInfo info;
} Header;

gboolean lw_is_bitmap_name(const char *name) {
  const char *dot = strrchr(name, '.');
  return dot && g_ascii_strcasecmp(dot, ".bmp") == 0;
}

static gint64 read_number(const Header *header, gsize at, int size) {
  guint32 bits = 0;
  for (int i = size; i-- > 0;)
    bits = bits << 8 | header->bytes[at + i];
  return (gint32)bits;
}

static gboolean fail_as_foreign(const Header *header, GError **error) {
  static const char *const kinds[][2] = {
      {"\x89PNG", "PNG"}, {"\xff\xd8\xff", "JPEG"}, {"GIF8", "GIF"},     {"II*", "TIFF"},
      {"RIFF", "WebP"},   {"8BPS", "Photoshop"},    {"gimp xcf", "GIMP"}};
  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
    if (header->length >= strlen(kinds[i][0]) &&
        memcmp(header->bytes, kinds[i][0], strlen(kinds[i][0])) == 0)
      return lw_fail(error, LW_ERROR_UNREADABLE,
                     _("This is a %s image, not a BMP: export it as BMP"), kinds[i][1]);
  return lw_fail(error, LW_ERROR_UNREADABLE, _("This is not a BMP image"));
}

static gboolean fail_as_short(const Header *header, GError **error) {
  return lw_fail(error, LW_ERROR_UNREADABLE,
                 ngettext("This BMP image is cut short (truncated) after %zu byte",
                          "This BMP image is cut short (truncated) after %zu bytes",
                          header->length),
                 header->length);
}

static gboolean has_known_encoding(const Header *header) {
  int depth = header->info.depth;
  switch (header->compression) {
  case PLAIN:
    return depth == 1 || depth == 4 || depth == 8 || depth == 16 || depth == 24 || depth == 32;
  case RLE8:
    return depth == 8;
  case RLE4:
    return depth == 4;
  default:
    return header->compression == BIT_FIELDS && (depth == 16 || depth == 32);
  }
}

/* SDL allocates whatever the header asks for, so the header is judged first. */
static gboolean read_header(Header *header, GError **error) {
  if (header->length == 0)
    return lw_fail(error, LW_ERROR_UNREADABLE, _("The file is empty"));
  if (memcmp(header->bytes, "BM", MIN(header->length, 2)) != 0)
    return fail_as_foreign(header, error);
  if (header->length < WIDTH_AT)
    return fail_as_short(header, error);
  gint64 size = read_number(header, FILE_HEADER_SIZE, 4);
  if (size != OS2_HEADER_SIZE && (size < WINDOWS_HEADER_SIZE || size > LARGEST_HEADER_SIZE))
    return fail_as_foreign(header, error);
  if (header->length < (gsize)(FILE_HEADER_SIZE + size))
    return fail_as_short(header, error);

  int field = size == OS2_HEADER_SIZE ? 2 : 4;
  gint64 width = read_number(header, WIDTH_AT, field);
  gint64 height = read_number(header, WIDTH_AT + field, field);
  header->top_down = height < 0;
  height = ABS(height);
  if (width < 1 || height < 1 || MAX(width, height) > LW_BITMAP_MAX_SIDE)
    return lw_fail(error, LW_ERROR_TOO_BIG, _("A bitmap must be from 1 to %d pixels a side"),
                   LW_BITMAP_MAX_SIDE);
  int depth = (int)read_number(header, WIDTH_AT + 2 * field + 2, 2);
  header->info = (LwBitmapInfo){(int)width, (int)height, depth};
  header->pixels_at = (guint32)read_number(header, PIXELS_OFFSET_AT, 4);
  header->compression = size == OS2_HEADER_SIZE ? PLAIN : read_number(header, COMPRESSION_AT, 4);
  if (!has_known_encoding(header))
    return lw_fail(error, LW_ERROR_UNREADABLE,
                   _("This kind of BMP image cannot be read (depth %d, compression %d)"), depth,
                   (int)header->compression);
  if (header->pixels_at < (gsize)(FILE_HEADER_SIZE + size))
    return lw_fail(error, LW_ERROR_UNREADABLE,
                   _("This BMP image is damaged: its pixels start inside its header"));
  return TRUE;
}

static gboolean has_runs(const Header *header) {
  return header->compression == RLE8 || header->compression == RLE4;
}

/* Some programs leave out the mark at the end, which is no loss once the last row is full. */
static gboolean has_all_runs(const Header *header) {
  gsize x = 0;
  gsize y = 0;
  gsize at = header->pixels_at;
  while (at + 2 <= header->length) {
    int count = header->bytes[at++];
    int code = header->bytes[at++];
    if (count > 0) {
      x += count;
    } else if (code == END_OF_IMAGE) {
      return TRUE;
    } else if (code == END_OF_ROW) {
      x = 0;
      y++;
    } else if (code == JUMP) {
      at += 2;
      x += at <= header->length ? header->bytes[at - 2] : 0;
      y += at <= header->length ? header->bytes[at - 1] : 0;
    } else {
      /* That many literal pixels, padded to 16 bits. */
      at += (gsize)(code * header->info.depth + 15) / 16 * 2;
      x += code;
    }
  }
  return at == header->length && y + (x >= (gsize)header->info.width) >= (gsize)header->info.height;
}

/* SDL takes some files that end early, and calls others merely unreadable. */
static gboolean has_all_pixels(const Header *header) {
  if (has_runs(header))
    return has_all_runs(header);
  gsize row = ((gsize)header->info.width * header->info.depth + 31) / 32 * 4;
  return header->pixels_at + row * header->info.height <= header->length;
}

static guint32 premultiply(guint32 pixel) {
  guint32 alpha = (pixel & COLOUR_BITS) == MAGENTA ? 0 : pixel >> 24;
  guint32 result = alpha << 24;
  for (int shift = 0; shift < 24; shift += 8)
    result |= ((pixel >> shift & 0xff) * alpha / 255) << shift;
  return result;
}

static cairo_surface_t *to_cairo(const SDL_Surface *argb, gboolean upside_down) {
  const guint32 *from = argb->pixels;
  int count = argb->w * argb->h;
  guint32 seen = 0;
  for (int i = 0; i < count; i++)
    seen |= from[i];
  /* Many programs leave the fourth byte at zero. With no colour either, the picture was erased. */
  guint32 alpha = seen && !(seen & OPAQUE) ? OPAQUE : 0;

  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, argb->w, argb->h);
  guint32 *pixels = (guint32 *)cairo_image_surface_get_data(surface);
  for (int i = 0; i < count; i++) {
    int y = upside_down ? argb->h - 1 - i / argb->w : i / argb->w;
    pixels[y * argb->w + i % argb->w] = premultiply(from[i] | alpha);
  }
  cairo_surface_mark_dirty(surface);
  return surface;
}

static SDL_Surface *to_argb(SDL_Surface *loaded) {
  SDL_Surface *argb = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
  if (!argb || loaded->format->BytesPerPixel != 2)
    return argb;
  /* SDL's fast way from 16 bits falls short of full green, and so of white. */
  guint32 *to = argb->pixels;
  for (gsize y = 0; y < (gsize)loaded->h; y++) {
    const guint16 *row = (const guint16 *)loaded->pixels + y * loaded->pitch / sizeof *row;
    for (int x = 0; x < loaded->w; x++) {
      SDL_Color colour;
      SDL_GetRGBA(row[x], loaded->format, &colour.r, &colour.g, &colour.b, &colour.a);
      *to++ = SDL_MapRGBA(argb->format, colour.r, colour.g, colour.b, colour.a);
    }
  }
  return argb;
}

cairo_surface_t *lw_bitmap_decode(GBytes *bytes, LwBitmapInfo *info, GError **error) {
  Header header = {.bytes = g_bytes_get_data(bytes, NULL), .length = g_bytes_get_size(bytes)};
  if (!read_header(&header, error))
    return NULL;
  if (!has_all_pixels(&header)) {
    fail_as_short(&header, error);
    return NULL;
  }
  static const guint8 end_mark[] = {0, END_OF_IMAGE};
  g_autoptr(GByteArray) ended = g_bytes_unref_to_array(g_bytes_ref(bytes));
  g_byte_array_append(ended, end_mark, sizeof end_mark);
  SDL_Surface *loaded = SDL_LoadBMP_RW(SDL_RWFromConstMem(ended->data, (int)ended->len), SDL_TRUE);
  SDL_Surface *argb = loaded ? to_argb(loaded) : NULL;
  SDL_FreeSurface(loaded);
  if (!argb) {
    lw_fail(error, LW_ERROR_UNREADABLE, _("This BMP image is damaged (%s)"), SDL_GetError());
    return NULL;
  }
  /* SDL reads runs from the bottom up, whatever the header says. */
  cairo_surface_t *surface = to_cairo(argb, header.top_down && has_runs(&header));
  SDL_FreeSurface(argb);
  if (info)
    *info = header.info;
  return surface;
}
