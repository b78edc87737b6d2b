/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns a sprite into pixels. Private to the painter. */
#pragma once

#include "engine/play/sprite.h"
#include "engine/render/artwork.h"

/* A new, flushed image surface of @size pixels a side. */
cairo_surface_t *lw_sprite_render(const LwSprite *sprite, LwArtwork *artwork, int size);
