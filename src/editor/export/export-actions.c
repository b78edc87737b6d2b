/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/export/export-actions.h"

#include <glib/gi18n.h>

#include "editor/adventure/adventure-page.h"
#include "editor/export/export-dialogs.h"
#include "editor/studio/studio-page.h"
#include "engine/bundle/archive.h"
#include "formats/paths.h"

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
  LwSource *source = lw_source_copy(lw_document_get_source(document));
  const char *name = lw_document_get_name(document);
  const char *path = lw_document_get_path(document);
  lw_export_subject_add(subject,
                        lw_level_file_new(source, !path && source->format->lists ? name : path,
                                          lw_window_copy_unsaved, window),
                        name);
}

/* A pack may take levels from every tab of its format. */
static void add_other_documents(LwWindow *window, LwExportSubject *subject, LwDocument *front) {
  const LwFormat *format = lw_document_get_source(front)->format;
  LwTab *tab = NULL;
  for (int i = 0; format->bundle && (tab = lw_window_get_nth_tab(window, i)); i++) {
    LwDocument *other = lw_tab_get_document(tab);
    const LwSource *source = other ? lw_document_get_source(other) : NULL;
    if (source && other != front && source->format == format && !source->fault)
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
  LwExportSubject *subject =
      lw_export_subject_new(name, path, document ? lw_document_get_adventure(document) : NULL);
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
