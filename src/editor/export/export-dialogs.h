/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialogs through which work leaves and arrives. Each closes itself when it is done. */
#pragma once

#include <adwaita.h>

#include "editor/export/export-plan.h"

/* Takes @subject. @current is the level to offer first. */
void lw_show_export_dialog(GtkWindow *window, LwExportSubject *subject, guint current);
/* Asks for the game's pack and one of its slots, and puts level @index of @source there. The
 * file chooser starts beside @near, which may be NULL. */
void lw_ask_for_slot(GtkWidget *parent, const LwSource *source, guint index, const char *near);
void lw_show_install_dialog(GtkWindow *window, const char *archive);
