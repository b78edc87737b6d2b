/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/studio/field.h"

#include <glib/gi18n.h>

#include "editor/widgets/parts.h"
#include "editor/widgets/reach.h"

#define FIELD_KEY "lw-field"
#define NUMBER_CHARS 5
#define TEXT_CHARS 20

static const LwValue *value_of(LwField *field) {
  return lw_value_find(lw_studio_level(field->studio)->properties, field->path);
}

static void mark(LwField *field, const GError *error) {
  if (!field->property.help)
    return;
  lw_widget_set_style(field->control, "error", error != NULL);
  g_autofree char *help =
      g_strdup_printf("%s\n%s", _(field->property.title), _(field->property.help));
  if (g_strcmp0(gtk_widget_get_tooltip_text(field->control), error ? error->message : help) != 0)
    gtk_widget_set_tooltip_text(field->control, error ? error->message : help);
}

void lw_field_refresh(LwField *field) {
  if (field->busy || !gtk_widget_get_mapped(field->control))
    return;
  field->busy = TRUE;
  field->show(field, value_of(field));
  field->busy = FALSE;
  mark(field, NULL);
}

void lw_field_store(LwField *field, const char *text) {
  if (field->busy)
    return;
  g_autoptr(GError) error = NULL;
  field->busy = TRUE;
  lw_studio_set_property(field->studio, _(field->property.title), field->path, text, field, &error);
  field->busy = FALSE;
  mark(field, error);
}

LwField *lw_field_of(gpointer control) {
  return g_object_get_data(control, FIELD_KEY);
}

static void on_studio_changed(GObject *control, LwStudioChange changes) {
  if (changes & LW_STUDIO_LEVEL)
    lw_field_refresh(lw_field_of(control));
}

static gboolean end_visit(gpointer control) {
  LwField *field = lw_field_of(control);
  if (!gtk_widget_get_mapped(control))
    return G_SOURCE_REMOVE;
  if (lw_document_get_gesture(field->studio->document) == field) {
    if (field->property.only_when_set && !*lw_value_string(value_of(field), ""))
      lw_field_store(field, NULL);
    lw_document_end_gesture(field->studio->document);
  }
  lw_field_refresh(field);
  return G_SOURCE_REMOVE;
}

/* Not at once: GTK hangs if a widget is destroyed while the focus moves to it or from it. */
static void on_focus_left(LwField *field) {
  if (field->property.title && gtk_widget_get_mapped(field->control))
    g_idle_add_full(G_PRIORITY_HIGH, end_visit, g_object_ref(field->control), g_object_unref);
}

static void free_field(gpointer field) {
  g_free(((LwField *)field)->path);
  g_free(field);
}

LwField *lw_field_bind(LwField field, const char *path) {
  field.path = g_strdup(path);
  LwField *bound = g_memdup2(&field, sizeof field);
  g_object_set_data_full(G_OBJECT(field.control), FIELD_KEY, bound, free_field);
  if (field.property.title)
    gtk_accessible_update_property(GTK_ACCESSIBLE(field.control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(field.property.title), -1);
  gtk_widget_set_valign(field.control, GTK_ALIGN_CENTER);
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), bound);
  gtk_widget_add_controller(field.control, focus);
  g_signal_connect_data(field.control, "map", G_CALLBACK(lw_field_refresh), bound, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  lw_studio_watch(field.studio, G_CALLBACK(on_studio_changed), field.control);
  return bound;
}

static void show_switch(LwField *field, const LwValue *value) {
  gtk_switch_set_active(GTK_SWITCH(field->control), value && value->number != 0);
}

static void on_switched(LwField *field) {
  lw_field_store(field, gtk_switch_get_active(GTK_SWITCH(field->control)) ? "true" : "false");
}

static const char *typed_in(LwField *field) {
  return gtk_editable_get_text(GTK_EDITABLE(field->control));
}

/* The number just below its range stands for none. */
static int blank_of(LwField *field) {
  return field->property.min - 1;
}

static void show_number(LwField *field, const LwValue *value) {
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(field->control),
                            lw_value_number(value, blank_of(field)));
}

static void on_number_typed(LwField *field) {
  if (*typed_in(field) &&
      g_ascii_strtod(typed_in(field), NULL) != lw_value_number(value_of(field), blank_of(field)))
    lw_field_store(field, typed_in(field));
}

static int read_blank(LwField *field, double *number) {
  *number = field->property.fallback ? lw_value_number(value_of(field), 0) : blank_of(field);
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

static GtkWidget *new_number(LwStudio *studio, const LwProperty *property, const char *path) {
  GtkWidget *spin =
      gtk_spin_button_new_with_range(property->min - !property->fallback, property->max, 1);
  gtk_editable_set_width_chars(GTK_EDITABLE(spin), NUMBER_CHARS);
  gtk_editable_set_max_width_chars(GTK_EDITABLE(spin), NUMBER_CHARS);
  if (!property->fallback)
    g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "placeholder-text", _("Any"), NULL);
  LwField *field =
      lw_field_bind((LwField){studio, *property, .control = spin, .show = show_number}, path);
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
  glong place =
      g_str_has_prefix(typed_in(field), lw_value_string(value_of(field), "")) ? length - 1 : 0;
  g_autofree char *glyph = g_utf8_substring(typed_in(field), place, place + 1);
  gtk_editable_set_text(GTK_EDITABLE(field->control), glyph);
}

static GtkWidget *new_text(LwStudio *studio, const LwProperty *property, const char *path) {
  gboolean is_glyph = property->length_limit == 1;
  int chars = is_glyph ? 2 : TEXT_CHARS;
  GtkWidget *entry = g_object_new(
      GTK_TYPE_ENTRY, "max-length", is_glyph ? 0 : property->length_limit, "width-chars", chars,
      "max-width-chars", chars, "xalign", is_glyph ? 0.5 : 0.0, "enable-undo", FALSE, NULL);
  lw_widget_set_style(entry, "glyph", is_glyph);
  LwField *field =
      lw_field_bind((LwField){studio, *property, .control = entry, .show = show_text}, path);
  if (is_glyph)
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(type_over), field);
  g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_text_typed), field);
  return entry;
}

GtkWidget *lw_field_new(LwStudio *studio, const LwProperty *property, const char *path) {
  if (property->type == LW_PROPERTY_INTEGER)
    return new_number(studio, property, path);
  if (property->type != LW_PROPERTY_BOOLEAN)
    return new_text(studio, property, path);
  LwField *field = lw_field_bind(
      (LwField){studio, *property, .control = gtk_switch_new(), .show = show_switch}, path);
  g_signal_connect_swapped(field->control, "notify::active", G_CALLBACK(on_switched), field);
  return field->control;
}

/* A value that is not among the choices is listed after them. */
static void show_choice(LwField *field, const LwValue *value) {
  GtkDropDown *drop_down = GTK_DROP_DOWN(field->control);
  GListModel *model = gtk_drop_down_get_model(drop_down);
  g_auto(GStrv) choices = ((LwListChoices)field->helper)(lw_studio_level(field->studio));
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

GtkWidget *lw_choice_field_new(LwStudio *studio, const LwProperty *property, const char *path,
                               LwListChoices list) {
  GtkWidget *drop_down = gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL);
  lw_drop_down_share_name(drop_down);
  LwField *field = lw_field_bind(
      (LwField){studio, *property, .control = drop_down, .show = show_choice, G_CALLBACK(list)},
      path);
  g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_chosen), field);
  return drop_down;
}

static void show_figure(LwField *field, const LwValue *value) {
  g_autofree char *text = ((LwFigure)field->helper)(lw_studio_level(field->studio), field->path);
  gtk_label_set_text(GTK_LABEL(field->control), text ? text : "");
}

GtkWidget *lw_figure_new(LwStudio *studio, const char *path, LwFigure figure) {
  GtkWidget *label = lw_label_new("", "dim-label");
  lw_field_bind((LwField){studio, .control = label, .show = show_figure, G_CALLBACK(figure)}, path);
  return label;
}

void lw_form_add_row(GtkListBox *group, const char *title, GtkWidget *first, GtkWidget *second) {
  GtkWidget *fields = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(fields), first);
  if (second)
    gtk_box_append(GTK_BOX(fields), second);
  gtk_list_box_append(group, lw_setting_row_new(title, NULL, fields));
}

void lw_form_add_property(GtkListBox *group, LwStudio *studio, const LwProperty *property,
                          const char *prefix) {
  g_autofree char *path = g_strconcat(prefix, property->key, NULL);
  gtk_list_box_append(group, lw_setting_row_new(_(property->title), _(property->help),
                                                lw_field_new(studio, property, path)));
}
