/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Saving never changes a document's format, so the name must not
 * promise another one, and a name without an extension gets the format's own. */
#include "editor/tab/save.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/moving/move-dialogs.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/replace-question.h"
#include "engine/catalogue/catalogue.h"
#include "engine/project/design-file.h"
#include "engine/publish/exchange/exchange.h"
#include "engine/publish/exchange/tiled-origin.h"
#include "engine/publish/move/move.h"
#include "formats/text/error.h"

#define REQUEST_KEY "lw-save-as"

/* A Save As under way. It hangs on the tab while the dialogs are open. */
typedef struct {
  LwSaved done;
  char *path; /* that the user is being asked about */
} Request;

static void free_request(gpointer data) {
  g_free(((Request *)data)->path);
  g_free(data);
}

static Request *request_of(LwTab *tab) {
  return g_object_get_data(G_OBJECT(tab), REQUEST_KEY);
}

/* A map of Tiled's has no notes or marks. So @returned, which is to be saved at @path, takes those
 * of the levels there, unless level @index has been given its own since the import. */
static void return_to_file(LwDocument *document, const LwSource *returned, guint index,
                           const char *path) {
  const LwDesign *own = lw_designs_get(lw_source_get_designs(lw_document_get_source(document)), 0);
  g_autoptr(LwSource) whole = lw_source_copy(returned);
  g_autoptr(LwDesigns) designs = lw_designs_load(whole, path);
  lw_source_set_designs(whole, designs);
  if (!lw_design_is_empty(own))
    lw_source_set_design(whole, index, own);

  lw_document_set_encoding(document, whole->encoding);
  lw_document_replace_all(document, _("Return to the Pack"), whole->text->str,
                          lw_source_get_designs(whole));
}

/* A level that was opened from a map of Tiled's, and is saved onto the pack that it was exported
 * from, takes its old place there: the tab's text becomes the whole pack's. This fails if the level
 * would replace a pack instead. Any other document is left as it is. */
static gboolean take_map_into_pack(LwTab *tab, const char *path, GError **error) {
  LwDocument *document = lw_tab_get_document(tab);
  const LwSource *source = lw_document_get_source(document);
  if (!lw_map_origin(source) || lw_document_is_at(document, path) || source->levels->len > 1)
    return TRUE;
  g_autoptr(LwSource) file = lw_catalogue_load(path, NULL);
  if (file && !lw_source_level(file, 0)->pack)
    return_to_file(document, source, 0, path);
  if (!file || !lw_source_level(file, 0)->pack)
    return TRUE;

  guint index = 0;
  g_autoptr(GError) misfit = NULL;
  g_autoptr(LwSource) pack = lw_map_return(source, file, &index, &misfit);
  if (misfit) {
    g_propagate_error(error, g_steal_pointer(&misfit));
    return FALSE;
  }
  if (!pack)
    return file->levels->len == 1 || lw_fail_for_missing_original(error);

  return_to_file(document, pack, index, path);
  if (lw_tab_get_workspace(tab))
    lw_workspace_show_level(lw_tab_get_workspace(tab), index);
  return TRUE;
}

static void tell_of_failure(LwTab *tab, const char *path, const GError *error) {
  /* The file's own notice has the rest to say about a conflict. */
  if (g_error_matches(error, LW_ERROR, LW_ERROR_CONFLICT)) {
    lw_application_toast(LW_APPLICATION_DEFAULT,
                         _("Not saved: choose which version to keep first"));
    return;
  }

  LwBar *bar = lw_tab_get_bar(tab);
  lw_bar_add_error(bar, _("Not saved; your changes are still here"), path, error);
  if (g_error_matches(error, LW_ERROR, LW_ERROR_ENCODING))
    lw_bar_add_button(bar, _("Save in _UTF-8"), "win.save-as-utf8");
  else
    lw_bar_add_button(bar, _("Save _As…"), "win.save-as");
}

/* The paths in the text are mended for the new folder, as a step that a failure takes back. */
static gboolean save_with_paths(LwDocument *document, const char *path, GError **error) {
  const char *old_path = lw_document_get_path(document);
  g_autoptr(LwCommand) rebase =
      path && old_path && !lw_document_is_at(document, path)
          ? lw_rebase_paths(lw_document_get_source(document), old_path, path)
          : NULL;
  if (rebase && !lw_document_run(document, 0, rebase, rebase, error))
    return FALSE;

  gboolean is_saved = lw_document_save(document, path, error);
  if (rebase && !is_saved) {
    lw_document_cancel_gesture(document, rebase);
    lw_document_end_gesture(document);
  }
  return is_saved;
}

/* @path is NULL for the document's own. */
static gboolean save_to(LwTab *tab, const char *path) {
  LwApplication *application = LW_APPLICATION_DEFAULT;
  LwDocument *document = lw_tab_get_document(tab);
  LwDocument *holder = path ? lw_project_find(lw_application_get_project(application), path) : NULL;
  g_autoptr(GError) error = NULL;
  if (holder && holder != document)
    lw_fail(&error, LW_ERROR_UNWRITABLE,
            _("That file is open in another tab; close it there first"));
  else if (path)
    take_map_into_pack(tab, path, &error);
  if (error || !save_with_paths(document, path, &error)) {
    tell_of_failure(tab, path ? path : lw_document_get_path(document), error);
    return FALSE;
  }

  lw_bar_hide(lw_tab_get_bar(tab));
  lw_application_add_recent(application, lw_document_get_path(document));
  return TRUE;
}

static void report(LwTab *tab, LwSaved done, gboolean saved) {
  if (done)
    done(tab, saved);
}

/* @path is NULL if the user has given up. */
static void finish(LwTab *tab, const char *path) {
  Request *request = g_object_steal_data(G_OBJECT(tab), REQUEST_KEY);
  g_autoptr(LwDocument) document = g_object_ref(lw_tab_get_document(tab));
  g_autofree char *old_path = g_strdup(lw_document_get_path(document));
  gboolean is_saved = path && save_to(tab, path);

  gboolean may_be_listed = lw_format_listing(lw_document_get_source(document)->format) != NULL;
  if (is_saved && old_path && may_be_listed && !lw_document_is_at(document, old_path))
    lw_offer_to_relist(GTK_WIDGET(tab), document, old_path);
  report(tab, request->done, is_saved);
  free_request(request);
}

/* The dot in "Level 1.5" or "Mr. Big" starts no extension. */
static gboolean has_extension(const char *path) {
  g_autofree char *name = g_path_get_basename(path);
  return g_regex_match_simple(".\\.[A-Za-z][A-Za-z0-9]{0,5}$", name, G_REGEX_RAW, 0);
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
  } else if (lw_is_named_for_another_format(chosen, format)) {
    g_autofree char *stem = g_strndup(chosen, strrchr(chosen, '.') - chosen);
    request_of(tab)->path = g_strconcat(stem, format->extension, NULL);
    ask_about_format(tab, chosen);
  } else {
    finish(tab, chosen);
  }
}

/* A text field has its last word when it loses the focus. */
void lw_tab_finish_typing(LwTab *tab) {
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(tab));
  GtkWidget *focus = gtk_root_get_focus(root);
  if (!focus || !(GTK_IS_TEXT(focus) || GTK_IS_TEXT_VIEW(focus)))
    return;

  g_autoptr(GtkWidget) kept = g_object_ref(focus);
  gtk_root_set_focus(root, NULL);
  gtk_widget_grab_focus(gtk_widget_get_mapped(kept) ? kept : GTK_WIDGET(tab));
}

void lw_tab_save_as(LwTab *tab, LwSaved done) {
  lw_tab_finish_typing(tab);

  /* The dialogs are modal, but an action can still come from outside the window. */
  if (request_of(tab)) {
    report(tab, done, FALSE);
    return;
  }

  Request *request = g_new0(Request, 1);
  request->done = done;
  g_object_set_data_full(G_OBJECT(tab), REQUEST_KEY, request, free_request);

  g_autofree char *near = lw_tab_find_nearby_path(tab);
  lw_choose_file_to_save(GTK_WIDGET(tab), _("Save As"), near,
                         lw_document_get_name(lw_tab_get_document(tab)), on_name_chosen, tab);
}

void lw_tab_save(LwTab *tab, LwSaved done) {
  if (!lw_tab_get_path(tab)) {
    lw_tab_save_as(tab, done);
    return;
  }

  lw_tab_finish_typing(tab);
  report(tab, done, save_to(tab, NULL));
}
