/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/source-view.h"

#include <glib/gi18n.h>

#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

/* GTK's text view takes minutes over more than this. */
#define MOST_BYTES (24 << 20)
#define LONGEST_LINE 50000
#define MOST_CHARACTERS_HIGHLIGHTED_AHEAD 65536
#define MOST_MARKS 200
#define PAUSE_THAT_ENDS_A_STEP G_USEC_PER_SEC

struct _LwSourceView {
  AdwBin parent_instance;
  LwDocument *document;
  GPtrArray *problems;
  GtkStack *stack;
  GtkBox *frame;
  LwSourceSearch *search; /* It is made when it is first asked for. */
  GtkSourceView *view;
  GtkTextBuffer *buffer;
  GtkTextTag *underlines[LW_SEVERITY_NOTE + 1];
  gboolean busy;   /* the buffer and the document are being brought into line */
  gboolean behind; /* the document has changed while this was hidden */
  gsize typed_to;
  gint64 typed_at;
  guint mark_soon;
  guint measure_soon;
};

G_DEFINE_FINAL_TYPE(LwSourceView, lw_source_view, ADW_TYPE_BIN)

static const GString *text_of(LwSourceView *self) {
  return lw_document_get_source(self->document)->text;
}

static gsize offset_of(LwSourceView *self, const GtkTextIter *place) {
  return g_utf8_offset_to_pointer(text_of(self)->str, gtk_text_iter_get_offset(place)) -
         text_of(self)->str;
}

/* Typing that goes on in one place without a pause is one undo step. */
static void splice(LwSourceView *self, gsize start, gsize end, const char *text, int length) {
  gint64 now = g_get_monotonic_time();
  if ((start != self->typed_to && end != self->typed_to) ||
      now - self->typed_at > PAUSE_THAT_ENDS_A_STEP)
    lw_document_end_gesture(self->document);
  self->typed_to = start + length;
  self->typed_at = now;
  self->busy = TRUE;
  lw_document_splice(self->document, _("Type in the Source"), start, end - start, text, length,
                     self);
  self->busy = FALSE;
}

static void on_insert(LwSourceView *self, GtkTextIter *place, const char *text, int length) {
  if (self->busy)
    return;
  /* A new line gets the file's own line end. */
  const char *line_end = lw_text_line_end(text_of(self));
  if (length == 1 && text[0] == '\n' && !g_str_equal(line_end, "\n")) {
    g_signal_stop_emission_by_name(self->buffer, "insert-text");
    gtk_text_buffer_insert(self->buffer, place, line_end, -1);
    return;
  }
  splice(self, offset_of(self, place), offset_of(self, place), text, length);
}

static void on_delete(LwSourceView *self, GtkTextIter *start, GtkTextIter *end) {
  if (!self->busy)
    splice(self, offset_of(self, start), offset_of(self, end), "", 0);
}

static gboolean is_at_word(const GtkTextIter *place) {
  return g_unichar_isalnum(gtk_text_iter_get_char(place)) || gtk_text_iter_get_char(place) == '_';
}

/* A word, or else one character; for what is missing from the end of a line, the last there is. */
static void underline(LwSourceView *self, const LwProblem *problem) {
  GtkTextIter start;
  gtk_text_buffer_get_iter_at_line_offset(self->buffer, &start, problem->line - 1,
                                          MAX(problem->column, 1) - 1);
  if (gtk_text_iter_ends_line(&start) && !gtk_text_iter_starts_line(&start))
    gtk_text_iter_backward_char(&start);
  GtkTextIter end = start;
  gtk_text_iter_forward_char(&end);
  while (problem->cells->len == 0 && is_at_word(&start) && is_at_word(&end))
    gtk_text_iter_forward_char(&end);
  gtk_text_buffer_apply_tag(self->buffer, self->underlines[problem->severity], &start, &end);
}

/* Left to itself, the view highlights and measures changed lines only while it draws them. That
 * moves the scroll bars too late for the frame, so that they blink. */
static gboolean measure_ahead(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  LwSourceView *self = LW_SOURCE_VIEW(widget);
  GtkTextIter start;
  GtkTextIter end;
  self->measure_soon = 0;
  gtk_text_buffer_get_start_iter(self->buffer, &start);
  gtk_text_buffer_get_iter_at_offset(self->buffer, &end, MOST_CHARACTERS_HIGHLIGHTED_AHEAD);
  gtk_source_buffer_ensure_highlight(GTK_SOURCE_BUFFER(self->buffer), &start, &end);
  gtk_widget_queue_resize(GTK_WIDGET(self->view));
  return G_SOURCE_REMOVE;
}

static void measure_before_drawing(LwSourceView *self) {
  if (!self->measure_soon)
    self->measure_soon = gtk_widget_add_tick_callback(GTK_WIDGET(self), measure_ahead, NULL, NULL);
}

/* Scrolling after the cursor is put off until drawing too, unless the view is laid out. */
static void on_mark_set(LwSourceView *self, const GtkTextIter *place, GtkTextMark *mark) {
  if (mark == gtk_text_buffer_get_insert(self->buffer))
    gtk_widget_queue_resize(GTK_WIDGET(self->view));
}

static void mark_problems(gpointer data) {
  LwSourceView *self = data;
  GtkTextIter place;
  GtkTextIter end;
  self->mark_soon = 0;
  measure_before_drawing(self);
  gtk_text_buffer_get_bounds(self->buffer, &place, &end);
  gtk_source_buffer_remove_source_marks(GTK_SOURCE_BUFFER(self->buffer), &place, &end, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(self->underlines); i++)
    gtk_text_buffer_remove_tag(self->buffer, self->underlines[i], &place, &end);
  for (guint i = 0; i < MIN(self->problems->len, MOST_MARKS); i++) {
    const LwProblem *problem = self->problems->pdata[i];
    if (problem->line < 1)
      continue;
    underline(self, problem);
    gtk_text_buffer_get_iter_at_line(self->buffer, &place, problem->line - 1);
    GtkSourceMark *mark = gtk_source_buffer_create_source_mark(
        GTK_SOURCE_BUFFER(self->buffer), NULL, lw_severity_name(problem->severity), &place);
    g_object_set_data_full(G_OBJECT(mark), "lw-message", g_strdup(problem->message), g_free);
  }
}

static char *describe_mark(GtkSourceMarkAttributes *attributes, GObject *mark) {
  return g_strdup(g_object_get_data(mark, "lw-message"));
}

static gboolean fits(const GString *text) {
  for (LwLine line = {0}; text->len <= MOST_BYTES && lw_text_next_line(text, &line);)
    if (line.span.length > LONGEST_LINE)
      return FALSE;
  return text->len <= MOST_BYTES;
}

/* Replaces only what differs, so that the cursor and the view stay where they are. */
static void catch_up(LwSourceView *self) {
  const GString *text = text_of(self);
  gboolean showable = fits(text);
  gtk_stack_set_visible_child_name(self->stack, showable ? "text" : "too-large");
  /* The view has the focus even while it is not shown, and newer GTK then still types into it. */
  gtk_text_view_set_editable(GTK_TEXT_VIEW(self->view), showable);
  self->behind = !showable;
  if (!showable)
    return;
  g_autofree char *shown = NULL;
  g_object_get(self->buffer, "text", &shown, NULL);
  LwSplice change = lw_text_difference(shown, text->str);
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_iter_at_offset(self->buffer, &start,
                                     (int)g_utf8_strlen(shown, (gssize)change.offset));
  gtk_text_buffer_get_iter_at_offset(
      self->buffer, &end, (int)g_utf8_strlen(shown, (gssize)(change.offset + change.removed)));
  gtk_source_completion_block_interactive(gtk_source_view_get_completion(self->view));
  self->busy = TRUE;
  gtk_text_buffer_delete(self->buffer, &start, &end);
  gtk_text_buffer_insert(self->buffer, &start, text->str + change.offset, (int)change.inserted);
  self->busy = FALSE;
  gtk_source_completion_unblock_interactive(gtk_source_view_get_completion(self->view));
  if (!*shown)
    gtk_text_buffer_get_start_iter(self->buffer, &start);
  if (change.removed || change.inserted)
    gtk_text_buffer_place_cursor(self->buffer, &start);
}

static void on_document_changed(LwSourceView *self) {
  self->behind |= !self->busy;
  if (self->behind && gtk_widget_get_mapped(GTK_WIDGET(self)))
    catch_up(self);
}

static void mark_if_seen(LwSourceView *self) {
  if (gtk_widget_get_mapped(GTK_WIDGET(self)) && self->problems && !self->mark_soon)
    self->mark_soon = g_idle_add_once(mark_problems, self);
}

static void on_mapped(LwSourceView *self) {
  if (self->behind)
    catch_up(self);
  mark_if_seen(self);
}

GtkSourceView *lw_source_view_get_text_view(LwSourceView *self) {
  return self->view;
}

void lw_source_view_set_problems(LwSourceView *self, GPtrArray *problems) {
  G_GNUC_UNUSED g_autoptr(GPtrArray) old = self->problems;
  self->problems = g_ptr_array_ref(problems);
  mark_if_seen(self);
}

void lw_source_view_go_to(LwSourceView *self, int line, int column) {
  GtkTextIter place;
  gtk_text_buffer_get_iter_at_line_offset(self->buffer, &place, line - 1, column - 1);
  gtk_text_buffer_place_cursor(self->buffer, &place);
  gtk_text_view_scroll_to_mark(GTK_TEXT_VIEW(self->view), gtk_text_buffer_get_insert(self->buffer),
                               0, TRUE, 0, 0.25);
}

void lw_source_view_search(LwSourceView *self, LwSearchPurpose purpose) {
  if (self->behind)
    return;
  if (!self->search) {
    self->search = lw_source_search_new(self->document, self->view);
    gtk_box_prepend(self->frame, GTK_WIDGET(self->search));
  }
  lw_source_search_start(self->search, purpose);
}

static void follow_style(LwSourceView *self) {
  const char *name =
      adw_style_manager_get_dark(adw_style_manager_get_default()) ? "Adwaita-dark" : "Adwaita";
  gtk_source_buffer_set_style_scheme(GTK_SOURCE_BUFFER(self->buffer),
                                     gtk_source_style_scheme_manager_get_scheme(
                                         gtk_source_style_scheme_manager_get_default(), name));
}

static gboolean lw_source_view_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(LW_SOURCE_VIEW(widget)->view));
}

static void lw_source_view_dispose(GObject *object) {
  g_clear_handle_id(&LW_SOURCE_VIEW(object)->mark_soon, g_source_remove);
  g_clear_pointer(&LW_SOURCE_VIEW(object)->problems, g_ptr_array_unref);
  G_OBJECT_CLASS(lw_source_view_parent_class)->dispose(object);
}

static void lw_source_view_class_init(LwSourceViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lw_source_view_dispose;
  widget_class->grab_focus = lw_source_view_grab_focus;
  widget_class->focus = lw_focus_within;
  /* Tab indents and Ctrl+Tab changes tabs, so the way out is F6. */
  gtk_widget_class_add_binding_signal(widget_class, GDK_KEY_F6, 0, "move-focus", "(i)",
                                      GTK_DIR_TAB_FORWARD);
  gtk_widget_class_add_binding_signal(widget_class, GDK_KEY_F6, GDK_SHIFT_MASK, "move-focus", "(i)",
                                      GTK_DIR_TAB_BACKWARD);
  gtk_source_init();
  gtk_source_language_manager_prepend_search_path(gtk_source_language_manager_get_default(),
                                                  "resource://" LW_RESOURCES "/syntax/");
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/source-view.ui");
  gtk_widget_class_bind_template_child(widget_class, LwSourceView, stack);
  gtk_widget_class_bind_template_child(widget_class, LwSourceView, frame);
  gtk_widget_class_bind_template_child(widget_class, LwSourceView, view);
}

static void lw_source_view_init(LwSourceView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->view));
  gtk_text_buffer_set_enable_undo(self->buffer, FALSE);
  gtk_source_buffer_set_highlight_matching_brackets(GTK_SOURCE_BUFFER(self->buffer), FALSE);
  g_signal_connect_object(self->buffer, "insert-text", G_CALLBACK(on_insert), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->buffer, "delete-range", G_CALLBACK(on_delete), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->buffer, "changed", G_CALLBACK(measure_before_drawing), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->buffer, "mark-set", G_CALLBACK(on_mark_set), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapped), NULL);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_style),
                          self, G_CONNECT_SWAPPED);
  follow_style(self);

  static const GdkRGBA tints[] = {
      {0.9F, 0.1F, 0.1F, 0.15F}, {0.95F, 0.75F, 0.1F, 0.15F}, {0, 0, 0, 0}};
  static const GdkRGBA inks[] = {
      {0.93F, 0.2F, 0.23F, 1}, {0.85F, 0.6F, 0.05F, 1}, {0.5F, 0.5F, 0.5F, 1}};
  for (int severity = LW_SEVERITY_ERROR; severity <= LW_SEVERITY_NOTE; severity++) {
    self->underlines[severity] =
        gtk_text_buffer_create_tag(self->buffer, NULL, "underline", PANGO_UNDERLINE_ERROR,
                                   "underline-rgba", &inks[severity], NULL);
    g_autoptr(GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new();
    gtk_source_mark_attributes_set_icon_name(attributes, lw_severity_icon(severity));
    gtk_source_mark_attributes_set_background(attributes, &tints[severity]);
    g_signal_connect(attributes, "query-tooltip-text", G_CALLBACK(describe_mark), NULL);
    gtk_source_view_set_mark_attributes(self->view, lw_severity_name(severity), attributes,
                                        LW_SEVERITY_NOTE - severity);
  }
}

LwSourceView *lw_source_view_new(LwDocument *document) {
  LwSourceView *self = g_object_new(LW_TYPE_SOURCE_VIEW, NULL);
  self->document = document;
  self->behind = TRUE;
  g_autofree char *language =
      g_strconcat("levelwright-", lw_document_get_source(document)->format->name, NULL);
  gtk_source_buffer_set_language(GTK_SOURCE_BUFFER(self->buffer),
                                 gtk_source_language_manager_get_language(
                                     gtk_source_language_manager_get_default(), language));
  g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                          G_CONNECT_SWAPPED);
  return self;
}
