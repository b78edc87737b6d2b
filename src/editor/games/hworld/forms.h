/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The forms of templates and of beings, and the list that stands beside a file of beings. */
#pragma once

#include "editor/properties/form.h"
#include "editor/studio/studio.h"
#include "formats/hworld/keys.h"

GtkWidget *lw_hw_form_new(LwStudio *studio);
GtkWidget *lw_hw_beings_form_new(LwStudio *studio);
GtkWidget *lw_hw_being_list_new(LwStudio *studio);

/* A box of @entry and then a button, whose list of names for it @fill makes with the function
 * below. */
GtkWidget *lw_hw_picker_new(GtkWidget *entry, GtkMenuButtonCreatePopupFunc fill, gpointer data);
void lw_hw_picker_fill(GtkMenuButton *button, char *const *names);
/* A line of text, with a button that offers lw_hw_list_values() when there are any. */
GtkWidget *lw_hw_name_field_new(LwStudio *studio, const LwProperty *property, const char *path);
/* Appends a group with a row for each entry. */
void lw_hw_form_add_list(GtkBox *form, LwStudio *studio, LwHwListKind kind);
/* A label that says how many the chance at @path gives on the map on show. */
GtkWidget *lw_hw_expectation_new(LwStudio *studio, const char *path);
