/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/input/type-ahead.h"

#ifdef GDK_WINDOWING_X11
#include <X11/extensions/XInput2.h>
#include <gdk/x11/gdkx.h>
#endif

static gboolean is_under_x(void) {
  return g_str_equal(G_OBJECT_TYPE_NAME(gdk_display_get_default()), "GdkX11Display");
}

static gboolean click(gpointer button) {
  if (gtk_widget_get_realized(button))
    g_signal_emit_by_name(button, "clicked");
  return G_SOURCE_REMOVE;
}

/* GTK would show the button pressed for a quarter of a second first. Whatever is typed after Enter
 * in that time goes into the dialog's field, and becomes part of the answer. */
static void activate_button(GtkButton *button) {
  g_idle_add_full(LW_PRIORITY_BEFORE_NEXT_KEY, click, g_object_ref(button), g_object_unref);
}

/* GTK passes a modal dialog the keys that were sent to the window behind it, but does not pass them
 * on to the dialog's focus. */
static gboolean pass_key_to_focus(GtkEventController *keys) {
  GtkWidget *window = gtk_event_controller_get_widget(keys);
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
  if (gdk_event_get_surface(gtk_event_controller_get_current_event(keys)) == surface)
    return GDK_EVENT_PROPAGATE;

  /* On Wayland, a window ignores Enter and its other shortcuts until the compositor has answered.
   */
  if (!gdk_surface_get_mapped(surface))
    gdk_display_sync(gdk_surface_get_display(surface));

  g_autoptr(GtkWidget) widget = NULL;
  g_set_object(&widget, gtk_root_get_focus(GTK_ROOT(window)));
  while (widget && widget != window) {
    if (gtk_event_controller_key_forward(GTK_EVENT_CONTROLLER_KEY(keys), widget))
      return GDK_EVENT_STOP;
    g_set_object(&widget, gtk_widget_get_parent(widget));
  }
  return GDK_EVENT_PROPAGATE;
}

static gboolean is_any_shown_window(gboolean (*matches)(GtkWindow *window)) {
  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
    g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
    if (gtk_widget_get_mapped(GTK_WIDGET(window)) && matches(window))
      return TRUE;
  }
  return FALSE;
}

static gboolean take_keyboard_back(gpointer application) {
  GtkWindow *window = gtk_application_get_active_window(application);
  if (window && !is_any_shown_window(gtk_window_get_modal))
    gtk_window_present(window);
  return G_SOURCE_REMOVE;
}

/* When dialogs close faster than the window manager follows, it may give the keyboard to one that
 * has gone, and then to no window at all. */
static void on_window_unmapped(GtkWindow *window) {
  gboolean had_keyboard = gtk_window_is_active(window) || is_any_shown_window(gtk_window_is_active);
  if (gtk_window_get_modal(window) && had_keyboard)
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, take_keyboard_back, g_application_get_default(), NULL);
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added) {
  for (guint i = position; i < position + added; i++) {
    g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(pass_key_to_focus), NULL);
    gtk_widget_add_controller(window, keys);
    if (is_under_x())
      g_signal_connect(window, "unmap", G_CALLBACK(on_window_unmapped), NULL);
  }
}

/* When a menu or anything else is hidden with the focus in it, GTK gives that to the nearest widget
 * round it that will take it, but only after the next frame. A key that comes sooner cannot wait.
 */
static gboolean rescue_hidden_focus(GSignalInvocationHint *hint, guint count,
                                    const GValue *arguments, gpointer unused) {
  GtkNative *native = gtk_native_get_for_surface(g_value_get_object(&arguments[0]));
  GdkEvent *event = g_value_peek_pointer(&arguments[1]);
  if (!native || gdk_event_get_event_type(event) != GDK_KEY_PRESS)
    return G_SOURCE_CONTINUE;

  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(native));
  GtkWidget *widget = root ? gtk_root_get_focus(root) : NULL;
  if (!widget || gtk_widget_is_visible(widget))
    return G_SOURCE_CONTINUE;

  while (widget && !(gtk_widget_is_visible(widget) && gtk_widget_grab_focus(widget)))
    widget = gtk_widget_get_parent(widget);
  return G_SOURCE_CONTINUE;
}

#ifdef GDK_WINDOWING_X11
/* Newer GTK deprecates all that it has for X. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

/* Returns NULL for any event but a key's. */
static XIDeviceEvent *as_key_event(const XEvent *event) {
  const XGenericEventCookie *cookie = &event->xcookie;
  gboolean is_key = event->type == GenericEvent &&
                    (cookie->evtype == XI_KeyPress || cookie->evtype == XI_KeyRelease);
  return is_key ? cookie->data : NULL;
}

/* GTK drops a key that was sent to a dialog which has closed since. Only under X can such a key be
 * seen first, and sent to the application's window instead. */
static gboolean readdress_late_key(GdkDisplay *display, const XEvent *event,
                                   GtkApplication *application) {
  XIDeviceEvent *key = as_key_event(event);
  GtkWindow *window = gtk_application_get_active_window(application);
  if (!key || !window || !gtk_widget_get_mapped(GTK_WIDGET(window)))
    return GDK_EVENT_PROPAGATE;

  GdkSurface *sent_to = gdk_x11_surface_lookup_for_display(display, key->event);
  if (!sent_to || !gdk_surface_get_mapped(sent_to))
    key->event = gdk_x11_surface_get_xid(gtk_native_get_surface(GTK_NATIVE(window)));
  return GDK_EVENT_PROPAGATE;
}

G_GNUC_END_IGNORE_DEPRECATIONS
#endif

void lw_allow_typing_ahead(void) {
  GTK_BUTTON_CLASS(g_type_class_ref(GTK_TYPE_BUTTON))->activate = activate_button;
  g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                   NULL);

  /* A signal exists only once its class does. */
  g_autoptr(GTypeClass) surfaces = g_type_class_ref(GDK_TYPE_SURFACE);
  g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, rescue_hidden_focus,
                             NULL, NULL);

#ifdef GDK_WINDOWING_X11
  if (is_under_x())
    g_signal_connect(gdk_display_get_default(), "xevent", G_CALLBACK(readdress_late_key),
                     g_application_get_default());
#endif
}
