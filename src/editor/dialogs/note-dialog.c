/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog in which a note is written. */
#include <glib/gi18n.h>

#include "editor/dialogs/dialogs.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"
#include "editor/workspace/design-edits.h"

#define NOTE_KEY "lw-note"
#define TEXT_HEIGHT 96
#define TEXT_MARGIN 9

/* It hangs on the text's buffer. */
typedef struct {
  LwWorkspace *workspace;
  LwPoint cell;
} Note;

static void free_note(gpointer data) {
  g_object_unref(((Note *)data)->workspace);
  g_free(data);
}

static void on_answered(gpointer buffer, const char *answer) {
  const Note *note = g_object_get_data(buffer, NOTE_KEY);
  g_autofree char *text = NULL;
  g_object_get(buffer, "text", &text, NULL);
  if (!g_str_equal(answer, "cancel"))
    lw_workspace_set_note(note->workspace, note->cell, g_str_equal(answer, "apply") ? text : NULL);
}

/* A note that is too long is refused here, where its text can still be shortened. */
static void check_length(GtkTextView *view) {
  int excess =
      gtk_text_buffer_get_char_count(gtk_text_view_get_buffer(view)) - LW_NOTE_MAX_CHARACTERS;
  g_autofree char *complaint = g_strdup_printf(
      ngettext("The note is %d character too long", "The note is %d characters too long", excess),
      excess);
  lw_question_set_body(GTK_WIDGET(view),
                       excess > 0 ? complaint : _("Shift+Enter starts a new line"));
  lw_question_allow(GTK_WIDGET(view), "apply", excess <= 0);
}

static gboolean confirm(GtkWidget *view, GVariant *arguments, gpointer unused) {
  if (lw_question_allows(view, "apply"))
    gtk_widget_activate_action(view, "default.activate", NULL);
  return TRUE;
}

static GtkWidget *new_text_view(const char *text) {
  GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                                 FALSE, "left-margin", TEXT_MARGIN, "right-margin", TEXT_MARGIN,
                                 "top-margin", TEXT_MARGIN, "bottom-margin", TEXT_MARGIN, NULL);
  gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), text, -1);
  lw_set_spoken_name(view, _("Note"));
  lw_widget_capture_keys(view, "Return|KP_Enter", confirm, NULL);
  return view;
}

void lw_ask_for_note(GtkWidget *parent, LwWorkspace *workspace) {
  /* Nobody should write a note only to hear that it cannot be kept. */
  g_autoptr(GError) error = NULL;
  const LwSource *source = lw_document_get_source(workspace->document);
  if (source->fault || !lw_designs_check_changeable(lw_source_get_designs(source), &error)) {
    lw_workspace_notify(workspace, "%s",
                        error ? error->message
                              : _("Not changed: correct the text in the source view first"));
    return;
  }

  Note note = {g_object_ref(workspace), workspace->cursor};
  const char *old = lw_design_get_note(lw_workspace_design(workspace), note.cell);
  GtkWidget *view = new_text_view(old ? old : "");
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
  g_object_set_data_full(G_OBJECT(buffer), NOTE_KEY, g_memdup2(&note, sizeof note), free_note);
  GtkWidget *form =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE, "hscrollbar-policy",
                   GTK_POLICY_NEVER, "min-content-height", TEXT_HEIGHT, NULL);

  const LwAnswer cancel = {"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT};
  const LwAnswer for_new[] = {cancel, {"apply", _("_Add"), ADW_RESPONSE_SUGGESTED}, {NULL}};
  const LwAnswer for_old[] = {cancel,
                              {"delete", _("_Delete"), ADW_RESPONSE_DEFAULT},
                              {"apply", _("C_hange"), ADW_RESPONSE_SUGGESTED},
                              {NULL}};
  g_autofree char *heading = g_strdup_printf(_("Note at %d,%d"), note.cell.x, note.cell.y);
  lw_ask(parent, heading, NULL, form, old ? for_old : for_new, on_answered, buffer);

  g_signal_connect_object(buffer, "changed", G_CALLBACK(check_length), view, G_CONNECT_SWAPPED);
  check_length(GTK_TEXT_VIEW(view));
  gtk_widget_grab_focus(view);
}
