/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The forms of a DunGen specification. */
#pragma once

#include "editor/properties/form.h"
#include "editor/studio/studio.h"

GtkWidget *lw_dg_form_new(LwStudio *studio);

/* colour-field.c: a button that opens the 36 swatches. */
GtkWidget *lw_dg_colour_field_new(LwStudio *studio, const LwProperty *property, const char *path);

/* creature-form.c: the control for a colour or a behaviour, or NULL for any other property. */
GtkWidget *lw_dg_special_control_new(gpointer studio, const LwProperty *property, const char *path);
/* Appends the rows of the player or a monster, whose keys are in @table. Of @form, only the owner,
 * the group and the prefix count. */
void lw_dg_form_add_creature(LwForm form, const LwProperty *table);

/* monster-list.c: appends a row for each type of monster, and one that adds another. */
void lw_dg_form_add_monsters(GtkBox *form, LwStudio *studio);
