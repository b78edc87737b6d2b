/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Pictures as PNG files. */
#pragma once

#include "engine/render/bitmap.h"

/* @picture is an ARGB32 image surface. If it is @opaque, the file has no alpha channel. */
GBytes *lw_png_encode(cairo_surface_t *picture, gboolean opaque, GError **error);

/* A text in a PNG file, which viewers do not show. */
typedef struct {
  const char *keyword;
  const char *text;
} LwPngNote;

GBytes *lw_png_encode_with_note(cairo_surface_t *picture, LwPngNote note, GError **error);
/* The text under @keyword, or NULL. */
char *lw_png_read_note(GBytes *bytes, const char *keyword);

/* A new picture in which each pixel is transparent or opaque, as in lw_picture_flatten(). */
cairo_surface_t *lw_png_decode_flat(GBytes *bytes, LwSizeCheck check, GError **error);
