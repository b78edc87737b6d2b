/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/gif-reader.h"

#include <gif_lib.h>
#include <gio/gio.h>
#include <string.h>

#include "engine/render/cairo-drawing.h"

struct LwGifReader {
  GInputStream *stream;
  GifFileType *file;
  guint32 *pixels; /* The picture so far, which each frame is laid over. */
  gboolean has_ended;
};

static int read_bytes(GifFileType *file, GifByteType *bytes, int count) {
  return (int)g_input_stream_read(file->UserData, bytes, count, NULL, NULL);
}

LwGifReader *lw_gif_reader_new(GBytes *gif) {
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(gif);
  GifFileType *file = DGifOpen(stream, read_bytes, NULL);
  if (!file)
    return NULL;

  LwGifReader *reader = g_new(LwGifReader, 1);
  *reader = (LwGifReader){g_steal_pointer(&stream), file,
                          g_new0(guint32, (gsize)file->SWidth * file->SHeight), FALSE};
  return reader;
}

void lw_gif_reader_free(LwGifReader *reader) {
  DGifCloseFile(reader->file, NULL);
  g_object_unref(reader->stream);
  g_free(reader->pixels);
  g_free(reader);
}

static gboolean read_extension(GifFileType *file, GraphicsControlBlock *control) {
  int code = 0;
  GifByteType *block = NULL;
  if (!DGifGetExtension(file, &code, &block))
    return FALSE;
  if (code == GRAPHICS_EXT_FUNC_CODE && block)
    DGifExtensionToGCB(block[0], block + 1, control);

  while (block)
    if (!DGifGetExtensionNext(file, &block))
      return FALSE;
  return TRUE;
}

/* The row of a frame that is stored as its @index-th. An interlaced one is stored in four passes.
 */
static int find_row(const GifImageDesc *frame, int index) {
  static const int starts[] = {0, 4, 2, 1};
  static const int steps[] = {8, 8, 4, 2};
  for (gsize pass = 0; frame->Interlace && pass < G_N_ELEMENTS(starts); pass++) {
    int count = (frame->Height - starts[pass] + steps[pass] - 1) / steps[pass];
    if (index < count)
      return starts[pass] + index * steps[pass];
    index -= count;
  }
  return index;
}

/* Lays the next frame over @pixels. */
static gboolean read_frame(GifFileType *file, guint32 *pixels, int transparent) {
  const GifImageDesc *frame = &file->Image;
  if (!DGifGetImageDesc(file) || frame->Width < 1 || frame->Left + frame->Width > file->SWidth ||
      frame->Top + frame->Height > file->SHeight)
    return FALSE;
  const ColorMapObject *colours = frame->ColorMap ? frame->ColorMap : file->SColorMap;

  g_autofree GifPixelType *line = g_new(GifPixelType, frame->Width);
  for (int i = 0; i < frame->Height; i++) {
    if (!colours || !DGifGetLine(file, line, frame->Width))
      return FALSE;

    guint32 *row = pixels + (gsize)(frame->Top + find_row(frame, i)) * file->SWidth + frame->Left;
    for (int x = 0; x < frame->Width; x++) {
      if (line[x] == transparent || line[x] >= colours->ColorCount)
        continue;
      GifColorType colour = colours->Colors[line[x]];
      row[x] = 0xff000000U | colour.Red << 16 | colour.Green << 8 | colour.Blue;
    }
  }
  return TRUE;
}

/* Keeps as much of the frame in @shown as the next is to be laid over. */
static void dispose_of_frame(LwGifReader *reader, const guint32 *shown, int mode) {
  const GifFileType *file = reader->file;
  const GifImageDesc *frame = &file->Image;
  if (mode != DISPOSE_PREVIOUS)
    memcpy(reader->pixels, shown, (gsize)file->SWidth * file->SHeight * sizeof *shown);
  for (int y = frame->Top; mode == DISPOSE_BACKGROUND && y < frame->Top + frame->Height; y++)
    memset(reader->pixels + (gsize)y * file->SWidth + frame->Left, 0, frame->Width * sizeof *shown);
}

cairo_surface_t *lw_gif_reader_next(LwGifReader *reader, int *centiseconds) {
  GifFileType *file = reader->file;
  GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
  GifRecordType record = UNDEFINED_RECORD_TYPE;
  while (DGifGetRecordType(file, &record) && record == EXTENSION_RECORD_TYPE)
    if (!read_extension(file, &control))
      return NULL;
  reader->has_ended = record == TERMINATE_RECORD_TYPE;
  if (record != IMAGE_DESC_RECORD_TYPE)
    return NULL;

  g_autoptr(cairo_surface_t) picture =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, file->SWidth, file->SHeight);
  guint32 *pixels = (guint32 *)cairo_image_surface_get_data(picture);
  memcpy(pixels, reader->pixels, (gsize)file->SWidth * file->SHeight * sizeof *pixels);
  if (!read_frame(file, pixels, control.TransparentColor))
    return NULL;

  dispose_of_frame(reader, pixels, control.DisposalMode);
  cairo_surface_mark_dirty(picture);
  *centiseconds = control.DelayTime;
  return g_steal_pointer(&picture);
}

gboolean lw_gif_reader_has_ended(const LwGifReader *reader) {
  return reader->has_ended;
}
