/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes a looping GIF in memory, a picture at a time. Of each picture it stores only the pixels
 * that differ from the one before, and a picture in which none do only lengthens that one. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct LwGifWriter LwGifWriter;

LwGifWriter *lw_gif_writer_new(int width, int height);
void lw_gif_writer_free(LwGifWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwGifWriter, lw_gif_writer_free)

/* @picture is an opaque image surface of the GIF's size, which must not change afterwards. */
void lw_gif_writer_add(LwGifWriter *writer, cairo_surface_t *picture, int centiseconds);
/* The bytes written so far. */
gsize lw_gif_writer_size(const LwGifWriter *writer);
/* Call it once, after at least one picture. */
GBytes *lw_gif_writer_finish(LwGifWriter *writer, GError **error);
