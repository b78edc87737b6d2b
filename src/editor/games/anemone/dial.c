/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>

#include "editor/games/anemone/anemone-panels.h"

#define SIZE 64
#define SNAP_DEGREES 15
#define RADIANS (G_PI / 180)

struct _LwDial {
  GtkDrawingArea parent_instance;
  double angle;
};

G_DEFINE_FINAL_TYPE(LwDial, lw_dial, GTK_TYPE_DRAWING_AREA)

static guint turned_signal;

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused) {
  GdkRGBA colour;
  gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &colour);
  double radius = MIN(width, height) / 2.0;
  cairo_translate(cr, width / 2.0, height / 2.0);
  cairo_scale(cr, radius, radius);
  cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, 0.45);
  for (int i = 0; i < 8; i++) {
    cairo_arc(cr, 0.86 * cos(i * G_PI / 4), 0.86 * sin(i * G_PI / 4), i % 2 ? 0.03 : 0.05, 0,
              2 * G_PI);
    cairo_fill(cr);
  }
  cairo_rotate(cr, -LW_DIAL(area)->angle * RADIANS);
  gdk_cairo_set_source_rgba(cr, &colour);
  cairo_set_line_width(cr, 0.11);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_move_to(cr, -0.55, 0);
  cairo_line_to(cr, 0.62, 0);
  cairo_move_to(cr, 0.34, -0.28);
  cairo_line_to(cr, 0.62, 0);
  cairo_line_to(cr, 0.34, 0.28);
  cairo_stroke(cr);
}

static void on_dragged(LwDial *self, double unused_x, double unused_y, GtkGesture *drag) {
  double x = 0;
  double y = 0;
  gtk_gesture_get_bounding_box_center(drag, &x, &y);
  gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED);
  double angle = atan2(gtk_widget_get_height(GTK_WIDGET(self)) / 2.0 - y,
                       x - gtk_widget_get_width(GTK_WIDGET(self)) / 2.0) /
                 RADIANS;
  lw_dial_set_angle(self, fmod(round(angle / SNAP_DEGREES) * SNAP_DEGREES + 360, 360));
  g_signal_emit(self, turned_signal, 0);
}

double lw_dial_get_angle(LwDial *self) {
  return self->angle;
}

void lw_dial_set_angle(LwDial *self, double angle) {
  self->angle = angle;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void lw_dial_class_init(LwDialClass *class) {
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "dial");
  turned_signal =
      g_signal_new("turned", LW_TYPE_DIAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lw_dial_init(LwDial *self) {
  gtk_widget_set_size_request(GTK_WIDGET(self), SIZE, SIZE);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  gpointer drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_dragged), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
  gtk_widget_add_controller(GTK_WIDGET(self), drag);
}
