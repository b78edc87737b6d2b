/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads a GIF a frame at a time. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct LwGifReader LwGifReader;

/* NULL if @gif is not one. It allocates as many pixels as the header asks for. */
LwGifReader *lw_gif_reader_new(GBytes *gif);
void lw_gif_reader_free(LwGifReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwGifReader, lw_gif_reader_free)

/* A new surface with the next picture, and how long that stays. NULL after the last. */
cairo_surface_t *lw_gif_reader_next(LwGifReader *reader, int *centiseconds);
/* Whether the last frame has been passed. A damaged file gives out before that. */
gboolean lw_gif_reader_has_ended(const LwGifReader *reader);
