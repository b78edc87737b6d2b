/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The undo history by name, the newest at the top. A click goes to just after that step. */
#include <glib/gi18n.h>

#include "editor/dialogs/dialogs.h"
#include "editor/tab/tab.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"

#define WIDTH 300
#define TALLEST 380

/* A state that the document has had. It is a copy, since the list outlasts changes to the history.
 */
typedef struct {
  guint done;
  char *name;
  gboolean is_undone;
  gboolean is_saved;
} State;

static void free_state(gpointer state) {
  g_free(((State *)state)->name);
  g_free(state);
}

static GPtrArray *list_states(const LwHistory *history) {
  GPtrArray *states = g_ptr_array_new_with_free_func(free_state);
  for (guint done = history->steps->len + 1; done-- > 0;) {
    const LwStep *step = done > 0 ? history->steps->pdata[done - 1] : NULL;
    State state = {done, g_strdup(step ? step->name : _("As it was opened")),
                   .is_undone = done > history->done,
                   .is_saved = step && history->saved_at == (gssize)done};
    g_ptr_array_add(states, g_memdup2(&state, sizeof state));
  }
  return states;
}

static void build_row(gpointer unused, GtkBox *row, gpointer item) {
  const State *state = item;
  GtkWidget *name = lw_label_new(state->name, state->is_undone ? "dim-label" : NULL);
  gtk_widget_set_hexpand(name, TRUE);

  gtk_box_set_spacing(row, 12);
  gtk_box_append(row, name);
  if (state->is_saved)
    gtk_box_append(row, lw_label_new(_("saved"), "dim-label"));
  lw_item_row_set_spoken_name(row, state->name);
}

static void on_activated(AdwTabView *tabs, const State *state, GtkWidget *row) {
  gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(row, GTK_TYPE_POPOVER)));
  lw_document_go_to(lw_tab_get_document(lw_tabs_get_front(tabs)), state->done);
  gtk_widget_grab_focus(GTK_WIDGET(lw_tabs_get_front(tabs)));
}

void lw_fill_history_popover(GtkMenuButton *button, gpointer tabs) {
  static const LwListKind kind = {LW_ROWS_CHOICES, "sidebar compact", .build = build_row,
                                  .tallest = TALLEST};
  LwItemList *list = lw_item_list_new(&kind, NULL, _("History"));
  gtk_widget_set_size_request(GTK_WIDGET(list), WIDTH, -1);
  g_signal_connect_swapped(list, "activated", G_CALLBACK(on_activated), tabs);
  gtk_popover_set_child(gtk_menu_button_get_popover(button), GTK_WIDGET(list));

  LwDocument *document = lw_tab_get_document(lw_tabs_get_front(tabs));
  lw_document_end_gesture(document);
  const LwHistory *history = lw_document_get_history(document);
  g_autoptr(GPtrArray) states = list_states(history);
  lw_item_list_set_items(list, states);
  lw_item_list_select(list, history->steps->len - history->done);
}
