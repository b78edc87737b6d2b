/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A set of pictures by name, read from BMP files when they are first asked for. Magenta, or real
 * alpha, is transparent. A set belongs to one thread. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct LwArtwork LwArtwork;

/* The built-in set @name. If @folder is not NULL, the bitmaps in it come first. */
LwArtwork *lw_artwork_new(const char *name, const char *folder);
void lw_artwork_free(LwArtwork *artwork);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwArtwork, lw_artwork_free)

/* The set keeps the surface. */
cairo_surface_t *lw_artwork_get(LwArtwork *artwork, const char *picture);

/* Reads every bitmap that the folder has for a built-in picture, and fails at the first bad one. */
gboolean lw_artwork_check(LwArtwork *artwork, GError **error);
