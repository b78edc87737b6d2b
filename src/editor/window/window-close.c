/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Closing a tab or the window, with the question that goes with unsaved changes. */
#include <glib/gi18n.h>

#include "editor/tab/save.h"
#include "editor/widgets/compat.h"
#include "editor/window/window-private.h"

static void finish_closing(LwTab *tab, gboolean confirmed) {
  LwWindow *self = (LwWindow *)gtk_widget_get_root(GTK_WIDGET(tab));
  if (confirmed)
    lw_application_close_document(self->application, lw_tab_get_document(tab));
  AdwTabView *view = lw_tab_get_view(tab);
  adw_tab_view_close_page_finish(view, adw_tab_view_get_page(view, GTK_WIDGET(tab)), confirmed);

  self->closing &= confirmed;
  if (self->closing)
    gtk_window_close(GTK_WINDOW(self));
}

static void on_close_answered(gpointer tab, const char *answer) {
  if (g_str_equal(answer, "save"))
    lw_tab_save(tab, finish_closing);
  else
    finish_closing(tab, g_str_equal(answer, "discard"));
}

gboolean lw_window_confirm_close_tab(LwWindow *self, AdwTabPage *slot) {
  LwTab *tab = LW_TAB(adw_tab_page_get_child(slot));
  LwDocument *document = lw_tab_get_document(tab);
  lw_tab_finish_typing(lw_tabs_get_front(self->tabs));
  if (!document || !lw_project_has(self->project, document))
    return GDK_EVENT_PROPAGATE;
  if (!lw_document_is_modified(document)) {
    lw_application_close_document(self->application, document);
    return GDK_EVENT_PROPAGATE;
  }

  lw_tab_bring_to_front(tab);
  g_autofree char *body =
      g_strdup_printf(_("“%s” has unsaved changes. If you do not save them, they are lost."),
                      lw_document_get_name(document));
  const LwAnswer answers[] = {
      {"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
      {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
      {"save", _("_Save"), ADW_RESPONSE_SUGGESTED},
      {NULL},
  };
  lw_ask(GTK_WIDGET(self), _("Save Changes?"), body, NULL, answers, on_close_answered, tab);
  return GDK_EVENT_STOP;
}

gboolean lw_window_confirm_close(LwWindow *self) {
  if (lw_tabs_get_front(self->tabs))
    lw_tab_finish_typing(lw_tabs_get_front(self->tabs));
  lw_window_remember(self);

  LwDocument *document = NULL;
  for (guint i = 0; (document = lw_project_get_document(self->project, i)); i++) {
    if (lw_document_is_modified(document)) {
      self->closing = TRUE;
      lw_application_show_document(self->application, document);
      lw_tab_close(lw_tabs_get_front(self->tabs));
      return TRUE;
    }
  }

  while ((document = lw_project_get_document(self->project, 0)))
    lw_application_close_document(self->application, document);
  return FALSE;
}
