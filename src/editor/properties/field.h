/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A field binds a control to the path of a property. It follows the text while it can be seen and
 * patches it at once, and one visit to the control is one undo step. The properties are those of
 * the level that the field's owner shows; the owner is an LwWorkspace or an LwStudio. */
#pragma once

#include <adwaita.h>

#include "editor/document/document.h"

typedef struct LwField LwField;

struct LwField {
  gpointer owner;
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

/* These last until the text next changes. The value may be NULL. */
const LwLevel *lw_field_level(LwField *field);
const LwValue *lw_field_value(LwField *field);
LwDocument *lw_field_document(LwField *field);

/* A NULL @text removes the property. What is refused marks the control, and its tooltip says why.
 */
void lw_field_store(LwField *field, const char *text);
/* The same as an undo step of its own, for a value that is picked and not typed. */
void lw_field_pick(LwField *field, const char *text);
/* For a change to more than the field's own property. */
gboolean lw_field_run(LwField *field, const LwCommand *command);
void lw_field_refresh(LwField *field);
