/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The undo history by name, the newest at the top. A click goes to just after that step. */
#include <glib/gi18n.h>

#include "editor/dialogs/dialogs.h"
#include "editor/tab/tab.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

/* On either side of the present; going there brings the next lot into reach. */
#define MOST_STEPS 150

static void on_row_activated(GtkListBox *list, GtkListBoxRow *row, AdwTabView *tabs) {
  guint done = lw_widget_get_index(row);
  gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(GTK_WIDGET(list), GTK_TYPE_POPOVER)));
  lw_document_go_to(lw_tab_get_document(lw_tabs_get_front(tabs)), done);
  gtk_widget_grab_focus(GTK_WIDGET(lw_tabs_get_front(tabs)));
}

static GtkWidget *new_row(const LwHistory *history, guint done) {
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *name = lw_label_new(done ? ((const LwStep *)history->steps->pdata[done - 1])->name
                                      : _("As it was opened"),
                                 done > history->done ? "dim-label" : NULL);
  gtk_widget_set_hexpand(name, TRUE);
  gtk_box_append(box, name);
  if (history->saved_at == (gssize)done && done > 0)
    gtk_box_append(box, lw_label_new(_("saved"), "dim-label"));
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  lw_widget_set_index(row, (int)done);
  lw_set_spoken_name(row, gtk_label_get_text(GTK_LABEL(name)));
  return row;
}

void lw_fill_history_popover(GtkMenuButton *button, gpointer data) {
  AdwTabView *tabs = data;
  LwDocument *document = lw_tab_get_document(lw_tabs_get_front(tabs));
  lw_document_end_gesture(document);
  const LwHistory *history = lw_document_get_history(document);
  GtkListBox *list = GTK_LIST_BOX(gtk_list_box_new());
  gtk_widget_set_css_classes(GTK_WIDGET(list),
                             (const char *[]){"navigation-sidebar", "compact", NULL});
  gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL, _("History"),
                                 -1);
  g_signal_connect(list, "row-activated", G_CALLBACK(on_row_activated), tabs);
  GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                     "max-content-height", 380, "width-request", 300, NULL);
  lw_set_spoken_name(scroller, _("History"));
  gtk_popover_set_child(gtk_menu_button_get_popover(button), scroller);
  for (guint done = MAX(history->done, MOST_STEPS) - MOST_STEPS;
       done <= MIN(history->steps->len, history->done + MOST_STEPS); done++) {
    GtkWidget *row = new_row(history, done);
    gtk_list_box_prepend(list, row);
    if (done == history->done)
      lw_list_box_show_selected(list, GTK_LIST_BOX_ROW(row));
  }
}
