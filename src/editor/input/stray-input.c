/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/input/stray-input.h"

#include <gtk/gtk.h>

#define GUARDED_KEY "lw-guarded"
#define DEAF_KEY "lw-deaf"

static gboolean steps_through_values(GtkWidget *widget) {
  GtkAccessibleRole role = gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget));
  return role == GTK_ACCESSIBLE_ROLE_SPIN_BUTTON || role == GTK_ACCESSIBLE_ROLE_SLIDER ||
         role == GTK_ACCESSIBLE_ROLE_COMBO_BOX;
}

static void heed_wheel_if_focused(GtkWidget *control) {
  gboolean is_focused = (gtk_widget_get_state_flags(control) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(control);

  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
      gtk_event_controller_set_propagation_phase(controller,
                                                 is_focused ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
  }
}

static gboolean is_field(GtkWidget *widget) {
  return GTK_IS_EDITABLE(widget) || GTK_IS_TEXT_VIEW(widget) || GTK_IS_SWITCH(widget) ||
         GTK_IS_CHECK_BUTTON(widget) || steps_through_values(widget);
}

/* Fields and buttons decide for themselves whether to take the focus. Scrolling and moving the
 * window do not interrupt typing. */
static gboolean settles_focus_itself(GtkWidget *widget) {
  return is_field(widget) || GTK_IS_BUTTON(widget) || GTK_IS_SCROLLBAR(widget) ||
         GTK_IS_WINDOW_HANDLE(widget);
}

static gboolean is_inside(GtkWidget *widget, gboolean (*matches)(GtkWidget *ancestor)) {
  while (widget && !matches(widget))
    widget = gtk_widget_get_parent(widget);
  return widget != NULL;
}

/* This runs before the widget under the pointer sees the press, so that it may take the focus. */
static void on_window_pressed(GtkEventController *click, int count, double x, double y,
                              GtkWidget *window) {
  GdkSurface *surface = gdk_event_get_surface(gtk_event_controller_get_current_event(click));
  gboolean is_in_popover = surface != gtk_native_get_surface(GTK_NATIVE(window));
  if (is_in_popover || !is_inside(gtk_root_get_focus(GTK_ROOT(window)), is_field))
    return;

  GtkWidget *pressed = gtk_widget_pick(window, x, y, GTK_PICK_DEFAULT);
  if (pressed && !is_inside(pressed, settles_focus_itself))
    gtk_root_set_focus(GTK_ROOT(window), NULL);
}

static void guard_window(GtkWidget *window) {
  GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, "propagation-phase",
                                           GTK_PHASE_CAPTURE, NULL);
  g_signal_connect(click, "pressed", G_CALLBACK(on_window_pressed), window);
  gtk_widget_add_controller(window, click);
}

static void guard_control(GtkWidget *control) {
  g_signal_connect(control, "state-flags-changed", G_CALLBACK(heed_wheel_if_focused), NULL);
  heed_wheel_if_focused(control);
}

/* A list forgets the pressed row once the time for a double click is up, so a slow hand or a busy
 * machine loses the click. Without that handler it still needs the release on the same row. */
static void guard_list(GtkWidget *list) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(list);

  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_GESTURE_CLICK(controller))
      g_signal_handlers_block_matched(controller, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
                                      g_signal_lookup("stopped", GTK_TYPE_GESTURE_CLICK), 0, NULL,
                                      NULL, list);
  }
}

static gboolean on_any_realized(GSignalInvocationHint *hint, guint count, const GValue *arguments,
                                gpointer unused) {
  GtkWidget *widget = g_value_get_object(arguments);
  void (*guard)(GtkWidget *) = NULL;
  if (GTK_IS_APPLICATION_WINDOW(widget))
    guard = guard_window;
  else if (GTK_IS_LIST_BOX(widget) || GTK_IS_FLOW_BOX(widget))
    guard = guard_list;
  else if (steps_through_values(widget))
    guard = guard_control;

  if (guard && !g_object_get_data(G_OBJECT(widget), GUARDED_KEY)) {
    g_object_set_data(G_OBJECT(widget), GUARDED_KEY, widget);
    guard(widget);
  }
  return G_SOURCE_CONTINUE;
}

/* After a layout, GTK repeats the last motion on the surface that had the pointer, even if that is
 * a popover which has closed since. The next press would then go to the popover too. A hook cannot
 * stop an event, so the popover's handler is blocked until an event of another sort comes. */
static gboolean on_any_event(GSignalInvocationHint *hint, guint count, const GValue *arguments,
                             gpointer unused) {
  GdkSurface *surface = g_value_get_object(&arguments[0]);
  GdkEvent *event = g_value_peek_pointer(&arguments[1]);
  GtkNative *popover = gtk_native_get_for_surface(surface);
  gboolean is_stray =
      gdk_event_get_event_type(event) == GDK_MOTION_NOTIFY && !gdk_surface_get_mapped(surface);
  gboolean is_deaf = g_object_get_data(G_OBJECT(surface), DEAF_KEY) != NULL;
  if (!GTK_IS_POPOVER(popover) || is_stray == is_deaf)
    return G_SOURCE_CONTINUE;

  GSignalMatchType match = G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA;
  if (is_stray)
    g_signal_handlers_block_matched(surface, match, hint->signal_id, 0, NULL, NULL, popover);
  else
    g_signal_handlers_unblock_matched(surface, match, hint->signal_id, 0, NULL, NULL, popover);
  g_object_set_data(G_OBJECT(surface), DEAF_KEY, GINT_TO_POINTER(is_stray));
  return G_SOURCE_CONTINUE;
}

void lw_guard_against_stray_input(void) {
  /* A signal exists only once its class does. */
  g_type_class_unref(g_type_class_ref(GTK_TYPE_WIDGET));
  g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, on_any_realized, NULL,
                             NULL);

  g_autoptr(GTypeClass) surfaces = g_type_class_ref(GDK_TYPE_SURFACE);
  g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, on_any_event, NULL,
                             NULL);
}
