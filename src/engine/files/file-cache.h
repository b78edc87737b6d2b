/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Remembers values that were worked out from files, for as long as those files stay the same.
 * Asking again costs one stat() for each file. Any thread may ask. */
#pragma once

#include <glib-object.h>

#include "engine/files/stamps.h"

/* A static one needs only its functions filled in. */
typedef struct {
  gpointer (*make)(gconstpointer request, LwFileStamps *stamps);
  GBoxedCopyFunc ref;
  GDestroyNotify unref;
  GMutex lock;
  GHashTable *entries;
} LwFileCache;

/* A new reference to the value for @request, which @key stands for. */
gpointer lw_file_cache_get(LwFileCache *cache, const char *key, gconstpointer request);
