/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Bytes as Tiled puts them into text: compressed or not, and then in base64. */
#pragma once

#include <glib.h>

/* Compresses @bytes with zlib, and returns them in base64. */
char *lw_tiled_pack(gconstpointer bytes, gsize length);
/* @compression is "", "zlib", "gzip" or "zstd". Fails rather than give more than @max_bytes. */
GBytes *lw_tiled_unpack(const char *base64, const char *compression, gsize max_bytes,
                        GError **error);
