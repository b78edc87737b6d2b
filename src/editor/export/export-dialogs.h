/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two dialogs through which work leaves and arrives. Each closes itself when it is done. */
#pragma once

#include "editor/export/export-plan.h"
#include "editor/window-private.h"

/* Takes @subject. @current is the level to offer first. */
void lw_show_export_dialog(LwWindow *window, LwExportSubject *subject, guint current);
void lw_show_install_dialog(LwWindow *window, const char *archive);
