/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Plays back a GIF that an LwGifWriter has made, a frame at a time, for a preview. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct LwGifReader LwGifReader;

/* NULL if @gif is not one. */
LwGifReader *lw_gif_reader_new(GBytes *gif);
void lw_gif_reader_free(LwGifReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwGifReader, lw_gif_reader_free)

/* A new surface with the next picture, and how long that stays. NULL after the last. */
cairo_surface_t *lw_gif_reader_next(LwGifReader *reader, int *centiseconds);
