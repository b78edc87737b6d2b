/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one window in which the manual is read. */
#pragma once

#include <adwaita.h>

#define LW_TYPE_MANUAL_WINDOW (lw_manual_window_get_type())
G_DECLARE_FINAL_TYPE(LwManualWindow, lw_manual_window, LW, MANUAL_WINDOW, AdwWindow)

/* Opens the window, or raises it, at @place; see manual.h. */
void lw_show_manual(const char *place);
