/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/tab/sides.h"

#define PAIR_KEY "lw-sides"

typedef struct {
  AdwTabView *views[2];
  AdwTabView *active;
} Pair;

static Pair *pair_of(AdwTabView *view) {
  return g_object_get_data(G_OBJECT(view), PAIR_KEY);
}

void lw_sides_join(AdwTabView *left, AdwTabView *right) {
  Pair *pair = g_rc_box_new(Pair);
  *pair = (Pair){{left, right}, left};
  g_object_set_data_full(G_OBJECT(left), PAIR_KEY, pair, g_rc_box_release);
  g_object_set_data_full(G_OBJECT(right), PAIR_KEY, g_rc_box_acquire(pair), g_rc_box_release);
}

AdwTabView *lw_sides_get(AdwTabView *either, LwWindowSide side) {
  return pair_of(either)->views[side];
}

AdwTabView *lw_sides_get_other(AdwTabView *view) {
  return lw_sides_get(view,
                      lw_sides_get(view, LW_LEFT_SIDE) == view ? LW_RIGHT_SIDE : LW_LEFT_SIDE);
}

static gboolean has_tabs(AdwTabView *either, LwWindowSide side) {
  return adw_tab_view_get_selected_page(lw_sides_get(either, side)) != NULL;
}

gboolean lw_sides_are_split(AdwTabView *either) {
  return has_tabs(either, LW_LEFT_SIDE) && has_tabs(either, LW_RIGHT_SIDE);
}

AdwTabView *lw_sides_get_active(AdwTabView *either) {
  if (lw_sides_are_split(either))
    return pair_of(either)->active;
  return lw_sides_get(either, has_tabs(either, LW_RIGHT_SIDE) ? LW_RIGHT_SIDE : LW_LEFT_SIDE);
}

void lw_sides_set_active(AdwTabView *view) {
  pair_of(view)->active = view;
}

AdwTabView *lw_tab_get_view(gpointer tab) {
  return ADW_TAB_VIEW(gtk_widget_get_ancestor(tab, ADW_TYPE_TAB_VIEW));
}

/* A tab that is selected already on the inactive side is news to the window too. */
void lw_tab_bring_to_front(gpointer tab) {
  AdwTabView *view = lw_tab_get_view(tab);
  AdwTabPage *slot = adw_tab_view_get_page(view, tab);
  if (slot != adw_tab_view_get_selected_page(view))
    adw_tab_view_set_selected_page(view, slot);
  else if (lw_sides_are_split(view))
    g_object_notify(G_OBJECT(view), "selected-page");
}

void lw_tab_close(gpointer tab) {
  AdwTabView *view = lw_tab_get_view(tab);
  adw_tab_view_close_page(view, adw_tab_view_get_page(view, tab));
}

static void transfer(AdwTabView *view, AdwTabPage *slot) {
  AdwTabView *other = lw_sides_get_other(view);
  adw_tab_view_transfer_page(view, slot, other, adw_tab_view_get_n_pages(other));
}

void lw_sides_move_across(AdwTabView *view) {
  AdwTabPage *slot = adw_tab_view_get_selected_page(view);
  GtkWidget *tab = adw_tab_page_get_child(slot);
  transfer(view, slot);
  lw_tab_bring_to_front(tab);
}

void lw_sides_merge(AdwTabView *either) {
  AdwTabView *right = lw_sides_get(either, LW_RIGHT_SIDE);
  AdwTabPage *front = adw_tab_view_get_selected_page(lw_sides_get_active(either));
  while (adw_tab_view_get_n_pages(right) > 0)
    transfer(right, adw_tab_view_get_nth_page(right, 0));
  if (front)
    lw_tab_bring_to_front(adw_tab_page_get_child(front));
}
