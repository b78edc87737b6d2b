/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Controls that are bound to the path of a property. Each follows the text while it can be seen and
 * patches it at once; one visit to a control is one undo step. A form is rows of these, in groups
 * from lw_pane_add_group(), in a box with the style "form". */
#pragma once

#include <adwaita.h>

#include "editor/studio/studio.h"

/* A switch, a number or a line of text, by the type of @property, which is copied. A number that
 * has no default can be left blank, which removes it. */
GtkWidget *lw_field_new(LwStudio *studio, const LwProperty *property, const char *path);

typedef GStrv (*LwListChoices)(const LwLevel *level);
GtkWidget *lw_choice_field_new(LwStudio *studio, const LwProperty *property, const char *path,
                               LwListChoices list);

/* A label with what @figure makes of the value, to put beside its field. */
typedef char *(*LwFigure)(const LwLevel *level, const char *path);
GtkWidget *lw_figure_new(LwStudio *studio, const char *path, LwFigure figure);

/* Appends a row of one field or, unless @second is NULL, two. */
void lw_form_add_row(GtkListBox *group, const char *title, GtkWidget *first, GtkWidget *second);
/* The same for the plain field of @property, whose path is @prefix and its key. */
void lw_form_add_property(GtkListBox *group, LwStudio *studio, const LwProperty *property,
                          const char *prefix);

/* The rest are for making other kinds of field. */
typedef struct LwField LwField;

struct LwField {
  LwStudio *studio;
  LwProperty property;
  char *path;
  GtkWidget *control;                                 /* which owns the field */
  void (*show)(LwField *field, const LwValue *value); /* @value may be NULL */
  GCallback helper;                                   /* for `show` to use */
  gboolean busy; /* the control and the text are being brought into line */
};

/* @field gives all but the path. Its property may be left out if the control only shows. */
LwField *lw_field_bind(LwField field, const char *path);
LwField *lw_field_of(gpointer control);
/* A NULL @text removes the property. What is refused marks the control, and its tooltip says why.
 */
void lw_field_store(LwField *field, const char *text);
void lw_field_refresh(LwField *field);
