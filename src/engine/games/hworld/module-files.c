/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "engine/files/file-cache.h"
#include "engine/games/hworld/hworld.h"
#include "engine/games/hworld/module.h"
#include "engine/render/bitmap.h"
#include "formats/model/source.h"
#include "formats/text/error.h"
#include "formats/text/file.h"

#define PNG_MARK "\x89PNG\r\n\x1a\n"
#define PNG_WIDTH_AT 16
#define PNG_HEIGHT_AT 20

typedef struct {
  const char *path;
  const LwFormat *format;
} Request;

typedef struct {
  LwHwFile file; /* first, so that clearing a file clears this */
  LwExtent extent;
} Known;

void lw_hw_file_clear(LwHwFile *file) {
  g_clear_pointer(&file->path, g_free);
  g_clear_pointer(&file->level, lw_level_unref);
  g_clear_error(&file->error);
  g_clear_pointer(&file->unsaved, lw_source_free);
}

/* A device is not even opened. */
static GString *read_regular(const char *path, gsize max_bytes, GError **error) {
  if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
    return lw_file_read(path, max_bytes, error);
  lw_fail(error, LW_ERROR_UNREADABLE, "%s",
          g_file_test(path, G_FILE_TEST_EXISTS) ? _("That is not an ordinary file")
                                                : _("There is no such file"));
  return NULL;
}

static void refuse_format(const LwFormat *wanted, GError **error) {
  lw_fail(error, LW_ERROR_UNREADABLE, _("That is not an H-World %s file"), wanted->extension);
}

static void take_level(LwHwFile *file, const LwSource *source, const LwFormat *format) {
  if (source->format == format)
    file->level = lw_level_ref(lw_source_level(source, 0));
  else
    refuse_format(format, &file->error);
}

/* The name decides only for a text that is not plainly any of H-World's kinds of file. */
static gboolean is_in_format(const Request *request, const GString *text) {
  if (request->format->recognise(text))
    return TRUE;

  for (const LwFileKind *const *kind = lw_hworld_game.kinds; *kind; kind++)
    if ((*kind)->format->recognise(text))
      return FALSE;
  return lw_format_fits_name(request->format, request->path);
}

static LwSource *read_source(const Request *request, GError **error) {
  GString *bytes = read_regular(request->path, request->format->max_bytes, error);
  LwEncoding encoding = {0};
  g_autoptr(GString) text = bytes ? lw_decode(bytes, &encoding, error) : NULL;
  if (!text)
    return NULL;

  if (!is_in_format(request, text)) {
    refuse_format(request->format, error);
    return NULL;
  }
  return lw_source_take_text(request->format, g_steal_pointer(&text), encoding, error);
}

static gpointer read_level(gconstpointer data, LwFileStamps *stamps) {
  const Request *request = data;
  Known *known = g_atomic_rc_box_new0(Known);
  LwHwFile *file = &known->file;
  lw_file_stamps_add(stamps, request->path);
  g_autoptr(LwSource) source = read_source(request, &file->error);
  if (source) {
    take_level(file, source, request->format);
    lw_extent_add_text(&known->extent, source->text);
  }
  return known;
}

static void release_file(gpointer file) {
  g_atomic_rc_box_release_full(file, (GDestroyNotify)lw_hw_file_clear);
}

LwHwFile lw_hw_file_read(const char *path, const LwFormat *format, LwSnapshot *snapshot,
                         LwExtent *extent) {
  static LwFileCache cache = {read_level, g_atomic_rc_box_acquire, .unref = release_file};
  LwHwFile file = {.path = g_strdup(path)};
  g_autoptr(LwSource) unsaved = NULL;
  if (!lw_snapshot_find_unsaved(snapshot, path, &unsaved, &file.error))
    return file;
  if (unsaved) {
    take_level(&file, unsaved, format);
    lw_extent_add_text(extent, unsaved->text);
    file.unsaved = g_steal_pointer(&unsaved);
    return file;
  }

  g_autofree char *key = g_strconcat(format->extension, path, NULL);
  Known *known = lw_file_cache_get(&cache, key, &(Request){path, format});
  file.level = known->file.level ? lw_level_ref(known->file.level) : NULL;
  file.error = known->file.error ? g_error_copy(known->file.error) : NULL;
  extent->bytes += known->extent.bytes;
  extent->lines += known->extent.lines;
  release_file(known);
  return file;
}

static cairo_status_t feed_png(void *closure, unsigned char *into, unsigned int length) {
  GString *left = closure;
  if (length > left->len)
    return CAIRO_STATUS_READ_ERROR;
  memcpy(into, left->str, length);
  left->str += length;
  left->len -= length;
  return CAIRO_STATUS_SUCCESS;
}

static gboolean is_small_side(const GString *png, gsize offset) {
  guint32 side = 0;
  if (png->len < offset + sizeof side)
    return FALSE;
  memcpy(&side, png->str + offset, sizeof side);
  return GUINT32_FROM_BE(side) <= LW_BITMAP_MAX_SIDE;
}

static cairo_surface_t *decode_png(GString png) {
  if (!is_small_side(&png, PNG_WIDTH_AT) || !is_small_side(&png, PNG_HEIGHT_AT))
    return NULL;
  g_autoptr(cairo_surface_t) image = cairo_image_surface_create_from_png_stream(feed_png, &png);
  return cairo_surface_status(image) == CAIRO_STATUS_SUCCESS ? g_steal_pointer(&image) : NULL;
}

static gpointer read_image(gconstpointer path, LwFileStamps *stamps) {
  lw_file_stamps_add(stamps, path);
  g_autoptr(GString) content = read_regular(path, LW_BITMAP_MAX_BYTES, NULL);
  if (!content)
    return NULL;
  if (g_str_has_prefix(content->str, PNG_MARK))
    return decode_png(*content);
  g_autoptr(GBytes) bytes = g_bytes_new_static(content->str, content->len);
  return lw_bitmap_decode(bytes, NULL, NULL);
}

cairo_surface_t *lw_hw_image_read(const char *path) {
  static LwFileCache cache = {read_image, (GBoxedCopyFunc)cairo_surface_reference,
                              .unref = (GDestroyNotify)cairo_surface_destroy};
  return lw_file_cache_get(&cache, path, path);
}
