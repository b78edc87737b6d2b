/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The main window: the header bar, and the tabs or the welcome page. */
#pragma once

#include <adwaita.h>

#include "editor/project/project.h"

#define LW_TYPE_WINDOW (lw_window_get_type())
G_DECLARE_FINAL_TYPE(LwWindow, lw_window, LW, WINDOW, AdwApplicationWindow)

LwWindow *lw_window_new(GtkApplication *application, LwProject *project);

/* Once, before any file is opened: brings back unsaved work, and @with_tabs the last run's tabs. */
void lw_window_resume(LwWindow *self, gboolean with_tabs);
/* A file that is open already comes to the front. What cannot be opened is told in the window. */
void lw_window_open_path(LwWindow *self, const char *path);
void lw_window_open_file(LwWindow *self, GFile *file);
/* As a copy that has no file yet; an adventure, which needs files, in the user's data folder. */
void lw_window_open_example(LwWindow *self, const char *name);
