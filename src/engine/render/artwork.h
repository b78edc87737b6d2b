/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pixels of an artwork set's pictures, read when they are first asked for. A built-in picture
 * stands in for a bitmap that is missing or unreadable. It belongs to one thread. */
#pragma once

#include <cairo.h>

#include "engine/play/game.h"

typedef struct LwArtwork LwArtwork;
typedef struct LwArtworkSet LwArtworkSet;

/* The game's usual set. If @folder is not NULL, the bitmaps in it come first. */
LwArtwork *lw_artwork_new(const LwGame *game, const char *folder);
LwArtwork *lw_artwork_new_for_set(const LwArtworkSet *set);
void lw_artwork_free(LwArtwork *artwork);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwArtwork, lw_artwork_free)

const LwArtworkSet *lw_artwork_get_set(const LwArtwork *artwork);
/* The artwork keeps the surface. */
cairo_surface_t *lw_artwork_get(LwArtwork *artwork, const char *picture);

/* The picture to show at the @turn of the loop that @frame belongs to, which counts from 1. That is
 * another than the game has chosen only if the set has extra frames. */
const char *lw_artwork_choose_frame(LwArtwork *artwork, const char *frame, unsigned turn);

/* @picture, unless that is another set's extra frame: then the frame that is shown at its turn. */
const char *lw_artwork_find_frame(LwArtwork *artwork, const char *picture);

/* Fails if the folder does not exist, or at the first picture whose bitmap cannot be read. */
gboolean lw_artwork_check(LwArtwork *artwork, GError **error);
