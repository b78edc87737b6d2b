/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells a sprite's background from the parts of the sprite that have the same colour. */
#pragma once

#include "engine/render/pixels.h"

/* Takes out of @mask, which marks the pixels that have the background's colour, those that belong
 * to the sprite. @model is the built-in picture of the same thing, at any size. */
void lw_mask_keep_background(guint8 *mask, const LwPixels *sprite, const LwPixels *model);
