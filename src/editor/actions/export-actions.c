/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/app/application.h"
#include "editor/export/export-dialogs.h"
#include "editor/pages/adventure-page.h"
#include "editor/pages/chosen-levels.h"
#include "editor/pages/folder-page.h"
#include "editor/pages/level-page.h"
#include "editor/pages/studio-page.h"
#include "engine/analysis/saved-runs.h"
#include "engine/catalogue/plain-text.h"

static void add_document(LwProject *project, LwExportSubject *subject, LwDocument *document) {
  lw_export_subject_add(subject, lw_project_copy_file(project, document),
                        lw_document_get_name(document));
}

/* A level's tab knows of runs that are not in its file yet. */
static void add_saved_runs(LwExportSubject *subject, LwPage *page) {
  LwProver *prover = LW_IS_LEVEL_PAGE(page) ? lw_level_page_get_prover(LW_LEVEL_PAGE(page)) : NULL;
  for (guint i = 0; i < subject->own_levels; i++)
    g_ptr_array_add(subject->runs,
                    prover ? lw_prover_list_runs(prover, i)
                           : lw_load_saved_runs(g_array_index(subject->levels, LwFiledLevel, i)));
}

/* A pack may take levels from every tab of its format. */
static void add_other_documents(LwProject *project, LwExportSubject *subject, LwDocument *front) {
  const LwFormat *format = lw_document_get_source(front)->format;
  LwDocument *other = NULL;
  for (guint i = 0; format->bundle && (other = lw_project_get_document(project, i)); i++) {
    const LwSource *source = lw_document_get_source(other);
    if (other != front && source->format == format && !source->fault)
      add_document(project, subject, other);
  }
}

static gboolean can_export(LwTab *tab) {
  if (lw_tab_get_kind(tab) == &lw_plain_text_kind)
    return FALSE;
  if (LW_IS_FOLDER_PAGE(lw_tab_get_page(tab)))
    return lw_tab_has_chosen(tab);

  LwDocument *document = lw_tab_get_document(tab);
  return !lw_tab_get_playtest(tab) && !(document && lw_document_get_source(document)->fault);
}

static guint level_in_front(LwTab *tab) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  if (LW_IS_ADVENTURE_PAGE(lw_tab_get_page(tab)))
    return lw_adventure_page_get_selected(LW_ADVENTURE_PAGE(lw_tab_get_page(tab)));
  return workspace ? workspace->level_index : 0;
}

static void export(LwTab *tab, GVariant *unused) {
  if (LW_IS_FOLDER_PAGE(lw_tab_get_page(tab))) {
    lw_export_chosen(tab, NULL);
    return;
  }

  lw_tab_finish_edit(tab);
  LwProject *project = lw_application_get_project(LW_APPLICATION_DEFAULT);
  const char *path = lw_tab_get_path(tab);
  LwDocument *document = lw_tab_get_document(tab);
  g_autofree char *name =
      document ? g_strdup(lw_document_get_name(document)) : g_filename_display_basename(path);
  LwExportSubject *subject = lw_export_subject_new(
      project, name, path, document ? lw_document_get_adventure(document) : NULL);
  if (LW_IS_STUDIO_PAGE(lw_tab_get_page(tab)))
    subject->seed = lw_studio_page_get_studio(LW_STUDIO_PAGE(lw_tab_get_page(tab)))->seed;
  if (document) {
    add_document(project, subject, document);
    add_saved_runs(subject, lw_tab_get_page(tab));
    add_other_documents(project, subject, document);
  }
  lw_show_export_dialog(lw_application_get_window(LW_APPLICATION_DEFAULT), subject,
                        level_in_front(tab));
}

static gboolean has_game_pack(LwTab *tab) {
  return can_export(tab) && lw_tab_get_workspace(tab)->kind->format->slots;
}

static void put_into_pack(LwTab *tab, GVariant *unused) {
  lw_tab_finish_edit(tab);
  lw_ask_for_slot(GTK_WIDGET(tab), lw_document_get_source(lw_tab_get_document(tab)),
                  level_in_front(tab), lw_tab_get_path(tab));
}

const LwAction lw_export_actions[] = {
    {"export", N_("Export…"), "<Control>e", LW_WHEN_TAB, export, .enabled = can_export},
    {"put-into-pack", N_("Put into the Game’s Pack…"), NULL, LW_WHEN_EDITING, put_into_pack,
     .enabled = has_game_pack},
    {NULL},
};
