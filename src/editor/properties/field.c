/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/properties/field.h"

#include <glib/gi18n.h>

#include "editor/studio/studio.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "editor/workspace/workspace.h"

#define FIELD_KEY "lw-field"

const LwLevel *lw_field_level(LwField *field) {
  return LW_IS_STUDIO(field->owner) ? lw_studio_level(field->owner)
                                    : lw_workspace_level(field->owner);
}

const LwValue *lw_field_value(LwField *field) {
  return lw_value_find(lw_field_level(field)->properties, field->path);
}

LwDocument *lw_field_document(LwField *field) {
  return LW_IS_STUDIO(field->owner) ? LW_STUDIO(field->owner)->document
                                    : LW_WORKSPACE(field->owner)->document;
}

gboolean lw_field_run(LwField *field, const LwCommand *command) {
  return LW_IS_STUDIO(field->owner)
             ? lw_document_run(lw_field_document(field), 0, command, NULL, NULL)
             : lw_workspace_run(field->owner, command, NULL);
}

/* Returns why @text was refused, or NULL. */
static char *set_property(LwField *field, const char *text) {
  const char *title = _(field->property.title);
  if (LW_IS_WORKSPACE(field->owner)) {
    gboolean is_set = lw_workspace_set_property(field->owner, title, field->path, text, field);
    return is_set ? NULL : g_strdup(LW_WORKSPACE(field->owner)->notice);
  }

  g_autoptr(GError) error = NULL;
  lw_studio_set_property(field->owner, title, field->path, text, field, &error);
  return error ? g_strdup(error->message) : NULL;
}

static void mark(LwField *field, const char *refusal) {
  if (!field->property.help)
    return;

  lw_widget_set_style(field->control, "error", refusal != NULL);
  g_autofree char *help =
      g_strdup_printf("%s\n%s", _(field->property.title), _(field->property.help));
  lw_widget_set_tooltip(field->control, refusal ? refusal : help);
}

void lw_field_refresh(LwField *field) {
  if (field->busy)
    return;

  field->busy = TRUE;
  field->show(field, lw_field_value(field));
  field->busy = FALSE;
  mark(field, NULL);
}

void lw_field_store(LwField *field, const char *text) {
  if (field->busy)
    return;

  field->busy = TRUE;
  g_autofree char *refusal = set_property(field, text);
  field->busy = FALSE;
  mark(field, refusal);
}

void lw_field_pick(LwField *field, const char *text) {
  if (field->busy)
    return;

  lw_field_store(field, text);
  lw_document_end_gesture(lw_field_document(field));
  lw_field_refresh(field);
}

LwField *lw_field_of(gpointer control) {
  return g_object_get_data(control, FIELD_KEY);
}

static void on_owner_changed(GtkWidget *control, guint changes, gpointer owner) {
  guint relevant = LW_IS_STUDIO(owner) ? LW_STUDIO_LEVEL : LW_CHANGE_PROPERTIES;
  if (changes & relevant && gtk_widget_get_mapped(control))
    lw_field_refresh(lw_field_of(control));
}

static gboolean end_visit(gpointer control) {
  LwField *field = lw_field_of(control);
  if (!gtk_widget_get_mapped(control))
    return G_SOURCE_REMOVE;

  if (lw_document_get_gesture(lw_field_document(field)) == field) {
    if (field->property.only_when_set && !*lw_value_string(lw_field_value(field), ""))
      lw_field_store(field, NULL);
    lw_document_end_gesture(lw_field_document(field));
  }
  lw_field_refresh(field);
  return G_SOURCE_REMOVE;
}

/* The visit does not end at once: GTK hangs if a widget is destroyed while the focus moves to it or
 * from it. */
static void on_focus_left(LwField *field) {
  if (gtk_widget_get_mapped(field->control))
    g_idle_add_full(G_PRIORITY_HIGH, end_visit, g_object_ref(field->control), g_object_unref);
}

static void free_field(gpointer field) {
  g_free(((LwField *)field)->path);
  g_free(field);
}

static void make_editable(LwField *field) {
  lw_set_spoken_name(field->control, _(field->property.title));
  gtk_widget_set_valign(field->control, GTK_ALIGN_CENTER);

  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), field);
  gtk_widget_add_controller(field->control, focus);
}

LwField *lw_field_bind(LwField field, const char *path) {
  field.path = g_strdup(path);
  LwField *bound = g_memdup2(&field, sizeof field);
  g_object_set_data_full(G_OBJECT(field.control), FIELD_KEY, bound, free_field);
  if (field.property.title)
    make_editable(bound);
  mark(bound, NULL);

  g_signal_connect_data(field.control, "map", G_CALLBACK(lw_field_refresh), bound, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object(field.owner, "changed", G_CALLBACK(on_owner_changed), field.control,
                          G_CONNECT_SWAPPED);
  return bound;
}
