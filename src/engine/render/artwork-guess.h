/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells from its words which picture a bitmap with a name that is not ours is likely to be. */
#pragma once

#include "engine/play/picture-roles.h"

/* For each of @pictures, one of @files or NULL; the caller frees the array alone. Among equally
 * likely files the first wins. */
const char **lw_guess_bitmaps(const char *const *pictures, const char *const *files);
