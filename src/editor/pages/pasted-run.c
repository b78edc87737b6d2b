/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/pages/pasted-run.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/pages/adventure-page.h"
#include "editor/pages/level-page.h"
#include "engine/analysis/replay.h"
#include "formats/text/error.h"

#define LAST_COMPLAINT "lw-run-complaint"

gboolean lw_tab_takes_runs(LwTab *tab) {
  return LW_IS_LEVEL_PAGE(lw_tab_get_page(tab)) || LW_IS_ADVENTURE_PAGE(lw_tab_get_page(tab));
}

/* Opens a level of the adventure in @tab. It is NULL if the level has said why it cannot open. */
static LwTab *open_listed_level(LwTab *tab, guint place) {
  GtkWidget *tabs = gtk_widget_get_ancestor(GTK_WIDGET(tab), ADW_TYPE_TAB_VIEW);
  lw_adventure_page_edit(LW_ADVENTURE_PAGE(lw_tab_get_page(tab)), place);
  LwTab *front = lw_tabs_get_front(ADW_TAB_VIEW(tabs));
  return LW_IS_LEVEL_PAGE(lw_tab_get_page(front)) ? front : NULL;
}

static gboolean play(LwTab *tab, const char *text, GError **error) {
  g_autoptr(LwLevelFile) file = lw_project_copy_file(
      lw_application_get_project(LW_APPLICATION_DEFAULT), lw_tab_get_document(tab));
  g_autoptr(LwReplay) replay = lw_replay_parse(file->kind, text, error);
  int index = replay ? lw_replay_find_level(replay, file, error) : -1;
  if (index < 0)
    return FALSE;

  lw_tab_stop(tab);
  LwTab *level_tab = file->adventure ? open_listed_level(tab, index) : tab;
  if (level_tab)
    lw_level_page_play_pasted(LW_LEVEL_PAGE(lw_tab_get_page(level_tab)),
                              lw_level_file_get(file, index).index, replay);
  return TRUE;
}

void lw_tab_paste_run(LwTab *tab, const char *text) {
  /* The last complaint is out of date, but one about anything else must stay. */
  LwBar *bar = lw_tab_get_bar(tab);
  if (g_strcmp0(lw_bar_get_detail(bar), g_object_get_data(G_OBJECT(bar), LAST_COMPLAINT)) == 0)
    lw_bar_hide(bar);

  g_autoptr(GError) error = NULL;
  if (play(tab, text, &error))
    return;
  lw_bar_show(bar, "warning", _("The run cannot be played"), error->message, TRUE);
  g_object_set_data_full(G_OBJECT(bar), LAST_COMPLAINT, g_strdup(error->message), g_free);
}
