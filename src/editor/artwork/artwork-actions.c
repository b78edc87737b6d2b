/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/artwork-actions.h"

gboolean lw_open_artwork(LwWindow *window, const char *path) {
  return FALSE;
}

const LwAction lw_artwork_actions[] = {{NULL}};
