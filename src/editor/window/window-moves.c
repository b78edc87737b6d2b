/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What follows a moved file besides the documents, which do so by themselves: the tabs of artwork
 * sets, the recent files, and the high scores. */
#include <glib/gi18n.h>

#include "editor/adventure/scores.h"
#include "editor/pages/artwork-page.h"
#include "editor/project/batches.h"
#include "editor/tab/sides.h"
#include "editor/window/window-private.h"

/* A set's tab is made for one folder, so a new one takes its place. */
static void reopen_set(LwWindow *self, LwTab *old, const char *folder) {
  LwTab *front = lw_tabs_get_front(self->tabs);
  AdwTabView *view = lw_tab_get_view(old);
  int position = adw_tab_view_get_page_position(view, adw_tab_view_get_page(view, GTK_WIDGET(old)));
  lw_tab_bring_to_front(old);
  lw_application_show_artwork(self->application, folder, NULL);

  if (lw_tabs_get_front(self->tabs) != old) {
    adw_tab_view_reorder_page(view, adw_tab_view_get_selected_page(view), position);
    lw_tab_close(old);
  }
  if (front != old)
    lw_tab_bring_to_front(front);
}

static void follow(LwWindow *self, const LwBatch *batch, LwSide side) {
  if (self->closed)
    return;

  g_autoptr(GPtrArray) tabs = g_ptr_array_new_with_free_func(g_object_unref);
  LwTab *tab = NULL;
  for (int i = 0; (tab = lw_tabs_get_nth(self->tabs, i)); i++)
    if (lw_tab_get_path(tab))
      g_ptr_array_add(tabs, g_object_ref(tab));

  for (guint i = 0; i < tabs->len; i++) {
    tab = tabs->pdata[i];
    const char *path = lw_tab_get_path(tab);
    gboolean is_set = LW_IS_ARTWORK_PAGE(lw_tab_get_page(tab));
    g_autofree char *other = lw_batch_carry(batch, path, is_set ? side : !side);
    if (g_str_equal(path, other))
      continue;
    if (is_set)
      reopen_set(self, tab, other);
    else if (lw_tab_get_document(tab))
      lw_application_add_recent(self->application, path);
  }

  g_autoptr(GError) error = NULL;
  if (!lw_scores_follow(batch, side, &error))
    lw_application_inform(self->application,
                          _("The high scores could not be moved with the adventure"),
                          error->message);
}

void lw_window_follow_moves(LwWindow *self) {
  g_signal_connect_object(lw_batches_of(self->project), "went", G_CALLBACK(follow), self,
                          G_CONNECT_SWAPPED);
}
