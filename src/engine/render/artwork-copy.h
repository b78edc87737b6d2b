/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A new set that starts as a copy of another. */
#pragma once

#include "engine/render/artwork-set.h"

typedef struct {
  const char *folder; /* It must be new or empty, unless the consent is to all. */
  int tile;           /* The pictures are scaled to this size, unless it is 0. */
  LwConsent consent;
} LwSetCopy;

/* Writes the set's files, and a bitmap for each of its gaps. Returns how many, or 0 on error. */
guint lw_artwork_set_copy(const LwArtworkSet *set, LwSetCopy copy, GError **error);

static inline gboolean lw_set_picture_needs_scaling(const LwSetPicture *picture, int tile) {
  return picture->file && !picture->error &&
         (picture->info.width != tile || picture->info.height != tile);
}
