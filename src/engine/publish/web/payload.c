/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/web/payload.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "formats/text/error.h"

struct LwPayload {
  GByteArray *bytes;
  GHashTable *offsets; /* the checksum of a part -> where it is */
  gboolean is_too_big;
};

LwPayload *lw_payload_new(void) {
  LwPayload *payload = g_new0(LwPayload, 1);
  payload->bytes = g_byte_array_new();
  payload->offsets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return payload;
}

void lw_payload_free(LwPayload *payload) {
  g_byte_array_unref(payload->bytes);
  g_hash_table_unref(payload->offsets);
  g_free(payload);
}

cJSON *lw_payload_add(LwPayload *payload, const void *bytes, gsize size) {
  g_autofree char *checksum = g_compute_checksum_for_data(G_CHECKSUM_SHA1, bytes, size);
  gpointer offset = NULL;

  if (!g_hash_table_lookup_extended(payload->offsets, checksum, NULL, &offset)) {
    payload->is_too_big |= size > LW_MAX_PAYLOAD_BYTES - payload->bytes->len;
    offset = GUINT_TO_POINTER(payload->bytes->len);
    g_hash_table_insert(payload->offsets, g_steal_pointer(&checksum), offset);
    if (!payload->is_too_big)
      g_byte_array_append(payload->bytes, bytes, size);
  }
  return cJSON_CreateIntArray((int[]){GPOINTER_TO_INT(offset), (int)size}, 2);
}

gboolean lw_payload_is_too_big(const LwPayload *payload) {
  return payload->is_too_big;
}

char *lw_payload_encode(const LwPayload *payload, GError **error) {
  if (payload->is_too_big) {
    lw_fail(
        error, LW_ERROR_TOO_BIG,
        _("These levels would take more than %d MiB of a browser’s memory; put fewer on a page"),
        (int)(LW_MAX_PAYLOAD_BYTES >> 20));
    return NULL;
  }

  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
  g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);
  g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(zlib));
  const GByteArray *bytes = payload->bytes;
  if (!g_output_stream_write_all(stream, bytes->data, bytes->len, NULL, NULL, error) ||
      !g_output_stream_close(stream, NULL, error))
    return NULL;

  GMemoryOutputStream *packed = G_MEMORY_OUTPUT_STREAM(memory);
  return g_base64_encode(g_memory_output_stream_get_data(packed),
                         g_memory_output_stream_get_data_size(packed));
}
