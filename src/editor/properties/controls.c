/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/properties/controls.h"

#include <glib/gi18n.h>

#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

#define NUMBER_CHARS 5
#define TEXT_CHARS 20

static void show_switch(LwField *field, const LwValue *value) {
  gtk_switch_set_active(GTK_SWITCH(field->control), value && value->number != 0);
}

static void on_switched(LwField *field) {
  lw_field_pick(field, gtk_switch_get_active(GTK_SWITCH(field->control)) ? "true" : "false");
}

static const char *typed_in(LwField *field) {
  return gtk_editable_get_text(GTK_EDITABLE(field->control));
}

/* The number just below its range stands for none. */
static double blank_of(LwField *field) {
  return field->property.min - 1.0;
}

static void show_number(LwField *field, const LwValue *value) {
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(field->control),
                            lw_value_number(value, blank_of(field)));
}

static void on_number_typed(LwField *field) {
  if (*typed_in(field) && g_ascii_strtod(typed_in(field), NULL) !=
                              lw_value_number(lw_field_value(field), blank_of(field)))
    lw_field_store(field, typed_in(field));
}

static int read_blank(LwField *field, double *number) {
  *number = field->property.fallback ? lw_value_number(lw_field_value(field), 0) : blank_of(field);
  return !*typed_in(field);
}

static gboolean write_blank(LwField *field) {
  if (gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(field->control)) != blank_of(field))
    return FALSE;
  gtk_editable_set_text(GTK_EDITABLE(field->control), "");
  return TRUE;
}

static void on_number_changed(LwField *field) {
  if (gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(field->control)) == blank_of(field))
    lw_field_store(field, NULL);
}

static GtkWidget *new_number(gpointer owner, const LwProperty *property, const char *path) {
  GtkWidget *spin =
      gtk_spin_button_new_with_range(property->min - !property->fallback, property->max, 1);
  gtk_editable_set_width_chars(GTK_EDITABLE(spin), NUMBER_CHARS);
  gtk_editable_set_max_width_chars(GTK_EDITABLE(spin), NUMBER_CHARS);
  if (!property->fallback)
    g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "placeholder-text", _("Any"), NULL);

  LwField *field =
      lw_field_bind((LwField){owner, *property, .control = spin, .show = show_number}, path);
  g_signal_connect_swapped(spin, "changed", G_CALLBACK(on_number_typed), field);
  g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(on_number_changed), field);
  g_signal_connect_swapped(spin, "input", G_CALLBACK(read_blank), field);
  g_signal_connect_swapped(spin, "output", G_CALLBACK(write_blank), field);
  return spin;
}

static void show_text(LwField *field, const LwValue *value) {
  if (!g_str_equal(typed_in(field), lw_value_string(value, "")))
    gtk_editable_set_text(GTK_EDITABLE(field->control), lw_value_string(value, ""));
}

/* Typing over a text empties it for a moment, and its line must keep its place in the file. */
static void on_text_typed(LwField *field) {
  g_autofree char *text = g_strstrip(g_strdup(typed_in(field)));
  if (*text || field->property.only_when_set)
    lw_field_store(field, text);
}

/* A new glyph takes the old one's place, on whichever side of it it was typed. */
static void type_over(LwField *field) {
  glong length = g_utf8_strlen(typed_in(field), -1);
  if (length < 2 || field->busy)
    return;

  glong place = g_str_has_prefix(typed_in(field), lw_value_string(lw_field_value(field), ""))
                    ? length - 1
                    : 0;
  g_autofree char *glyph = g_utf8_substring(typed_in(field), place, place + 1);
  gtk_editable_set_text(GTK_EDITABLE(field->control), glyph);
}

static GtkWidget *new_text(gpointer owner, const LwProperty *property, const char *path) {
  gboolean is_glyph = property->length_limit == 1;
  int chars = is_glyph ? 2 : TEXT_CHARS;
  GtkWidget *entry = g_object_new(
      GTK_TYPE_ENTRY, "max-length", is_glyph ? 0 : property->length_limit, "width-chars", chars,
      "max-width-chars", chars, "xalign", is_glyph ? 0.5 : 0.0, "enable-undo", FALSE, NULL);
  lw_widget_set_style(entry, "glyph", is_glyph);

  LwField *field =
      lw_field_bind((LwField){owner, *property, .control = entry, .show = show_text}, path);
  if (is_glyph)
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(type_over), field);
  g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_text_typed), field);
  return entry;
}

GtkWidget *lw_field_new(gpointer owner, const LwProperty *property, const char *path) {
  if (property->type == LW_PROPERTY_INTEGER)
    return new_number(owner, property, path);
  if (property->type != LW_PROPERTY_BOOLEAN)
    return new_text(owner, property, path);

  LwField *field = lw_field_bind(
      (LwField){owner, *property, .control = gtk_switch_new(), .show = show_switch}, path);
  g_signal_connect_swapped(field->control, "notify::active", G_CALLBACK(on_switched), field);
  return field->control;
}

static void show_number_buttons(LwField *field, const LwValue *value) {
  lw_toggles_show(field->control, (int)CLAMP(lw_value_number(value, 0), G_MININT, G_MAXINT));
}

static void on_number_clicked(LwField *field, GtkButton *button) {
  lw_field_pick(field, gtk_button_get_label(button));
}

GtkWidget *lw_number_buttons_new(gpointer owner, const LwProperty *property, const char *path) {
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  gtk_widget_add_css_class(box, "linked");

  LwField *field =
      lw_field_bind((LwField){owner, *property, .control = box, .show = show_number_buttons}, path);

  for (int number = property->min; number <= property->max; number++) {
    g_autofree char *label = g_strdup_printf("%d", number);
    GtkWidget *button = lw_toggles_add_choice(box, number, G_CALLBACK(on_number_clicked), field);
    gtk_button_set_label(GTK_BUTTON(button), label);
  }
  return box;
}

/* A value that is not among the choices is listed after them. */
static void show_choice(LwField *field, const LwValue *value) {
  GtkDropDown *drop_down = GTK_DROP_DOWN(field->control);
  GListModel *model = gtk_drop_down_get_model(drop_down);
  g_auto(GStrv) choices = ((LwListChoices)field->helper)(lw_field_level(field));
  gtk_string_list_splice(GTK_STRING_LIST(model), 0, g_list_model_get_n_items(model),
                         (const char *const *)choices);

  const char *chosen = lw_value_string(value, "");
  guint place = 0;
  while (choices[place] && g_ascii_strcasecmp(choices[place], chosen) != 0)
    place++;
  if (!choices[place])
    gtk_string_list_append(GTK_STRING_LIST(model), chosen);
  gtk_drop_down_set_selected(drop_down, place);
}

static void on_chosen(LwField *field) {
  GtkStringObject *chosen = gtk_drop_down_get_selected_item(GTK_DROP_DOWN(field->control));
  if (chosen)
    lw_field_store(field, gtk_string_object_get_string(chosen));
}

GtkWidget *lw_choice_field_new(gpointer owner, const LwProperty *property, const char *path,
                               LwListChoices list) {
  GtkWidget *drop_down = gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL);
  lw_drop_down_share_name(drop_down);

  LwField *field = lw_field_bind(
      (LwField){owner, *property, .control = drop_down, .show = show_choice, G_CALLBACK(list)},
      path);
  g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_chosen), field);
  return drop_down;
}

static void show_figure(LwField *field, const LwValue *value) {
  g_autofree char *text = ((LwFigure)field->helper)(lw_field_level(field), field->path);
  gtk_label_set_text(GTK_LABEL(field->control), text ? text : "");
}

GtkWidget *lw_figure_new(gpointer owner, const char *path, LwFigure figure) {
  GtkWidget *label = lw_label_new("", "dim-label");
  lw_field_bind((LwField){owner, .control = label, .show = show_figure, G_CALLBACK(figure)}, path);
  return label;
}
