/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The window's ways of taking levels out to other files, and in from them. */
#pragma once

#include "editor/actions.h"

extern const LwAction lw_export_actions[];

/* FALSE unless @path is something to install or import. */
gboolean lw_open_foreign(LwWindow *window, const char *path);
