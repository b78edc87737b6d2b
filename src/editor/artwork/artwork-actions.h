/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The window's ways to a set of bitmaps. */
#pragma once

#include "editor/actions.h"

extern const LwAction lw_artwork_actions[];

/* FALSE if @path is neither a folder nor a bitmap. */
gboolean lw_open_artwork(LwWindow *window, const char *path);
