/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/widgets/pointing.h"

typedef struct {
  GtkWidget *widget;
  LwPointedFunc pointed;
  gpointer owner;
} Follower;

static void on_entered(Follower *follower) {
  follower->pointed(follower->owner, follower->widget, TRUE);
}

static void on_left(Follower *follower) {
  follower->pointed(follower->owner, follower->widget, FALSE);
}

void lw_widget_follow_pointing(GtkWidget *widget, LwPointedFunc pointed, gpointer owner) {
  Follower *follower = g_new(Follower, 1);
  *follower = (Follower){widget, pointed, owner};
  g_object_set_data_full(G_OBJECT(widget), "lw-follower", follower, g_free);

  GtkEventController *controllers[] = {gtk_event_controller_motion_new(),
                                       gtk_event_controller_focus_new()};
  for (guint i = 0; i < G_N_ELEMENTS(controllers); i++) {
    g_signal_connect_swapped(controllers[i], "enter", G_CALLBACK(on_entered), follower);
    g_signal_connect_swapped(controllers[i], "leave", G_CALLBACK(on_left), follower);
    gtk_widget_add_controller(widget, controllers[i]);
  }
}

/* The motions that GTK makes up have no time. */
gboolean lw_pointer_has_moved(GtkEventController *motion) {
  return gtk_event_controller_get_current_event_time(motion) != GDK_CURRENT_TIME;
}
