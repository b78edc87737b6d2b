/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells from its words which picture a bitmap with a name that is not ours is likely to be. */
#pragma once

#include <glib.h>

/* For each of @pictures, one of @files or NULL; the caller frees the array alone. Among equally
 * likely files the first wins. */
const char **lw_guess_bitmaps(const char *const *pictures, const char *const *files);

/* The number that ends a frame's name, as in "run-2", or 0. @stem_length may be NULL, and else gets
 * the length of what all frames of the animation share. */
int lw_picture_frame(const char *picture, gsize *stem_length);
