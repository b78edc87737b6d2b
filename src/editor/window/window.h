/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The main window: the header bar, and the tabs or the welcome page. It shows what the application
 * asks it to, so nothing but main() needs to know it. */
#pragma once

#include "editor/app/application.h"

#define LW_TYPE_WINDOW (lw_window_get_type())
G_DECLARE_FINAL_TYPE(LwWindow, lw_window, LW, WINDOW, AdwApplicationWindow)

/* Unsaved work always comes back; the last run's tabs only if nothing else has been asked for. */
typedef enum { LW_START_WITH_DRAFTS, LW_START_WITH_LAST_TABS } LwStartWith;

LwWindow *lw_window_new(LwApplication *application, LwStartWith start);
