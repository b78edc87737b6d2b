/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/pages/pages.h"

#include <glib/gi18n.h>

#include "editor/pages/adventure-page.h"
#include "editor/pages/artwork-page.h"
#include "editor/pages/folder-page.h"
#include "editor/pages/level-page.h"
#include "editor/pages/studio-page.h"
#include "editor/pages/text-page.h"
#include "engine/catalogue/artwork-folder.h"
#include "engine/catalogue/plain-text.h"
#include "engine/publish/exchange/tiled-origin.h"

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

LwTab *lw_make_document_tab(LwProject *project, LwDocument *document) {
  LwTab *tab = lw_tab_new(document);
  const LwSource *source = lw_document_get_source(document);
  if (source->format->lists)
    lw_adventure_page_new(tab, project);
  else if (source->format == &lw_plain_text_format)
    lw_text_page_new(tab);
  else if (lw_tab_get_kind(tab)->editing)
    lw_level_page_new(tab, project);
  else
    lw_studio_page_new(tab, project);

  if (lw_map_origin(source))
    tell_of_losses(tab, lw_map_origin(source)->losses);
  return tab;
}

LwTab *lw_make_folder_tab(LwFolderModel *folder) {
  LwTab *tab = lw_tab_new_for_folder(folder->path);
  lw_folder_page_new(tab, folder);
  return tab;
}

LwTab *lw_make_artwork_tab(LwProject *project, const char *folder, GError **error) {
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open_folder(folder, error);
  if (!set)
    return NULL;

  LwTab *tab = lw_tab_new_for_folder(set->folder);
  lw_artwork_page_new(tab, project, set->game->kinds[0]);
  return tab;
}
