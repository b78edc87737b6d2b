/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hands a bitmap to one of the desktop's programs. */
#pragma once

#include <gtk/gtk.h>

/* Prefers a program that edits images to the default one, which is mostly a viewer. */
gboolean lw_open_in_image_editor(GtkWidget *parent, const char *path, GError **error);
