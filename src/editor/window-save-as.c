/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finding the name for Save As. Saving never changes a document's format, so the name must not
 * promise another one, and a name without an extension gets the format's own. */
#include <glib/gi18n.h>

#include "editor/widgets/replace-question.h"
#include "editor/window-private.h"
#include "engine/catalogue/catalogue.h"
#include "engine/publish/exchange/exchange.h"

#define REQUEST_KEY "lw-save-as"

/* It hangs on the tab while the dialogs are open. */
typedef struct {
  LwAnswered answered;
  char *path; /* that the user is being asked about */
} Request;

static void free_request(gpointer data) {
  g_free(((Request *)data)->path);
  g_free(data);
}

static Request *request_of(LwTab *tab) {
  return g_object_get_data(G_OBJECT(tab), REQUEST_KEY);
}

static void finish(LwTab *tab, const char *path) {
  Request *request = g_object_steal_data(G_OBJECT(tab), REQUEST_KEY);
  request->answered(tab, path);
  free_request(request);
}

/* The dot in "Level 1.5" or "Mr. Big" starts no extension. */
static gboolean has_extension(const char *path) {
  g_autofree char *name = g_path_get_basename(path);
  return g_regex_match_simple(".\\.[A-Za-z][A-Za-z0-9]{0,5}$", name, G_REGEX_RAW, 0);
}

static gboolean is_named_for_another_format(const char *path, const LwFormat *own) {
  const LwFormat *named = lw_format_for_name(path);
  if (named)
    return named != own && !named->shares_extension;
  return lw_target_for_path(path) || g_str_has_suffix(path, ".proof");
}

static void on_replace_answered(gpointer tab, const char *answer) {
  finish(tab, g_str_equal(answer, "replace") ? request_of(tab)->path : NULL);
}

/* The chooser has asked about replacing only the name as it was typed. */
static void confirm_completed_name(LwTab *tab) {
  LwDocument *document = lw_tab_get_document(tab);
  const char *path = request_of(tab)->path;
  GBytes *bytes = lw_source_encode(lw_document_get_source(document), NULL);
  if (!bytes) {
    /* The save fails for the same reason, and says so. */
    finish(tab, path);
    return;
  }

  g_autoptr(LwOutputs) outputs = lw_outputs_new();
  lw_outputs_add(outputs, path, bytes,
                 lw_document_is_at(document, path) ? LW_OUTPUT_IN_PLACE : LW_OUTPUT_UNNAMED);
  lw_ask_to_replace(GTK_WIDGET(tab), outputs, LW_CONSENT_NAMED, on_replace_answered, tab);
}

static void on_format_answered(gpointer tab, const char *answer) {
  if (g_str_equal(answer, "save")) {
    confirm_completed_name(tab);
    return;
  }
  finish(tab, NULL);
  if (g_str_equal(answer, "export"))
    gtk_widget_activate_action(tab, "win.export", NULL);
}

static void ask_about_format(LwTab *tab, const char *chosen) {
  g_autofree char *chosen_name = g_filename_display_basename(chosen);
  g_autofree char *own_name = g_filename_display_basename(request_of(tab)->path);
  g_autofree char *body = g_strdup_printf(
      _("“%s” is a name for another kind of file, and saving does not change the format. Save it "
        "as “%s”, or export it to get another format."),
      chosen_name, own_name);
  const LwAnswer answers[] = {
      {"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
      {"export", _("_Export…"), ADW_RESPONSE_DEFAULT},
      {"save", _("_Save"), ADW_RESPONSE_SUGGESTED},
      {NULL},
  };
  lw_ask(GTK_WIDGET(tab), _("Save in Its Own Format?"), body, NULL, answers, on_format_answered,
         tab);
}

static void on_name_chosen(gpointer tab, const char *chosen) {
  LwDocument *document = lw_tab_get_document(tab);
  const LwFormat *format = lw_document_get_source(document)->format;
  if (!chosen || lw_format_for_name(chosen) == format || lw_document_is_at(document, chosen)) {
    finish(tab, chosen);
    return;
  }

  if (!has_extension(chosen)) {
    gboolean ends_in_dot = g_str_has_suffix(chosen, ".");
    request_of(tab)->path = g_strconcat(chosen, format->extension + (ends_in_dot ? 1 : 0), NULL);
    confirm_completed_name(tab);
  } else if (is_named_for_another_format(chosen, format)) {
    g_autofree char *stem = g_strndup(chosen, strrchr(chosen, '.') - chosen);
    request_of(tab)->path = g_strconcat(stem, format->extension, NULL);
    ask_about_format(tab, chosen);
  } else {
    finish(tab, chosen);
  }
}

void lw_window_choose_name(LwWindow *self, LwTab *tab, LwAnswered answered) {
  /* The dialogs are modal, but an action can still come from outside the window. */
  if (request_of(tab)) {
    answered(tab, NULL);
    return;
  }

  Request *request = g_new0(Request, 1);
  request->answered = answered;
  g_object_set_data_full(G_OBJECT(tab), REQUEST_KEY, request, free_request);

  g_autofree char *near = lw_window_find_nearby_path(self);
  lw_choose_file_to_save(GTK_WIDGET(tab), _("Save As"), near,
                         lw_document_get_name(lw_tab_get_document(tab)), on_name_chosen, tab);
}
