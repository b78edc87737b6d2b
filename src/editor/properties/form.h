/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Builds the rows of controls for a level's properties, in titled groups: the inspector beside a
 * map, and the forms of the studio. A game adds only the controls that are its own. An LwForm is
 * needed only while the rows are being added. */
#pragma once

#include "editor/properties/controls.h"

typedef struct {
  gpointer owner; /* of the fields */
  GtkBox *box;
  GtkListBox *group;  /* that rows are added to */
  const char *prefix; /* stands before a property's key in its path; it may be NULL */
  /* It is in a side pane, where texts wrap and a click leaves the keyboard with the map. */
  gboolean is_narrow;
  /* Optional. Returns NULL for a property that has the usual control. */
  GtkWidget *(*new_special_control)(gpointer owner, const LwProperty *property, const char *path);
} LwForm;

/* An empty box in the style of the studio's forms. */
GtkBox *lw_form_box_new(void);
void lw_form_add_group(LwForm *form, const char *title);
GtkWidget *lw_form_new_control(const LwForm *form, const LwProperty *property);

/* Returns the control. A list of texts makes a group of its own, at the end of the box. */
GtkWidget *lw_form_add_property(const LwForm *form, const LwProperty *property);
/* Appends a row for @first and the property after it in its table. */
void lw_form_add_pair(const LwForm *form, const char *title, const LwProperty *first);
/* Appends a row for @property with @remark, such as a figure, before its control. */
void lw_form_add_remarked(const LwForm *form, const LwProperty *property, GtkWidget *remark);
