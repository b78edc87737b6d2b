/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two dialogs through which work leaves and arrives. Each closes itself when it is done. */
#pragma once

#include <adwaita.h>

#include "editor/export/export-plan.h"

/* Takes @subject. @current is the level to offer first. */
void lw_show_export_dialog(GtkWindow *window, LwExportSubject *subject, guint current);
void lw_show_install_dialog(GtkWindow *window, const char *archive);
