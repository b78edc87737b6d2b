/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/source-search.h"

#include <glib/gi18n.h>

#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

struct _LwSourceSearch {
  GtkBox parent_instance;
  LwDocument *document;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkSourceSearchContext *context;
  GtkWidget *sought;
  GtkLabel *count;
  GtkWidget *replacing; /* the second row */
  GtkWidget *replacement;
};

G_DEFINE_FINAL_TYPE(LwSourceSearch, lw_source_search, GTK_TYPE_BOX)

static GtkSourceSearchSettings *get_settings(LwSourceSearch *self) {
  return gtk_source_search_context_get_settings(self->context);
}

static void show_count(LwSourceSearch *self) {
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_selection_bounds(self->buffer, &start, &end);
  int count = gtk_source_search_context_get_occurrences_count(self->context);
  int position = gtk_source_search_context_get_occurrence_position(self->context, &start, &end);

  g_autofree char *text = NULL;
  if (!gtk_source_search_settings_get_search_text(get_settings(self)) || count < 0)
    text = g_strdup("");
  else if (position > 0)
    text = g_strdup_printf(_("%d of %d"), position, count);
  else
    text = g_strdup_printf(ngettext("%d match", "%d matches", count), count);
  gtk_label_set_text(self->count, text);
}

typedef enum { HERE, NEXT, PREVIOUS } Direction;

/* Selects a match. The one that is selected already counts only for HERE. */
static gboolean select_match(LwSourceSearch *self, Direction direction) {
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_selection_bounds(self->buffer, &start, &end);
  GtkTextIter from = direction == NEXT ? end : start;
  gboolean is_found =
      direction == PREVIOUS
          ? gtk_source_search_context_backward(self->context, &from, &start, &end, NULL)
          : gtk_source_search_context_forward(self->context, &from, &start, &end, NULL);

  if (is_found) {
    gtk_text_buffer_select_range(self->buffer, &start, &end);
    gtk_text_view_scroll_to_mark(self->view, gtk_text_buffer_get_insert(self->buffer), 0.1, FALSE,
                                 0, 0);
  }
  show_count(self);
  return is_found;
}

static void find_next(LwSourceSearch *self) {
  select_match(self, NEXT);
}

static void find_previous(LwSourceSearch *self) {
  select_match(self, PREVIOUS);
}

static void on_typed(LwSourceSearch *self) {
  gtk_source_search_settings_set_search_text(get_settings(self),
                                             gtk_editable_get_text(GTK_EDITABLE(self->sought)));
  select_match(self, HERE);
}

static const char *get_replacement(LwSourceSearch *self) {
  return gtk_editable_get_text(GTK_EDITABLE(self->replacement));
}

static void append_slice(GString *text, const GtkTextIter *start, const GtkTextIter *end) {
  g_autofree char *slice = gtk_text_iter_get_slice(start, end);
  g_string_append(text, slice);
}

/* Replaces the matches that lie between two places. The document gets its new text in one piece,
 * since through the buffer each match would be a step of its own. */
static void replace_between(LwSourceSearch *self, GtkTextIter from, GtkTextIter limit) {
  GtkTextIter first;
  GtkTextIter last;
  gtk_text_buffer_get_bounds(self->buffer, &first, &last);
  g_autoptr(GString) text = g_string_new(NULL);
  append_slice(text, &first, &from);

  GtkTextIter start;
  GtkTextIter end;
  gboolean has_wrapped = FALSE;
  while (gtk_source_search_context_forward(self->context, &from, &start, &end, &has_wrapped) &&
         !has_wrapped && gtk_text_iter_compare(&end, &limit) <= 0) {
    append_slice(text, &from, &start);
    g_string_append(text, get_replacement(self));
    from = end;
  }
  append_slice(text, &from, &last);
  lw_document_replace_text(self->document, _("Replace"), text->str);
}

static void replace_one(LwSourceSearch *self) {
  GtkTextIter start;
  GtkTextIter end;
  if (!select_match(self, HERE))
    return;

  gtk_text_buffer_get_selection_bounds(self->buffer, &start, &end);
  int after = gtk_text_iter_get_offset(&start) + (int)g_utf8_strlen(get_replacement(self), -1);
  replace_between(self, start, end);
  gtk_text_buffer_get_iter_at_offset(self->buffer, &end, after);
  gtk_text_buffer_place_cursor(self->buffer, &end);
  select_match(self, HERE);
}

static void replace_all(LwSourceSearch *self) {
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_bounds(self->buffer, &start, &end);
  replace_between(self, start, end);
}

static void close_bar(LwSourceSearch *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  gtk_source_search_settings_set_search_text(get_settings(self), NULL);
}

void lw_source_search_start(LwSourceSearch *self, LwSearchPurpose purpose) {
  GtkTextIter start;
  GtkTextIter end;
  if (gtk_text_buffer_get_selection_bounds(self->buffer, &start, &end) &&
      gtk_text_iter_get_line(&start) == gtk_text_iter_get_line(&end)) {
    g_autofree char *selected = gtk_text_iter_get_slice(&start, &end);
    gtk_editable_set_text(GTK_EDITABLE(self->sought), selected);
  }

  on_typed(self);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  gtk_widget_set_visible(self->replacing, purpose == LW_TO_REPLACE);
  gtk_widget_grab_focus(self->sought);
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer self) {
  gboolean is_shown = gtk_widget_get_visible(self);
  if (is_shown)
    close_bar(self);
  return is_shown;
}

static gboolean on_next_key(GtkWidget *widget, GVariant *arguments, gpointer self) {
  find_next(self);
  return TRUE;
}

static gboolean on_previous_key(GtkWidget *widget, GVariant *arguments, gpointer self) {
  find_previous(self);
  return TRUE;
}

static void dispose(GObject *object) {
  g_clear_object(&LW_SOURCE_SEARCH(object)->context);
  G_OBJECT_CLASS(lw_source_search_parent_class)->dispose(object);
}

static void lw_source_search_class_init(LwSourceSearchClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
}

static void lw_source_search_init(LwSourceSearch *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "source-search");
}

static GtkWidget *add_row(LwSourceSearch *self, const char *name, GtkWidget **entry) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", name, "hexpand", TRUE, NULL);
  lw_set_spoken_name(*entry, name);
  gtk_box_append(GTK_BOX(row), *entry);
  gtk_box_append(GTK_BOX(self), row);
  return row;
}

static void add_button(LwSourceSearch *self, GtkWidget *row, GtkWidget *button,
                       void (*clicked)(LwSourceSearch *self)) {
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
  gtk_box_append(GTK_BOX(row), button);
}

static void add_toggle(GtkWidget *row, GtkWidget *toggle, gpointer target, const char *property) {
  g_object_bind_property(target, property, toggle, "active",
                         G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  gtk_box_append(GTK_BOX(row), toggle);
}

static void add_rows(LwSourceSearch *self) {
  GtkWidget *row = add_row(self, _("Find"), &self->sought);
  self->replacing = add_row(self, _("Replace with"), &self->replacement);
  self->count = g_object_new(GTK_TYPE_LABEL, "width-chars", 10, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->count), "dim-label");
  gtk_box_append(GTK_BOX(row), GTK_WIDGET(self->count));

  add_button(self, row, lw_icon_button_new(GTK_TYPE_BUTTON, "go-up-symbolic", _("Previous Match")),
             find_previous);
  add_button(self, row, lw_icon_button_new(GTK_TYPE_BUTTON, "go-down-symbolic", _("Next Match")),
             find_next);
  add_toggle(row, gtk_check_button_new_with_label(_("Match case")), get_settings(self),
             "case-sensitive");
  add_toggle(row,
             lw_icon_button_new(GTK_TYPE_TOGGLE_BUTTON, "edit-find-replace-symbolic",
                                _("Find and Replace")),
             self->replacing, "visible");
  add_button(self, row,
             lw_icon_button_new(GTK_TYPE_BUTTON, "window-close-symbolic", _("Close the Search")),
             close_bar);

  add_button(self, self->replacing, gtk_button_new_with_mnemonic(_("_Replace")), replace_one);
  add_button(self, self->replacing, gtk_button_new_with_mnemonic(_("Replace A_ll")), replace_all);
}

/* Tab goes from the one entry straight to the other. */
static gboolean on_tab(GtkWidget *widget, GVariant *arguments, gpointer data) {
  LwSourceSearch *self = data;
  return gtk_widget_get_visible(self->replacing) && gtk_widget_grab_focus(self->replacement);
}

LwSourceSearch *lw_source_search_new(LwDocument *document, GtkSourceView *view) {
  LwSourceSearch *self = g_object_new(LW_TYPE_SOURCE_SEARCH, NULL);
  self->document = document;
  self->view = GTK_TEXT_VIEW(view);
  self->buffer = gtk_text_view_get_buffer(self->view);
  self->context = gtk_source_search_context_new(GTK_SOURCE_BUFFER(self->buffer), NULL);
  gtk_source_search_settings_set_wrap_around(get_settings(self), TRUE);
  add_rows(self);

  g_signal_connect_object(self->context, "notify::occurrences-count", G_CALLBACK(show_count), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_swapped(self->sought, "changed", G_CALLBACK(on_typed), self);
  g_signal_connect_swapped(self->sought, "activate", G_CALLBACK(find_next), self);
  g_signal_connect_swapped(self->replacement, "activate", G_CALLBACK(replace_one), self);

  GtkWidget *const hearers[] = {GTK_WIDGET(self), GTK_WIDGET(view)};
  for (guint i = 0; i < G_N_ELEMENTS(hearers); i++) {
    lw_widget_capture_keys(hearers[i], "Escape", on_escape, self);
    lw_widget_capture_keys(hearers[i], "F3", on_next_key, self);
    lw_widget_capture_keys(hearers[i], "<Shift>F3", on_previous_key, self);
  }
  lw_widget_capture_keys(self->sought, "<Shift>Return|<Shift>KP_Enter", on_previous_key, self);
  lw_widget_capture_keys(self->sought, "Tab", on_tab, self);
  return self;
}
