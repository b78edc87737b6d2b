/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The forms of a DunGen specification. */
#pragma once

#include "editor/studio/field.h"

GtkWidget *lw_dg_form_new(LwStudio *studio);

/* colour-field.c: a button that opens the 36 swatches. */
GtkWidget *lw_dg_colour_field_new(LwStudio *studio, const LwProperty *property, const char *path);

/* The rows of the player or a monster, whose keys are in @table and whose paths start with @prefix.
 */
void lw_dg_form_add_creature(GtkListBox *group, LwStudio *studio, const LwProperty *table,
                             const char *prefix);

/* monster-list.c: appends a row for each type of monster, and one that adds another. */
void lw_dg_form_add_monsters(GtkBox *form, LwStudio *studio);
