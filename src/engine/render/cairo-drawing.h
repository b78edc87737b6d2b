/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The calls of an LwDrawing that go through cairo: paths, text and veils. */
#pragma once

#include <cairo.h>
#include <glib.h>

#include "engine/play/drawing.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)

typedef struct {
  LwDrawing drawing;
  cairo_t *cr; /* borrowed; its unit is one cell */
} LwCairoDrawing;

/* Returns a drawing onto @cr. It has no `sprite` or `fill`, and its view is one cell. */
LwCairoDrawing lw_cairo_drawing(cairo_t *cr, double tile);

void lw_cairo_set_colour(cairo_t *cr, LwColour colour);
/* Centres @text on @x, @y in the current colour. @size is the font's height, in the units of @cr.
 */
void lw_cairo_text(cairo_t *cr, const char *text, double x, double y, double size);
