/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws in cells onto opaque pixels, for the canvas, the playtest and `render` alike. Tiles are
 * scaled once for each size and blitted by SDL on whole pixels, which keeps them crisp; lines and
 * text go through cairo onto the same pixels. A painter belongs to one thread. */
#pragma once

#include "engine/render/artwork.h"
#include "engine/render/cairo-drawing.h"

typedef struct LwPainter LwPainter;

/* Takes @artwork, which may be NULL if no sprite will have a picture. */
LwPainter *lw_painter_new(LwArtwork *artwork);
void lw_painter_free(LwPainter *painter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPainter, lw_painter_free)
/* Makes @painter draw with @set from now on, reading its bitmaps afresh. */
void lw_painter_use_set(LwPainter *painter, const LwArtworkSet *set);

/* Starts a picture of @width by @height pixels, with cells of @tile pixels and the corner of cell
 * 0,0 at pixel @origin. @tile is a whole number, or less than 1 for a map too big to show whole. */
void lw_painter_begin(LwPainter *painter, int width, int height, double tile, LwPoint origin);
/* Hands over the picture, an image surface in which every pixel is opaque. */
cairo_surface_t *lw_painter_finish(LwPainter *painter);

/* The moment of the sprites' animation, which is 0 when a picture is begun. */
void lw_painter_set_beat(LwPainter *painter, guint beat);
/* Whether the picture last begun would be another at another beat. */
gboolean lw_painter_moves(const LwPainter *painter);

/* What to draw on until the picture is finished. The painter keeps it. */
LwDrawing *lw_painter_drawing(LwPainter *painter);

/* A context whose unit is one cell; the painter keeps it. Restore whatever you change in it. */
cairo_t *lw_painter_cairo(LwPainter *painter);

/* For tiles too small to be worth blitting: @shade gives each row of cells a colour for each cell,
 * for the @count columns in @columns. */
typedef void (*LwShadeRow)(int y, const int *columns, int count, guint32 *pixels, gpointer data);
void lw_painter_shade(LwPainter *painter, int width, int height, LwShadeRow shade, gpointer data);
/* The sprite's mean colour, as premultiplied ARGB. */
guint32 lw_painter_mean_colour(LwPainter *painter, const LwSprite *sprite);

/* A new surface of @size pixels a side with the sprite on it, over @background unless that is NULL.
 */
cairo_surface_t *lw_painter_swatch(LwPainter *painter, const LwSprite *sprite,
                                   const char *background, int size);
