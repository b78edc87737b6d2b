/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A compressed tar keeps its checksums at the end of the compressed stream. libarchive stops at the
 * tar's own end mark, which comes earlier, and it never compares gzip's checksum at all. So the
 * stream is unpacked once more here, to its very end, and what comes out is thrown away. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/publish/bundle/archive-private.h"
#include "formats/text/error.h"

#define GZIP_MARK "\x1f\x8b"
/* Room for the headers and the padding of as many entries as an archive may hold. */
#define MOST_STREAM_BYTES (LW_MAX_UNPACKED_BYTES + (guint64)LW_MAX_ARCHIVE_ENTRIES * 4096)

static gboolean fail_as_damaged(GError **error) {
  return lw_fail(error, LW_ERROR_UNREADABLE,
                 _("The archive is damaged: it is cut short, or its checksum does not match its "
                   "content. Get a new copy of it"));
}

static gboolean may_go_on(guint64 bytes, GCancellable *cancellable, GError **error) {
  if (bytes <= MOST_STREAM_BYTES)
    return !g_cancellable_set_error_if_cancelled(cancellable, error);
  g_autofree char *limit = g_format_size_full(LW_MAX_UNPACKED_BYTES, G_FORMAT_SIZE_IEC_UNITS);
  return lw_fail(error, LW_ERROR_TOO_BIG, _("The archive unpacks to more than the limit of %s"),
                 limit);
}

/* A gzip file is one or more members, each with its own checksum. Padding may follow the last. */
static gboolean check_gzip(const char *path, GCancellable *cancellable, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GInputStream) raw = G_INPUT_STREAM(g_file_read(file, cancellable, error));
  if (!raw)
    return FALSE;
  g_autoptr(GBufferedInputStream) input =
      G_BUFFERED_INPUT_STREAM(g_buffered_input_stream_new_sized(raw, LW_ARCHIVE_BLOCK_BYTES));
  g_autoptr(GConverter) zlib = G_CONVERTER(g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP));

  GConverterResult state = G_CONVERTER_CONVERTED;
  for (guint64 bytes = 0; may_go_on(bytes, cancellable, error);) {
    if (g_buffered_input_stream_get_available(input) < strlen(GZIP_MARK) &&
        g_buffered_input_stream_fill(input, -1, cancellable, error) < 0)
      return FALSE;
    gsize length = 0;
    const char *packed = g_buffered_input_stream_peek_buffer(input, &length);

    if (state == G_CONVERTER_FINISHED) {
      if (length < strlen(GZIP_MARK) || memcmp(packed, GZIP_MARK, strlen(GZIP_MARK)) != 0)
        return TRUE;
      g_converter_reset(zlib);
    }

    char block[LW_ARCHIVE_BLOCK_BYTES];
    gsize taken = 0;
    gsize given = 0;
    state = g_converter_convert(zlib, packed, length, block, sizeof block, G_CONVERTER_NO_FLAGS,
                                &taken, &given, NULL);
    if (state == G_CONVERTER_ERROR)
      return fail_as_damaged(error);
    g_input_stream_skip(G_INPUT_STREAM(input), taken, NULL, NULL);
    bytes += given;
  }
  return FALSE;
}

/* The bzip2 and xz libraries compare their checksums when they come to them. */
static gboolean read_to_end(const char *path, GCancellable *cancellable, GError **error) {
  struct archive *stream = archive_read_new();
  archive_read_support_format_raw(stream);
  lw_archive_support_compression(stream);
  struct archive_entry *entry = NULL;
  gboolean opened =
      archive_read_open_filename(stream, path, LW_ARCHIVE_BLOCK_BYTES) == ARCHIVE_OK &&
      archive_read_next_header(stream, &entry) == ARCHIVE_OK;

  char block[LW_ARCHIVE_BLOCK_BYTES];
  la_ssize_t count = opened ? 1 : -1;
  for (guint64 bytes = 0; count > 0 && may_go_on(bytes, cancellable, error); bytes += count)
    count = archive_read_data(stream, block, sizeof block);
  archive_read_free(stream);
  return count < 0 ? fail_as_damaged(error) : count == 0;
}

gboolean lw_archive_check_compression(struct archive *archive, const char *path,
                                      GCancellable *cancellable, GError **error) {
  /* The last of libarchive's filters is the file itself, and the one before it is the outermost. */
  int layers = archive_filter_count(archive) - 1;
  if (layers == 0)
    return TRUE;
  if (archive_filter_code(archive, layers - 1) != ARCHIVE_FILTER_GZIP)
    return read_to_end(path, cancellable, error);
  return check_gzip(path, cancellable, error) &&
         (layers == 1 || read_to_end(path, cancellable, error));
}
