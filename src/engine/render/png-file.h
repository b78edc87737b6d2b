/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Pictures as PNG files. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* @picture is an ARGB32 image surface. If it is @opaque, the file has no alpha channel. */
GBytes *lw_png_encode(cairo_surface_t *picture, gboolean opaque, GError **error);
