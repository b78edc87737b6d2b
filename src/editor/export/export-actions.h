/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The window's ways of taking levels out to other files, and in from them. */
#pragma once

#include "editor/actions.h"
#include "editor/tab.h"

extern const LwAction lw_export_actions[];

/* FALSE unless @path is something to install or import. */
gboolean lw_open_foreign(LwWindow *window, const char *path);

/* Goes before Save As. A level that was opened from a map of Tiled's, and is saved onto the pack
 * that it was exported from, takes its old place there: the tab's text becomes the whole pack's.
 * Fails if the level would replace a pack instead. Any other document is left as it is. */
gboolean lw_take_map_into_pack(LwTab *tab, const char *path, GError **error);
