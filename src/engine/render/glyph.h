/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A square that shows one coloured character on a dark ground, or just its colour when small. */
#pragma once

#include "engine/render/cairo-drawing.h"

#define LW_GLYPH_GROUND 0x0b0c14
/* Below this many pixels a square is a block of colour. */
#define LW_SMALLEST_GLYPH 8
/* The weight of a square that is all of its colour, with the character dark or light on it. */
#define LW_GLYPH_FILLED 2.0F

typedef struct {
  gunichar character; /* 0 for the bare ground */
  guint32 rgb;
  float weight; /* how much of its colour the square has: from 0 to 1, or LW_GLYPH_FILLED */
} LwGlyph;

LwSprite lw_glyph_sprite(LwGlyph glyph);
/* Below an @opacity of 1, the square must have been drawn already. */
void lw_glyph_draw(LwDrawing *drawing, LwGlyph glyph, int x, int y, double opacity);
/* Paints it all over @cr, whose surface is @side pixels square. */
void lw_glyph_render(cairo_t *cr, LwGlyph glyph, int side);
/* What stands for it below LW_SMALLEST_GLYPH. */
guint32 lw_glyph_block_colour(LwGlyph glyph);
