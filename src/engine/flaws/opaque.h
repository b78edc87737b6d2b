/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A sprite whose background was meant to be transparent, and is white or not quite magenta. */
#pragma once

#include "engine/render/pixels.h"

/* Returns a mask of that background and sets @colour to its colour, or returns NULL. @model is the
 * built-in picture, which tells how much of such a sprite is likely to be background, and where. */
guint8 *lw_opaque_background_find(const LwPixels *sprite, const LwPixels *model, guint32 *colour);
