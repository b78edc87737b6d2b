/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the header bar and the tab bar show of a tab, as properties to bind. Each is notified only
 * when it changes, and a new state describes a window that has no tab.
 *
 * Strings: "title", "window-title", "subtitle", "tooltip", "path", "page-name", "page-tooltip",
 * "undo-tooltip" and "redo-tooltip". Booleans: "has-document", "has-views", "has-undo",
 * "has-panes", "can-play" and "playing". */
#pragma once

#include <glib-object.h>

#define LW_TYPE_TAB_STATE (lw_tab_state_get_type())
G_DECLARE_FINAL_TYPE(LwTabState, lw_tab_state, LW, TAB_STATE, GObject)
