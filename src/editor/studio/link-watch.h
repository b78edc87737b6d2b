/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Follows the files that a level is linked to, and those that it looked for in vain.
 *
 * Signal: "changed", a moment after any of them has been written, made or removed. */
#pragma once

#include <gio/gio.h>

#include "formats/model/level.h"

#define LW_TYPE_LINK_WATCH (lw_link_watch_get_type())
G_DECLARE_FINAL_TYPE(LwLinkWatch, lw_link_watch, LW, LINK_WATCH, GObject)

LwLinkWatch *lw_link_watch_new(void);
/* In place of those before; NULL for none. A path that ends in a slash is all of a folder. */
void lw_link_watch_follow(LwLinkWatch *self, const LwLevel *level);
