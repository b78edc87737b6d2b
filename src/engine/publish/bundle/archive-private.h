/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the files that call libarchive share. */
#pragma once

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

#include "engine/publish/bundle/archive.h"

#define LW_ARCHIVE_BLOCK_BYTES 65536

static inline void lw_archive_support_compression(struct archive *archive) {
  archive_read_support_filter_gzip(archive);
  archive_read_support_filter_bzip2(archive);
  archive_read_support_filter_xz(archive);
}

/* Fails unless the compression round @archive, which was opened from @path, is whole and its
 * checksums match. Those of a zip's entries and a tar's headers are compared as they are read. */
gboolean lw_archive_check_compression(struct archive *archive, const char *path,
                                      GCancellable *cancellable, GError **error);

/* libarchive converts names to and from the locale's character set. While one of these lasts, that
 * is UTF-8 for the calling thread. */
typedef struct {
  locale_t own;
  locale_t before;
} LwUtf8Scope;

static inline LwUtf8Scope lw_utf8_scope_enter(void) {
  locale_t own = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
  return (LwUtf8Scope){own, uselocale(own)};
}

static inline void lw_utf8_scope_leave(LwUtf8Scope *scope) {
  uselocale(scope->before);
  if (scope->own)
    freelocale(scope->own);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwUtf8Scope, lw_utf8_scope_leave)
