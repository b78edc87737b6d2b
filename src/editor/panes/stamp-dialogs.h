/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The questions of the shelf of stamps. Each acts when it is confirmed. */
#pragma once

#include <adwaita.h>

#include "editor/workspace/stamps.h"

/* Asks for the name and the key of @stamp, or with NULL of a new one that is made of what is in
 * hand. A new one then activates "win.stamps". */
void lw_ask_for_stamp_name(GtkWidget *parent, LwWorkspace *workspace, const LwStamp *stamp);
void lw_ask_to_delete_stamp(GtkWidget *parent, LwWorkspace *workspace, const LwStamp *stamp);
