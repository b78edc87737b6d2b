/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks for the name of a new file beside a template, then makes it and changes the template to name
 * it. That is one undo step, in the tab of @origin. */
#pragma once

#include <adwaita.h>

#include "editor/studio/studio.h"

/* The template at @path, which need not be open, gets an exit to a new level. */
void lw_ask_for_linked_level(GtkWidget *parent, LwStudio *origin, const char *path);
/* The template of @origin gets the map on show as its layout. */
void lw_ask_to_keep_map(GtkWidget *parent, LwStudio *origin);
