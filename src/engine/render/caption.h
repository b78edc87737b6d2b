/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The words on pictures: a picture's title, and all the text of a contact sheet. */
#pragma once

#include "engine/render/cairo-drawing.h"

#define LW_CAPTION_PAGE_RGB 0x15181f
#define LW_CAPTION_INK_RGB 0xf2f4f8

typedef struct {
  int size; /* In pixels. */
  guint32 colour;
  gboolean bold;
  gboolean centred;
} LwCaptionStyle;

void lw_cairo_set_rgb(cairo_t *cr, guint32 rgb);

/* One line, cut to the width of @box and in the middle of its height. Returns the width it took. */
int lw_caption_write(cairo_t *cr, const char *text, LwRect box, LwCaptionStyle style);

/* Takes @picture, and gives it back with @title on a band above it, unless that is NULL or empty.
 */
cairo_surface_t *lw_picture_add_title(cairo_surface_t *picture, const char *title);
