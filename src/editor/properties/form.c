/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/properties/form.h"

#include <glib/gi18n.h>

#include "editor/properties/text-row.h"
#include "editor/widgets/parts.h"

/* In a narrow form, a range with no more values than this is a row of buttons. */
#define LONGEST_RANGE_OF_BUTTONS 4
#define NARROW_NUMBER_CHARS 3

GtkBox *lw_form_box_new(void) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class(box, "form");
  return GTK_BOX(box);
}

void lw_form_add_group(LwForm *form, const char *title) {
  form->group = lw_pane_add_group(form->box, title);
}

static GtkWidget *new_narrow_control(gpointer owner, const LwProperty *property, const char *path) {
  if (property->type == LW_PROPERTY_TEXT)
    return GTK_WIDGET(lw_text_row_new(owner, property, path));
  if (property->type == LW_PROPERTY_INTEGER &&
      (gint64)property->max - property->min < LONGEST_RANGE_OF_BUTTONS)
    return lw_number_buttons_new(owner, property, path);

  GtkWidget *control = lw_field_new(owner, property, path);
  if (property->type == LW_PROPERTY_BOOLEAN)
    gtk_widget_set_focus_on_click(control, FALSE);
  else
    g_object_set(control, "width-chars", NARROW_NUMBER_CHARS, "max-width-chars",
                 NARROW_NUMBER_CHARS, NULL);
  return control;
}

GtkWidget *lw_form_new_control(const LwForm *form, const LwProperty *property) {
  g_autofree char *path = g_strconcat(form->prefix ? form->prefix : "", property->key, NULL);
  GtkWidget *special =
      form->new_special_control ? form->new_special_control(form->owner, property, path) : NULL;

  if (special)
    return special;
  if (property->type == LW_PROPERTY_TEXT_LIST)
    return lw_text_list_new(form->owner, property, path);
  if (form->is_narrow)
    return new_narrow_control(form->owner, property, path);
  return lw_field_new(form->owner, property, path);
}

GtkWidget *lw_form_add_property(const LwForm *form, const LwProperty *property) {
  GtkWidget *control = lw_form_new_control(form, property);

  if (property->type == LW_PROPERTY_TEXT_LIST) {
    lw_pane_add_titled(form->box, _(property->title), control);
  } else if (LW_IS_TEXT_ROW(control)) {
    GtkWidget *row = lw_plain_row_new(control);
    gtk_widget_add_css_class(row, "unpadded");
    gtk_list_box_append(form->group, row);
  } else {
    gtk_list_box_append(form->group,
                        lw_setting_row_new(_(property->title), _(property->help), control));
  }
  return control;
}

static void add_two(const LwForm *form, const char *title, GtkWidget *first, GtkWidget *second) {
  GtkWidget *both = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(both), first);
  gtk_box_append(GTK_BOX(both), second);
  gtk_list_box_append(form->group, lw_setting_row_new(title, NULL, both));
}

void lw_form_add_pair(const LwForm *form, const char *title, const LwProperty *first) {
  add_two(form, title, lw_form_new_control(form, first), lw_form_new_control(form, first + 1));
}

void lw_form_add_remarked(const LwForm *form, const LwProperty *property, GtkWidget *remark) {
  add_two(form, _(property->title), remark, lw_form_new_control(form, property));
}
