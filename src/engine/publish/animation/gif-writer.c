/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/animation/gif-writer.h"

#include <gif_lib.h>
#include <glib/gi18n.h>
#include <string.h>

#include "engine/publish/animation/palette.h"
#include "formats/text/error.h"

#define BITS_A_CHANNEL 8

typedef struct {
  int left;
  int top;
  int right; /* This and the bottom are just outside it. */
  int bottom;
} Box;

struct LwGifWriter {
  GifFileType *file; /* NULL once it is closed. */
  int failure;       /* giflib's code for the first thing that went wrong, or 0. */
  GByteArray *bytes;
  int width;
  int height;
  cairo_surface_t *written; /* The last picture in the file, or NULL. */
  cairo_surface_t *waiting; /* The next, whose length is known only once another differs. */
  int waiting_centiseconds;
};

static int append_bytes(GifFileType *file, const GifByteType *bytes, int count) {
  g_byte_array_append(file->UserData, bytes, count);
  return count;
}

static void note_result(LwGifWriter *writer, int result) {
  if (result == GIF_ERROR && !writer->failure)
    writer->failure = writer->file->Error;
}

/* This is the extension that every viewer takes to mean "repeat for ever". */
static void write_loop(LwGifWriter *writer) {
  static const char name[] = "NETSCAPE2.0";
  static const GifByteType for_ever[] = {1, 0, 0};
  note_result(writer, EGifPutExtensionLeader(writer->file, APPLICATION_EXT_FUNC_CODE));
  note_result(writer, EGifPutExtensionBlock(writer->file, sizeof name - 1, name));
  note_result(writer, EGifPutExtensionBlock(writer->file, sizeof for_ever, for_ever));
  note_result(writer, EGifPutExtensionTrailer(writer->file));
}

LwGifWriter *lw_gif_writer_new(int width, int height) {
  LwGifWriter *writer = g_new(LwGifWriter, 1);
  *writer = (LwGifWriter){.bytes = g_byte_array_new(), .width = width, .height = height};
  writer->file = EGifOpen(writer->bytes, append_bytes, &writer->failure);
  if (!writer->file)
    return writer;

  EGifSetGifVersion(writer->file, true);
  note_result(writer, EGifPutScreenDesc(writer->file, width, height, BITS_A_CHANNEL, 0, NULL));
  write_loop(writer);
  return writer;
}

void lw_gif_writer_free(LwGifWriter *writer) {
  if (writer->file)
    EGifCloseFile(writer->file, NULL);
  g_byte_array_unref(writer->bytes);
  cairo_surface_destroy(writer->written);
  cairo_surface_destroy(writer->waiting);
  g_free(writer);
}

static const guint32 *row_of(cairo_surface_t *picture, int y) {
  return (const guint32 *)(cairo_image_surface_get_data(picture) +
                           (gsize)y * cairo_image_surface_get_stride(picture));
}

/* The smallest box round the pixels in which the waiting picture differs from the written one. */
static Box find_changes(const LwGifWriter *writer) {
  if (!writer->written)
    return (Box){0, 0, writer->width, writer->height};

  Box box = {writer->width, writer->height, 0, 0};
  for (int y = 0; y < writer->height; y++) {
    const guint32 *before = row_of(writer->written, y);
    const guint32 *after = row_of(writer->waiting, y);
    if (memcmp(before, after, writer->width * sizeof *before) == 0)
      continue;

    int left = 0;
    int right = writer->width;
    while (before[left] == after[left])
      left++;
    while (before[right - 1] == after[right - 1])
      right--;
    box = (Box){MIN(box.left, left), MIN(box.top, y), MAX(box.right, right), y + 1};
  }
  return box;
}

/* The changed pixels of @box, row after row. */
static GArray *list_changes(const LwGifWriter *writer, Box box) {
  GArray *pixels = g_array_new(FALSE, FALSE, sizeof(guint32));
  g_array_set_size(pixels, (box.right - box.left) * (box.bottom - box.top));

  guint count = 0;
  for (int y = box.top; y < box.bottom; y++) {
    const guint32 *before = writer->written ? row_of(writer->written, y) : NULL;
    const guint32 *after = row_of(writer->waiting, y);
    for (int x = box.left; x < box.right; x++)
      if (!before || before[x] != after[x])
        g_array_index(pixels, guint32, count++) = after[x];
  }
  return g_array_set_size(pixels, count);
}

/* The entry after the palette's last is the transparent one, which leaves a pixel as it was. */
static void write_frame_header(LwGifWriter *writer, Box box, const LwPalette *palette) {
  GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                  .DelayTime = writer->waiting_centiseconds,
                                  .TransparentColor =
                                      writer->written ? palette->count : NO_TRANSPARENT_COLOR};
  GifByteType extension[4];
  int length = (int)EGifGCBToExtension(&control, extension);
  note_result(writer, EGifPutExtension(writer->file, GRAPHICS_EXT_FUNC_CODE, length, extension));

  GifColorType colours[LW_PALETTE_SIZE + 1] = {{0}};
  for (int i = 0; i < palette->count; i++) {
    guint32 rgb = palette->colours[i];
    colours[i] = (GifColorType){rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff};
  }
  int bits = GifBitSize(palette->count + 1);
  ColorMapObject table = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours};
  note_result(writer, EGifPutImageDesc(writer->file, box.left, box.top, box.right - box.left,
                                       box.bottom - box.top, false, &table));
}

static void write_waiting_picture(LwGifWriter *writer) {
  Box box = find_changes(writer);
  g_autoptr(GArray) changes = list_changes(writer, box);
  g_autofree guint8 *indexes = g_new(guint8, changes->len);
  LwPalette palette = lw_palette_choose((const guint32 *)changes->data, changes->len, indexes);
  write_frame_header(writer, box, &palette);

  g_autofree GifPixelType *line = g_new(GifPixelType, writer->width);
  const guint8 *next = indexes;
  for (int y = box.top; y < box.bottom && !writer->failure; y++) {
    const guint32 *before = writer->written ? row_of(writer->written, y) : NULL;
    const guint32 *after = row_of(writer->waiting, y);
    for (int x = box.left; x < box.right; x++)
      line[x] = !before || before[x] != after[x] ? *next++ : palette.count;
    note_result(writer, EGifPutLine(writer->file, line + box.left, box.right - box.left));
  }

  cairo_surface_destroy(writer->written);
  writer->written = g_steal_pointer(&writer->waiting);
  writer->waiting_centiseconds = 0;
}

static gboolean are_equal(cairo_surface_t *a, cairo_surface_t *b) {
  gsize size = (gsize)cairo_image_surface_get_stride(a) * cairo_image_surface_get_height(a);
  return memcmp(row_of(a, 0), row_of(b, 0), size) == 0;
}

void lw_gif_writer_add(LwGifWriter *writer, cairo_surface_t *picture, int centiseconds) {
  if (writer->failure)
    return;

  if (writer->waiting && !are_equal(writer->waiting, picture))
    write_waiting_picture(writer);
  if (!writer->waiting)
    writer->waiting = cairo_surface_reference(picture);
  writer->waiting_centiseconds += centiseconds;
}

gsize lw_gif_writer_size(const LwGifWriter *writer) {
  return writer->bytes->len;
}

GBytes *lw_gif_writer_finish(LwGifWriter *writer, GError **error) {
  if (!writer->failure)
    write_waiting_picture(writer);
  if (!writer->failure)
    EGifCloseFile(g_steal_pointer(&writer->file), &writer->failure);

  if (writer->failure) {
    lw_fail(error, LW_ERROR_UNWRITABLE, _("The animation could not be made: %s"),
            GifErrorString(writer->failure));
    return NULL;
  }
  return g_bytes_new(writer->bytes->data, writer->bytes->len);
}
