/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/widgets/pulse.h"

#include <adwaita.h>

#include "engine/play/sprite.h"

#define BEATS_AFTER_INPUT (5 * LW_BEATS_A_SECOND)

typedef struct {
  GtkWidget *widget;
  LwPulseFunc func;
  GtkEventController *listener; /* on the window, while the widget is mapped */
  guint timer;
  guint beat;
  guint last_beat;
} Pulse;

static gboolean on_beat(gpointer data) {
  Pulse *pulse = data;
  if (pulse->beat < pulse->last_beat && adw_get_enable_animations(pulse->widget) &&
      gtk_widget_is_sensitive(pulse->widget) &&
      gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(pulse->widget))) &&
      pulse->func(pulse->widget, ++pulse->beat))
    return G_SOURCE_CONTINUE;
  pulse->timer = 0;
  return G_SOURCE_REMOVE;
}

static gboolean on_input(Pulse *pulse) {
  pulse->last_beat = pulse->beat + BEATS_AFTER_INPUT;
  if (!pulse->timer)
    pulse->timer =
        g_timeout_add_full(G_PRIORITY_LOW, 1000 / LW_BEATS_A_SECOND, on_beat, pulse, NULL);
  return GDK_EVENT_PROPAGATE;
}

static void on_map(Pulse *pulse) {
  pulse->listener = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(pulse->listener, GTK_PHASE_CAPTURE);
  /* Input in a popover counts too. */
  gtk_event_controller_set_propagation_limit(pulse->listener, GTK_LIMIT_NONE);
  g_signal_connect_swapped(pulse->listener, "event", G_CALLBACK(on_input), pulse);
  gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(pulse->widget)), pulse->listener);
}

/* The listener stays on the window until the loop is idle, since the window may be in the middle
 * of handing an event to its controllers. */
static void remove_listener(gpointer data) {
  g_autoptr(GtkEventController) listener = data;
  GtkWidget *window = gtk_event_controller_get_widget(listener);
  if (window)
    gtk_widget_remove_controller(window, listener);
}

static void on_unmap(Pulse *pulse) {
  g_clear_handle_id(&pulse->timer, g_source_remove);
  g_signal_handlers_disconnect_by_data(pulse->listener, pulse);
  g_idle_add_once(remove_listener, g_object_ref(pulse->listener));
  pulse->listener = NULL;
}

void lw_pulse_attach(GtkWidget *widget, LwPulseFunc func) {
  Pulse *pulse = g_new(Pulse, 1);
  *pulse = (Pulse){.widget = widget, .func = func};
  g_object_set_data_full(G_OBJECT(widget), "lw-pulse", pulse, g_free);
  g_signal_connect_swapped(widget, "map", G_CALLBACK(on_map), pulse);
  g_signal_connect_swapped(widget, "unmap", G_CALLBACK(on_unmap), pulse);
}
