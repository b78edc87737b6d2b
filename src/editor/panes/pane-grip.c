/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/pane-grip.h"

#include <math.h>

#include "editor/panes/pane-size.h"

#define GRIP_WIDTH 5
#define WIDEST_PANE 480

static GtkWidget *holder_of(const LwPaneGrip *self) {
  return gtk_widget_get_parent(self->pane);
}

static int measure_least_width(GtkWidget *widget) {
  int least = 0;
  gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  return least;
}

/* The offset counts from the grip, which moves with the edge, so it is what remains to be done. */
static void on_drag(LwPaneGrip *self, double right) {
  int growth = (int)round(self->side == GTK_PACK_START ? right : -right);
  int spare = gtk_widget_get_width(self->content) - measure_least_width(self->content);
  int width = MIN(gtk_widget_get_width(holder_of(self)) + MIN(growth, spare), WIDEST_PANE);
  gtk_widget_set_size_request(holder_of(self), MAX(width, measure_least_width(self->pane)), -1);
}

static void on_drag_end(LwPaneGrip *self) {
  int width = 0;
  gtk_widget_get_size_request(holder_of(self), &width, NULL);
  lw_pane_size_save(self->name, width);
}

static void restore(LwPaneGrip *self) {
  gtk_widget_set_size_request(holder_of(self), MIN(lw_pane_size_load(self->name), WIDEST_PANE), -1);
}

GtkWidget *lw_pane_add_grip(const LwPaneGrip *grip) {
  LwPaneGrip *self = g_memdup2(grip, sizeof *grip);
  GtkWidget *holder = g_object_new(GTK_TYPE_OVERLAY, "child", self->pane, NULL);
  g_object_set_data_full(G_OBJECT(holder), "lw-grip", self, g_free);
  restore(self);
  g_signal_connect_swapped(holder, "map", G_CALLBACK(restore), self);

  GtkWidget *edge = g_object_new(GTK_TYPE_BOX, "width-request", GRIP_WIDTH, "halign",
                                 self->side == GTK_PACK_START ? GTK_ALIGN_END : GTK_ALIGN_START,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_set_cursor_from_name(edge, "col-resize");
  gtk_overlay_add_overlay(GTK_OVERLAY(holder), edge);

  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  gtk_widget_add_controller(edge, GTK_EVENT_CONTROLLER(drag));
  return holder;
}
