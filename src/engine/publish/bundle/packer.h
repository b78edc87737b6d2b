/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A bundle while it is being filled. It gives out the names in the archive, which are good on any
 * system: UTF-8, without what Windows forbids, and different in more than their letter case. */
#pragma once

#include "engine/publish/bundle/bundle.h"

typedef struct {
  LwBundle *bundle;
  GHashTable *names; /* from each one given out, with its case folded, to the name itself */
  GHashTable
      *numbers;     /* from each name that was wanted, with its case folded, to its last number */
  GHashTable *sets; /* from each set of bitmaps that is in to its folder */
  guint64 bytes;
} LwPacker;

LwPacker lw_packer_start(LwSearchOptions search);
void lw_packer_clear(LwPacker *packer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwPacker, lw_packer_clear)

char *lw_portable_name(const char *name);

/* The bytes of a file that goes into the bundle, or NULL. */
GBytes *lw_packer_read(LwPacker *packer, const char *path, GError **error);
/* The bytes of @source in its own encoding, or in UTF-8 if that cannot hold all of its text. */
GBytes *lw_packer_encode(const LwSource *source, GError **error);

/* Takes @bytes, and returns the name that they got: @wanted in @folder (NULL for the top), with a
 * number if that is taken. NULL if the bundle has grown past what can be installed. */
const char *lw_packer_put(LwPacker *packer, const char *folder, const char *wanted, GBytes *bytes,
                          GError **error);
/* The same under exactly @name, which may have several folders. It is for files that others name.
 */
gboolean lw_packer_put_exactly(LwPacker *packer, const char *name, GBytes *bytes, GError **error);
/* The same as lw_packer_put() for a file on disk, unless the folder holds just that under that name
 * already. */
gboolean lw_packer_copy(LwPacker *packer, const char *folder, const char *wanted, const char *path,
                        GError **error);
/* Adds @set only once, with a bitmap under the name of every picture. Returns its folder: @wanted,
 * unless another set has that. */
const char *lw_packer_put_set(LwPacker *packer, const LwArtworkSet *set, const char *wanted,
                              GError **error);
/* The folder that @set has been given, or NULL. */
const char *lw_packer_find_set(const LwPacker *packer, const LwArtworkSet *set);
