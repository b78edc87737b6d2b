/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/tiled/packing.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "formats/text/error.h"

#define CHUNK_BYTES 65536

static GBytes *fail_as_damaged(GError **error) {
  lw_fail(error, LW_ERROR_SYNTAX, _("Its compressed data is damaged or cut short"));
  return NULL;
}

static GBytes *fail_as_too_long(GError **error) {
  lw_fail(error, LW_ERROR_SYNTAX, _("Its compressed data holds more than it should"));
  return NULL;
}

static GBytes *unpack_zstd(const guint8 *bytes, gsize length, gsize max_bytes, GError **error) {
  g_autofree guint8 *result = g_malloc(max_bytes);
  size_t size = ZSTD_decompress(result, max_bytes, bytes, length);
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
    return fail_as_too_long(error);
  if (ZSTD_isError(size))
    return fail_as_damaged(error);
  return g_bytes_new_take(g_steal_pointer(&result), size);
}

static GBytes *run_through(GConverter *converter, const guint8 *bytes, gsize length,
                           gsize max_bytes, GError **error) {
  g_autoptr(GByteArray) result = g_byte_array_new();
  g_autofree guint8 *chunk = g_malloc(CHUNK_BYTES);
  for (GConverterResult state = G_CONVERTER_CONVERTED; state != G_CONVERTER_FINISHED;) {
    gsize taken = 0;
    gsize given = 0;
    state = g_converter_convert(converter, bytes, length, chunk, CHUNK_BYTES,
                                G_CONVERTER_INPUT_AT_END, &taken, &given, NULL);
    if (state == G_CONVERTER_ERROR)
      return fail_as_damaged(error);
    if (result->len + given > max_bytes)
      return fail_as_too_long(error);
    g_byte_array_append(result, chunk, given);
    bytes += taken;
    length -= taken;
  }
  return g_byte_array_free_to_bytes(g_steal_pointer(&result));
}

char *lw_tiled_pack(gconstpointer bytes, gsize length) {
  g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);
  g_autoptr(GBytes) packed = run_through(G_CONVERTER(zlib), bytes, length, G_MAXSIZE, NULL);
  return g_base64_encode(g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
}

GBytes *lw_tiled_unpack(const char *base64, const char *compression, gsize max_bytes,
                        GError **error) {
  gsize length = 0;
  g_autofree guint8 *bytes = g_base64_decode(base64, &length);
  if (!*compression)
    return g_bytes_new_take(g_steal_pointer(&bytes), length);
  if (g_str_equal(compression, "zstd"))
    return unpack_zstd(bytes, length, max_bytes, error);

  gboolean is_gzip = g_str_equal(compression, "gzip");
  if (!is_gzip && !g_str_equal(compression, "zlib")) {
    lw_fail(error, LW_ERROR_UNREADABLE,
            _("The compression “%s” cannot be read; set the map’s tile layer format to CSV, zlib, "
              "gzip or Zstandard"),
            compression);
    return NULL;
  }
  g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(
      is_gzip ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  return run_through(G_CONVERTER(zlib), bytes, length, max_bytes, error);
}
