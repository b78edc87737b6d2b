/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/bitmap.h"

#include <SDL.h>
#include <glib/gi18n.h>
#include <string.h>

#include "formats/text/error.h"

#define COLOUR_BITS 0xffffffU

#define PIXELS_OFFSET_AT 10
#define FILE_HEADER_SIZE 14
#define WIDTH_AT 18
#define COMPRESSION_AT 30
#define COLOURS_AT 46
#define MASKS_AT 54
#define OS2_HEADER_SIZE 12
#define WINDOWS_HEADER_SIZE 40
#define ALPHA_HEADER_SIZE 56
#define OS2_LONG_HEADER_SIZE 64
#define LARGEST_HEADER_SIZE 124

enum { PLAIN, RLE8, RLE4, BIT_FIELDS, ALPHA_BIT_FIELDS = 6 };
enum { RED, GREEN, BLUE, ALPHA, CHANNELS };
enum { END_OF_ROW, END_OF_IMAGE, JUMP };

typedef struct {
  const guchar *bytes;
  gsize length;
  gsize size; /* of the header alone, which follows that of the file */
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

/* In the long header of OS/2, the number for bit fields means a compression for faxes. */
static gboolean is_marked_as_bit_fields(const Header *header) {
  return (header->compression == BIT_FIELDS || header->compression == ALPHA_BIT_FIELDS) &&
         !(header->size == OS2_LONG_HEADER_SIZE && header->info.depth == 1);
}

static gboolean has_known_encoding(const Header *header) {
  int depth = header->info.depth;
  if (header->compression == PLAIN || is_marked_as_bit_fields(header))
    return depth == 1 || depth == 4 || depth == 8 || depth == 16 || depth == 24 || depth == 32;
  return (header->compression == RLE8 && depth == 8) || (header->compression == RLE4 && depth == 4);
}

/* SDL allocates whatever the header asks for, so the header is judged first. */
static gboolean read_header(Header *header, LwSizeCheck check, GError **error) {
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
  if (!check(width, height, error))
    return FALSE;

  int depth = (int)read_number(header, WIDTH_AT + 2 * field + 2, 2);
  header->info = (LwBitmapInfo){(int)width, (int)height, depth};
  header->size = (gsize)size;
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

static gsize row_size(const Header *header) {
  return ((gsize)header->info.width * header->info.depth + 31) / 32 * 4;
}

/* SDL takes some files that end early, and calls others merely unreadable. */
static gboolean has_all_pixels(const Header *header) {
  if (has_runs(header))
    return has_all_runs(header);
  return header->pixels_at + row_size(header) * header->info.height <= header->length;
}

static guint32 premultiply(guint32 pixel) {
  guint32 alpha = (pixel & COLOUR_BITS) == LW_BITMAP_MAGENTA ? 0 : pixel >> 24;
  guint32 result = alpha << 24;
  for (int shift = 0; shift < 24; shift += 8)
    result |= ((pixel >> shift & 0xff) * alpha / 255) << shift;
  return result;
}

/* @from has the image's pixels as ARGB, not yet premultiplied. */
static cairo_surface_t *to_cairo(const guint32 *from, LwBitmapInfo info, gboolean upside_down) {
  int count = info.width * info.height;
  guint32 seen = 0;
  for (int i = 0; i < count; i++)
    seen |= from[i];
  /* Many programs leave the fourth byte at zero. With no colour either, the picture was erased. */
  guint32 alpha = seen && !(seen & LW_PIXEL_OPAQUE) ? LW_PIXEL_OPAQUE : 0;

  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, info.width, info.height);
  guint32 *pixels = (guint32 *)cairo_image_surface_get_data(surface);
  for (int i = 0; i < count; i++) {
    int y = upside_down ? info.height - 1 - i / info.width : i / info.width;
    pixels[y * info.width + i % info.width] = premultiply(from[i] | alpha);
  }
  cairo_surface_mark_dirty(surface);
  return surface;
}

/* The masks are in the header if it is long enough, and else follow it. A file that gives none has
 * the usual ones for its depth. */
static void read_masks(const Header *header, guint32 masks[CHANNELS]) {
  gboolean has_alpha = header->compression == ALPHA_BIT_FIELDS || header->size >= ALPHA_HEADER_SIZE;
  for (gsize channel = RED; channel < CHANNELS; channel++) {
    gsize at = MASKS_AT + channel * sizeof *masks;
    gboolean is_given = is_marked_as_bit_fields(header) && (channel != ALPHA || has_alpha) &&
                        at + sizeof *masks <= header->pixels_at;
    masks[channel] = is_given ? (guint32)read_number(header, at, sizeof *masks) : 0;
  }
  if (header->info.depth < 32)
    masks[ALPHA] &= (1U << header->info.depth) - 1;
  if (masks[RED] || masks[GREEN] || masks[BLUE])
    return;

  int bits = header->info.depth == 16 ? 5 : 8;
  masks[BLUE] = (1U << bits) - 1;
  masks[GREEN] = masks[BLUE] << bits;
  masks[RED] = masks[GREEN] << bits;
}

/* The bits of @pixel under @mask, as a number from 0 to 255. */
static guint32 read_channel(guint32 pixel, guint32 mask) {
  if (!mask)
    return 0;
  int lowest = g_bit_nth_lsf(mask, -1);
  int shift = MAX(lowest, (int)g_bit_storage(mask) - 8);
  return ((pixel & mask) >> shift) * 255 / (mask >> shift);
}

/* SDL knows only the usual masks, and its way from 16 bits falls short of white. */
static cairo_surface_t *decode_bit_fields(const Header *header) {
  guint32 masks[CHANNELS];
  read_masks(header, masks);
  LwBitmapInfo info = header->info;
  int pixel_size = info.depth / 8;
  g_autofree guint32 *pixels = g_new0(guint32, (gsize)info.width * info.height);

  guint32 *to = pixels;
  for (gsize y = 0; y < (gsize)info.height; y++) {
    gsize at = header->pixels_at + y * row_size(header);
    for (int x = 0; x < info.width; x++, at += pixel_size) {
      guint32 pixel = (guint32)read_number(header, at, pixel_size);
      guint32 alpha = masks[ALPHA] ? read_channel(pixel, masks[ALPHA]) << 24 : LW_PIXEL_OPAQUE;
      *to++ = alpha | read_channel(pixel, masks[RED]) << 16 |
              read_channel(pixel, masks[GREEN]) << 8 | read_channel(pixel, masks[BLUE]);
    }
  }
  return to_cairo(pixels, info, !header->top_down);
}

/* Aseprite marks images that have a palette as bit fields, which means nothing for them. If masks
 * do follow the header, the palette is moved up over them to where SDL looks for it. */
static void unmark_bit_fields(const Header *header, guint8 *copy) {
  memset(copy + COMPRESSION_AT, PLAIN, sizeof(guint32));

  gsize colours = (guint32)read_number(header, COLOURS_AT, 4);
  gsize palette_size = (colours ? colours : (gsize)1 << header->info.depth) * sizeof(guint32);
  gsize masks_size = (header->compression == ALPHA_BIT_FIELDS ? 4 : 3) * sizeof(guint32);
  if (header->size == WINDOWS_HEADER_SIZE &&
      header->pixels_at == MASKS_AT + masks_size + palette_size)
    memmove(copy + MASKS_AT, copy + MASKS_AT + masks_size, palette_size);
}

static cairo_surface_t *decode_with_sdl(const Header *header, GError **error) {
  static const guint8 end_mark[] = {0, END_OF_IMAGE};
  g_autoptr(GByteArray) copy = g_byte_array_new();
  g_byte_array_append(copy, header->bytes, header->length);
  g_byte_array_append(copy, end_mark, sizeof end_mark);
  if (is_marked_as_bit_fields(header))
    unmark_bit_fields(header, copy->data);

  SDL_Surface *loaded = SDL_LoadBMP_RW(SDL_RWFromConstMem(copy->data, (int)copy->len), SDL_TRUE);
  SDL_Surface *argb = loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
  SDL_FreeSurface(loaded);
  if (!argb)
    lw_fail(error, LW_ERROR_UNREADABLE, _("This BMP image is damaged (%s)"), SDL_GetError());

  /* SDL makes a buffer for errors on each thread, and by itself frees only its own threads'. */
  SDL_TLSCleanup();
  if (!argb)
    return NULL;

  /* SDL reads runs from the bottom up, whatever the header says. */
  cairo_surface_t *surface = to_cairo(argb->pixels, (LwBitmapInfo){argb->w, argb->h, 32},
                                      header->top_down && has_runs(header));
  SDL_FreeSurface(argb);
  return surface;
}

static cairo_surface_t *decode(GBytes *bytes, LwSizeCheck check, LwBitmapInfo *info,
                               GError **error) {
  Header header = {.bytes = g_bytes_get_data(bytes, NULL), .length = g_bytes_get_size(bytes)};
  if (!read_header(&header, check, error))
    return NULL;
  if (!has_all_pixels(&header)) {
    fail_as_short(&header, error);
    return NULL;
  }

  int depth = header.info.depth;
  gboolean has_masks = depth == 16 || (depth > 16 && is_marked_as_bit_fields(&header));
  cairo_surface_t *surface =
      has_masks ? decode_bit_fields(&header) : decode_with_sdl(&header, error);
  if (surface && info)
    *info = header.info;
  return surface;
}

static gboolean check_tile_size(gint64 width, gint64 height, GError **error) {
  return (MIN(width, height) >= 1 && MAX(width, height) <= LW_BITMAP_MAX_SIDE) ||
         lw_fail(error, LW_ERROR_TOO_BIG, _("A bitmap must be from 1 to %d pixels a side"),
                 LW_BITMAP_MAX_SIDE);
}

cairo_surface_t *lw_bitmap_decode(GBytes *bytes, LwBitmapInfo *info, GError **error) {
  return decode(bytes, check_tile_size, info, error);
}

cairo_surface_t *lw_bitmap_decode_large(GBytes *bytes, LwSizeCheck check, GError **error) {
  return decode(bytes, check, NULL, error);
}
