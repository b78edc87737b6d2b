/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Exports a set under the names of the real game's bitmaps. */
#pragma once

#include <gtk/gtk.h>

#include "engine/render/artwork-set.h"

/* Asks for the game's folder and for a new one, and tells the user how it went. */
void lw_export_under_game_names(GtkWidget *parent, const LwArtworkSet *set);
