/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tabs side by side (editor/tab/sides.h). While both sides have tabs, each has a tab bar of its own
 * in the place of the window's, and the side that was last clicked or typed in is the active one.
 */
#include "editor/tab/sides.h"
#include "editor/widgets/parts.h"
#include "editor/window/tab-drags.h"
#include "editor/window/window-private.h"

/* Ctrl and Alt with digits, Home and End are wanted for other things than switching tabs. */
#define TAB_SHORTCUTS                                                         \
  (ADW_TAB_VIEW_SHORTCUT_ALL_SHORTCUTS &                                      \
   ~(ADW_TAB_VIEW_SHORTCUT_ALT_DIGITS | ADW_TAB_VIEW_SHORTCUT_ALT_ZERO |      \
     ADW_TAB_VIEW_SHORTCUT_CONTROL_HOME | ADW_TAB_VIEW_SHORTCUT_CONTROL_END | \
     ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_HOME | ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_END))

static GtkWidget *get_frame(LwWindow *self, LwWindowSide side) {
  GtkWidget *view = GTK_WIDGET(lw_sides_get(self->tabs, side));
  return gtk_widget_get_parent(gtk_widget_get_ancestor(view, GTK_TYPE_SCROLLED_WINDOW));
}

static void close_gap(gpointer data) {
  g_autoptr(LwWindow) self = data;
  if (!self->closed && adw_tab_view_get_n_pages(self->tabs) == 0)
    lw_sides_merge(self->tabs);
}

void lw_window_update_split(LwWindow *self) {
  /* A tab that is on its way across is on neither side. */
  if (self->closed || adw_tab_view_get_is_transferring_page(self->tabs))
    return;

  gboolean has_right = adw_tab_view_get_n_pages(self->right_tabs) > 0;
  if (has_right && adw_tab_view_get_n_pages(self->tabs) == 0)
    g_idle_add_once(close_gap, g_object_ref(self));

  GtkWidget *right = get_frame(self, LW_RIGHT_SIDE);
  GtkWidget *paned = gtk_widget_get_parent(right);
  if (has_right && !gtk_widget_get_visible(right))
    gtk_paned_set_position(GTK_PANED(paned), gtk_widget_get_width(paned) / 2);
  gtk_widget_set_visible(right, has_right);
  gtk_widget_set_visible(self->tab_bar, !has_right);
  lw_widget_set_style(paned, "side-by-side", has_right);

  for (LwWindowSide side = LW_LEFT_SIDE; side <= LW_RIGHT_SIDE; side++) {
    AdwTabView *view = lw_sides_get(self->tabs, side);
    gboolean is_active = view == lw_sides_get_active(view);
    GtkWidget *bar = gtk_widget_get_first_child(get_frame(self, side));
    gtk_widget_set_visible(bar, has_right);
    g_object_set(gtk_widget_get_next_sibling(bar), "hscrollbar-policy",
                 has_right ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER, NULL);
    lw_widget_set_style(bar, "dim-label", !is_active);
    adw_tab_view_set_shortcuts(view, is_active ? TAB_SHORTCUTS : ADW_TAB_VIEW_SHORTCUT_NONE);
  }
}

/* This comes before the click or the key is handled, so that it acts on the side's own tab. */
static void activate(AdwTabView *view) {
  if (lw_sides_are_split(view) && view != lw_sides_get_active(view))
    g_object_notify(G_OBJECT(view), "selected-page");
}

static GtkWidget *make_frame(AdwTabView *view) {
  GtkBox *frame = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append(frame, g_object_new(ADW_TYPE_TAB_BAR, "view", view, "expand-tabs", FALSE,
                                     "autohide", FALSE, NULL));

  /* A page that needs more than its half scrolls, so that the window need not outgrow the screen.
   */
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "child", view, "scroll-to-focus", FALSE, NULL);
  gtk_box_append(frame, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "vexpand", TRUE,
                                     "vscrollbar-policy", GTK_POLICY_NEVER, "focusable", FALSE,
                                     "kinetic-scrolling", FALSE, NULL));
  return GTK_WIDGET(frame);
}

/* Puts a second tab view beside the template's. */
static void add_right_side(LwWindow *self) {
  g_autoptr(AdwTabView) left = g_object_ref(self->tabs);
  gtk_stack_remove(self->stack, GTK_WIDGET(left));
  self->right_tabs = adw_tab_view_new();
  GtkWidget *paned = g_object_new(GTK_TYPE_PANED, "start-child", make_frame(left), "end-child",
                                  make_frame(self->right_tabs), "shrink-start-child", FALSE,
                                  "shrink-end-child", FALSE, NULL);
  gtk_stack_add_named(self->stack, paned, "tabs");

  self->tab_bar = GTK_WIDGET(self->bar);
  while (!ADW_IS_TAB_BAR(self->tab_bar))
    self->tab_bar = gtk_widget_get_prev_sibling(self->tab_bar);
}

void lw_window_set_up_split(LwWindow *self) {
  add_right_side(self);
  lw_sides_join(self->tabs, self->right_tabs);
  for (LwWindowSide side = LW_LEFT_SIDE; side <= LW_RIGHT_SIDE; side++) {
    AdwTabView *view = lw_sides_get(self->tabs, side);
    GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0,
                                             "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(click, "pressed", G_CALLBACK(activate), view, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "enter", G_CALLBACK(activate), view, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(get_frame(self, side), click);
    gtk_widget_add_controller(GTK_WIDGET(view), focus);
    lw_tab_bar_confine_drags(ADW_TAB_BAR(gtk_widget_get_first_child(get_frame(self, side))),
                             get_frame(self, side == LW_LEFT_SIDE ? LW_RIGHT_SIDE : LW_LEFT_SIDE));
  }
  lw_tab_bar_confine_drags(ADW_TAB_BAR(self->tab_bar), NULL);

  g_signal_connect_object(self->tabs, "notify::is-transferring-page",
                          G_CALLBACK(lw_window_update_split), self, G_CONNECT_SWAPPED);
  lw_window_update_split(self);
}
