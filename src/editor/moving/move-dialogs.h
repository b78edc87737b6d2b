/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Renaming and moving files in the window. Each move is one undo step, with all that follows it.
 *
 * @origin is the document in whose tab Undo is to take the move back, or NULL. */
#pragma once

#include <adwaita.h>

#include "editor/document/document.h"

/* Asks for a new name and folder for the file or folder at @path. */
void lw_ask_to_rename(GtkWidget *parent, const char *path, LwDocument *origin);
/* Asks for a folder, and moves the NULL-terminated @paths into it. */
void lw_ask_to_move(GtkWidget *parent, const char *const *paths, LwDocument *origin);
/* For a level that has been saved under another name: asks whether the adventures that list it at
 * @old_path should list the new file instead. Without such adventures it does nothing. */
void lw_offer_to_relist(GtkWidget *parent, LwDocument *document, const char *old_path);
