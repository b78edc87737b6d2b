/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The controls that any game's properties can have. Each is a field of @owner, and copies
 * @property. */
#pragma once

#include "editor/properties/field.h"

/* A switch, a number or a line of text, by the type of @property. A number that has no default can
 * be left blank, which removes it. */
GtkWidget *lw_field_new(gpointer owner, const LwProperty *property, const char *path);
/* A button for each number in the range of @property. */
GtkWidget *lw_number_buttons_new(gpointer owner, const LwProperty *property, const char *path);

typedef GStrv (*LwListChoices)(const LwLevel *level);
GtkWidget *lw_choice_field_new(gpointer owner, const LwProperty *property, const char *path,
                               LwListChoices list);

/* A label with what @figure makes of the value, to put beside its field. */
typedef char *(*LwFigure)(const LwLevel *level, const char *path);
GtkWidget *lw_figure_new(gpointer owner, const char *path, LwFigure figure);
