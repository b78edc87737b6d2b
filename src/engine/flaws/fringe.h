/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pink rim that is left when a sprite is smoothed or scaled against its magenta background. */
#pragma once

#include "engine/render/pixels.h"

/* Whether @colour is so near to magenta that it is likely to be meant as transparent. */
gboolean lw_is_almost_magenta(guint32 colour);

/* Returns a mask of the fringe, or NULL if there is none. */
guint8 *lw_fringe_find(const LwPixels *pixels);
/* Clears the pixels that are mostly magenta, and takes the magenta out of the rest of the rim. */
void lw_fringe_remove(LwPixels *pixels);
