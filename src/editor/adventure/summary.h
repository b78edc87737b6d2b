/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The lists beside an adventure's levels. */
#pragma once

#include <adwaita.h>

#include "editor/adventure/adventure-model.h"

/* Fills @list with the adventure in figures. */
void lw_show_adventure_facts(GtkListBox *list, const LwAdventureModel *model);
/* The row at @latest, unless that is -1, stands out. */
GtkWidget *lw_score_table_new(const char *adventure_path, int latest);
