/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/animation/gif-reader.h"

#include <gif_lib.h>
#include <gio/gio.h>
#include <string.h>

struct LwGifReader {
  GInputStream *stream;
  GifFileType *file;
  guint32 *pixels; /* The picture so far, which each frame is laid over. */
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
                          g_new0(guint32, (gsize)file->SWidth * file->SHeight)};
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

static gboolean read_frame(LwGifReader *reader, int transparent) {
  GifFileType *file = reader->file;
  const GifImageDesc *frame = &file->Image;
  if (!DGifGetImageDesc(file) || !frame->ColorMap || frame->Left + frame->Width > file->SWidth ||
      frame->Top + frame->Height > file->SHeight)
    return FALSE;

  g_autofree GifPixelType *line = g_new(GifPixelType, frame->Width);
  for (int y = frame->Top; y < frame->Top + frame->Height; y++) {
    if (!DGifGetLine(file, line, frame->Width))
      return FALSE;

    guint32 *row = reader->pixels + (gsize)y * file->SWidth + frame->Left;
    for (int x = 0; x < frame->Width; x++) {
      if (line[x] == transparent || line[x] >= frame->ColorMap->ColorCount)
        continue;
      GifColorType colour = frame->ColorMap->Colors[line[x]];
      row[x] = 0xff000000U | colour.Red << 16 | colour.Green << 8 | colour.Blue;
    }
  }
  return TRUE;
}

cairo_surface_t *lw_gif_reader_next(LwGifReader *reader, int *centiseconds) {
  GifFileType *file = reader->file;
  GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
  GifRecordType record = UNDEFINED_RECORD_TYPE;
  while (DGifGetRecordType(file, &record) && record == EXTENSION_RECORD_TYPE)
    if (!read_extension(file, &control))
      return NULL;
  if (record != IMAGE_DESC_RECORD_TYPE || !read_frame(reader, control.TransparentColor))
    return NULL;

  cairo_surface_t *picture =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, file->SWidth, file->SHeight);
  memcpy(cairo_image_surface_get_data(picture), reader->pixels,
         (gsize)file->SWidth * file->SHeight * sizeof *reader->pixels);
  cairo_surface_mark_dirty(picture);
  *centiseconds = control.DelayTime;
  return picture;
}
