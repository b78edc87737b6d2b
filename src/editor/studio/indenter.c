/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/studio/indenter.h"

#define BLANKS " \t"
#define USUAL_UNIT "\t"

G_DECLARE_FINAL_TYPE(LwIndenter, lw_indenter, LW, INDENTER, GObject)

struct _LwIndenter {
  GObject parent_instance;
};

static char *line_at(GtkTextBuffer *buffer, int number) {
  GtkTextIter start;
  gtk_text_buffer_get_iter_at_line(buffer, &start, number);
  GtkTextIter end = start;
  if (!gtk_text_iter_ends_line(&end))
    gtk_text_iter_forward_to_line_end(&end);
  return gtk_text_iter_get_text(&start, &end);
}

static char *margin_at(GtkTextBuffer *buffer, int number) {
  char *line = line_at(buffer, number);
  line[strspn(line, BLANKS)] = '\0';
  return line;
}

/* The margin of the first line that has one. */
static char *find_unit(GtkTextBuffer *buffer) {
  for (int number = 0; number < gtk_text_buffer_get_line_count(buffer); number++) {
    g_autofree char *line = line_at(buffer, number);
    gsize margin = strspn(line, BLANKS);
    if (margin > 0 && line[margin])
      return g_strndup(line, margin);
  }
  return g_strdup(USUAL_UNIT);
}

static void indent_new_line(GtkTextBuffer *buffer, GtkTextIter *place) {
  int above = gtk_text_iter_get_line(place) - 1;
  g_autofree char *line = line_at(buffer, above);
  g_autofree char *margin = margin_at(buffer, above);
  gtk_text_buffer_insert(buffer, place, margin, -1);
  if (!g_str_has_suffix(g_strchomp(line), "{"))
    return;
  g_autofree char *unit = find_unit(buffer);
  gtk_text_buffer_insert(buffer, place, unit, -1);
  if (gtk_text_iter_get_char(place) != '}')
    return;
  int inside = gtk_text_iter_get_offset(place);
  gtk_text_buffer_insert(buffer, place, "\n", 1);
  gtk_text_buffer_insert(buffer, place, margin, -1);
  gtk_text_buffer_get_iter_at_offset(buffer, place, inside);
}

/* A closing brace that starts its line goes under the line that opened it. */
static void align_brace(GtkTextBuffer *buffer, GtkTextIter *place) {
  GtkTextIter start = *place;
  gtk_text_iter_set_line_offset(&start, 0);
  g_autofree char *typed = gtk_text_iter_get_text(&start, place);
  if (!g_str_equal(g_strchug(typed), "}"))
    return;
  GtkTextIter opening = start;
  int depth = 1;
  while (depth > 0 && gtk_text_iter_backward_char(&opening))
    depth += (gtk_text_iter_get_char(&opening) == '}') - (gtk_text_iter_get_char(&opening) == '{');
  if (depth > 0)
    return;
  g_autofree char *margin = margin_at(buffer, gtk_text_iter_get_line(&opening));
  gtk_text_buffer_delete(buffer, &start, place);
  gtk_text_buffer_insert(buffer, place, margin, -1);
  gtk_text_buffer_insert(buffer, place, "}", 1);
}

static gboolean is_trigger(GtkSourceIndenter *self, GtkSourceView *view, const GtkTextIter *place,
                           GdkModifierType held, guint key) {
  return !(held & GDK_CONTROL_MASK) &&
         (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_braceright);
}

static void indent(GtkSourceIndenter *self, GtkSourceView *view, GtkTextIter *place) {
  if (gtk_text_iter_starts_line(place))
    indent_new_line(gtk_text_iter_get_buffer(place), place);
  else
    align_brace(gtk_text_iter_get_buffer(place), place);
}

static void init_interface(GtkSourceIndenterInterface *interface) {
  interface->is_trigger = is_trigger;
  interface->indent = indent;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(LwIndenter, lw_indenter, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_INDENTER, init_interface))

static void lw_indenter_class_init(LwIndenterClass *class) {
}

static void lw_indenter_init(LwIndenter *self) {
}

void lw_indent_by_braces(GtkSourceView *view) {
  g_autoptr(GtkSourceIndenter) indenter = g_object_new(lw_indenter_get_type(), NULL);
  gtk_source_view_set_indenter(view, indenter);
  gtk_source_view_set_auto_indent(view, TRUE);
  gtk_source_view_set_smart_home_end(view, GTK_SOURCE_SMART_HOME_END_BEFORE);
  gtk_source_buffer_set_highlight_matching_brackets(
      GTK_SOURCE_BUFFER(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view))), TRUE);
}
