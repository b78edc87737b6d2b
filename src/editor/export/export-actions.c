/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/export/export-actions.h"

#include <glib/gi18n.h>

#include "editor/adventure/adventure-page.h"
#include "editor/export/export-dialogs.h"
#include "editor/page.h"
#include "editor/studio/studio-page.h"
#include "engine/catalogue/catalogue.h"
#include "engine/publish/bundle/archive.h"
#include "engine/publish/exchange/tiled-origin.h"
#include "formats/text/paths.h"

#define MOST_LOSSES_SHOWN 4

static void tell_of_losses(LwTab *tab, const LwTally *losses) {
  g_autoptr(GString) lines = g_string_new(NULL);
  for (guint i = 0; i < MIN(losses->rows->len, MOST_LOSSES_SHOWN); i++) {
    const LwTallyRow *row = losses->rows->pdata[i];
    g_string_append_printf(lines, "%s%d × %s", i ? "\n" : "", row->count, row->what);
  }
  int more = (int)losses->rows->len - MOST_LOSSES_SHOWN;
  if (more > 0)
    g_string_append_printf(g_string_append_c(lines, '\n'),
                           ngettext("And %d more", "And %d more", more), more);
  if (lines->len > 0)
    lw_bar_show(lw_tab_get_bar(tab), "warning", _("Some of the map’s tiles were left out"),
                lines->str, TRUE);
}

static void import(LwWindow *window, const char *path) {
  g_autoptr(GError) error = NULL;
  LwSource *source = lw_exchange_import(path, &error);
  if (!source) {
    lw_window_complain(window, _("Could not import the map"), path, error);
    return;
  }
  g_autofree char *shown = g_filename_display_basename(path);
  g_autofree char *stem = lw_path_stem(shown);
  g_autofree char *name = g_strconcat(stem, source->format->extension, NULL);
  g_autoptr(LwDocument) document = lw_document_new(source, name);
  lw_document_leave_file(document);
  lw_window_add_document(window, document);
  tell_of_losses(lw_window_get_tab(window), lw_map_origin(source)->losses);
}

gboolean lw_take_map_into_pack(LwTab *tab, const char *path, GError **error) {
  LwDocument *document = lw_tab_get_document(tab);
  const LwSource *source = lw_document_get_source(document);
  if (!lw_map_origin(source) || lw_document_is_at(document, path) || source->levels->len > 1)
    return TRUE;
  g_autoptr(LwSource) file = lw_catalogue_load(path, NULL);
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

  lw_document_set_encoding(document, pack->encoding);
  lw_document_replace_text(document, _("Return to the Pack"), pack->text->str);
  if (LW_IS_PAGE(tab))
    lw_workspace_show_level(lw_page_get_workspace(LW_PAGE(tab)), index);
  return TRUE;
}

gboolean lw_open_foreign(LwWindow *window, const char *path) {
  if (!lw_format_for_name(path) && lw_is_archive(path))
    lw_show_install_dialog(window, path);
  else if (lw_exchange_can_import(path))
    import(window, path);
  else
    return FALSE;
  return TRUE;
}

static void add_document(LwWindow *window, LwExportSubject *subject, LwDocument *document) {
  g_autoptr(LwSnapshot) snapshot = lw_project_snapshot(window->project);
  LwSource *source = lw_source_copy(lw_document_get_source(document));
  const char *name = lw_document_get_name(document);
  const char *path = lw_document_get_path(document);
  lw_export_subject_add(
      subject, lw_level_file_new(source, !path && source->format->lists ? name : path, snapshot),
      name);
}

/* A pack may take levels from every tab of its format. */
static void add_other_documents(LwWindow *window, LwExportSubject *subject, LwDocument *front) {
  const LwFormat *format = lw_document_get_source(front)->format;
  LwDocument *other = NULL;
  for (guint i = 0; format->bundle && (other = lw_project_get_document(window->project, i)); i++) {
    const LwSource *source = lw_document_get_source(other);
    if (other != front && source->format == format && !source->fault)
      add_document(window, subject, other);
  }
}

static gboolean can_export(LwWindow *window) {
  LwDocument *document = lw_window_get_document(window);
  return !lw_tab_get_playtest(lw_window_get_tab(window)) &&
         !(document && lw_document_get_source(document)->fault);
}

static guint level_in_front(LwWindow *window) {
  LwTab *tab = lw_window_get_tab(window);
  LwWorkspace *workspace = lw_window_get_workspace(window);
  if (LW_IS_ADVENTURE_PAGE(tab))
    return lw_adventure_page_get_selected(LW_ADVENTURE_PAGE(tab));
  return workspace ? workspace->level_index : 0;
}

static void export(LwWindow *window, GVariant *unused) {
  LwTab *tab = lw_window_get_tab(window);
  lw_tab_settle(tab);
  const char *path = lw_tab_get_path(tab);
  LwDocument *document = lw_tab_get_document(tab);
  g_autofree char *name =
      document ? g_strdup(lw_document_get_name(document)) : g_filename_display_basename(path);
  LwExportSubject *subject = lw_export_subject_new(
      window->project, name, path, document ? lw_document_get_adventure(document) : NULL);
  if (LW_IS_STUDIO_PAGE(tab))
    subject->seed = lw_studio_page_get_studio(LW_STUDIO_PAGE(tab))->seed;
  if (document) {
    add_document(window, subject, document);
    add_other_documents(window, subject, document);
  }
  lw_show_export_dialog(window, subject, level_in_front(window));
}

const LwAction lw_export_actions[] = {
    {"export", N_("Export…"), "<Control>e", LW_WHEN_TAB, export, .enabled = can_export},
    {NULL},
};
